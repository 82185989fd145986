package dev.reeve.aws.internal.sdk;

import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.core.exception.SdkException;

/** Tells STS's refusal apart from a refusal of the call that needed the role. */
final class RoleUnavailable extends SdkClientException {
    private static final long serialVersionUID = 1;

    RoleUnavailable(String role, SdkException cause) {
        super(SdkClientException.builder().message("cannot assume " + role + ": " + AwsError.describe(cause)));
    }
}
