package dev.reeve.aws.fake.sns;

import dev.reeve.aws.fake.Errors;
import software.amazon.awssdk.services.sns.model.*;

final class SnsErrors {
    private SnsErrors() {}

    static RuntimeException invalid(String parameter, String reason) {
        return Errors.of(
                InvalidParameterException.builder(),
                400,
                "InvalidParameter",
                "Invalid parameter: " + parameter + " Reason: " + reason);
    }

    static RuntimeException invalidState(String message) {
        return Errors.of(InvalidStateException.builder(), 400, "InvalidState", message);
    }

    static RuntimeException notFound(String kind) {
        return Errors.of(NotFoundException.builder(), 404, "NotFound", kind + " does not exist");
    }

    static RuntimeException nothingToTag() {
        return Errors.of(ResourceNotFoundException.builder(), 404, "ResourceNotFound", "Resource does not exist");
    }

    static RuntimeException tooManyTags(String message) {
        return Errors.of(TagLimitExceededException.builder(), 400, "TagLimitExceeded", message);
    }

    static RuntimeException denied(String arn) {
        return Errors.of(
                AuthorizationErrorException.builder(),
                403,
                "AuthorizationError",
                "User is not authorized to perform this action on resource: " + arn);
    }
}
