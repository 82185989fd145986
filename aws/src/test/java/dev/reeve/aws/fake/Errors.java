package dev.reeve.aws.fake;

import software.amazon.awssdk.awscore.exception.AwsErrorDetails;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.http.SdkHttpResponse;

/** Builds errors as the SDK does when it has read one from the wire. */
public final class Errors {
    private Errors() {}

    public static AwsServiceException of(AwsServiceException.Builder type, int status, String code, String message) {
        return of(type, SdkHttpResponse.builder().statusCode(status).build(), code, message);
    }

    public static AwsServiceException of(
            AwsServiceException.Builder type, SdkHttpResponse response, String code, String message) {
        type.awsErrorDetails(AwsErrorDetails.builder()
                .serviceName("Fake")
                .errorCode(code)
                .errorMessage(message)
                .sdkHttpResponse(response)
                .build());
        type.message(message).statusCode(response.statusCode()).requestId("fake-request");
        type.numAttempts(1);
        return type.build();
    }
}
