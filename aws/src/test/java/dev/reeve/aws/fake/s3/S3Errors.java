package dev.reeve.aws.fake.s3;

import dev.reeve.aws.fake.Errors;
import software.amazon.awssdk.http.SdkHttpResponse;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** S3's errors, few of which have an exception type of their own. */
final class S3Errors {
    private S3Errors() {}

    static RuntimeException error(int status, String code, String message) {
        return Errors.of(S3Exception.builder(), status, code, message);
    }

    static RuntimeException noBucket() {
        return Errors.of(NoSuchBucketException.builder(), 404, "NoSuchBucket", "The specified bucket does not exist");
    }

    static RuntimeException redirect(String region) {
        SdkHttpResponse response = SdkHttpResponse.builder()
                .statusCode(301)
                .putHeader("x-amz-bucket-region", region)
                .build();
        return Errors.of(
                S3Exception.builder(),
                response,
                "PermanentRedirect",
                "The bucket you are attempting to access must be addressed using the specified endpoint.");
    }

    /** Throws a 400 with this code unless the condition holds. */
    static void require(boolean holds, String code, String message) {
        if (!holds) {
            throw error(400, code, message);
        }
    }

    static void wellFormed(boolean holds) {
        require(
                holds,
                "MalformedXML",
                "The XML you provided was not well-formed or did not validate against our published schema");
    }

    /** A configuration, or the 404 by which S3 says that a bucket has none. */
    static <T> T present(T configuration, String code) {
        if (configuration == null) {
            throw error(404, code, "The specified configuration does not exist");
        }
        return configuration;
    }
}
