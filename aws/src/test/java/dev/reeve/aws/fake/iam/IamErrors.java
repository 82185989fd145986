package dev.reeve.aws.fake.iam;

import dev.reeve.aws.fake.Errors;
import software.amazon.awssdk.services.iam.model.*;

final class IamErrors {
    private IamErrors() {}

    static RuntimeException noSuch(String kind, String name) {
        return Errors.of(
                NoSuchEntityException.builder(),
                404,
                "NoSuchEntity",
                "The " + kind + " with name " + name + " cannot be found.");
    }

    static RuntimeException exists(String kind, String name) {
        return Errors.of(
                EntityAlreadyExistsException.builder(),
                409,
                "EntityAlreadyExists",
                "The " + kind + " with name " + name + " already exists.");
    }

    static void conflictIf(boolean conflict, String message) {
        if (conflict) {
            throw Errors.of(DeleteConflictException.builder(), 409, "DeleteConflict", message);
        }
    }

    static RuntimeException limit(String message) {
        return Errors.of(LimitExceededException.builder(), 409, "LimitExceeded", message);
    }

    static void quota(String name, int wanted, int allowed) {
        if (wanted > allowed) {
            throw limit("Cannot exceed quota for " + name + ": " + allowed);
        }
    }

    static RuntimeException malformed(String message) {
        return Errors.of(MalformedPolicyDocumentException.builder(), 400, "MalformedPolicyDocument", message);
    }

    static RuntimeException invalidInput(String message) {
        return Errors.of(InvalidInputException.builder(), 400, "InvalidInput", message);
    }

    static RuntimeException unmodifiable(String role) {
        return Errors.of(
                UnmodifiableEntityException.builder(),
                400,
                "UnmodifiableEntity",
                "Cannot perform the operation on the protected role '" + role
                        + "' - this role is only modifiable by AWS");
    }

    static RuntimeException denied(String message) {
        return Errors.of(IamException.builder(), 403, "AccessDenied", message);
    }

    /** A breach of a constraint in the API's model, which is found before the operation runs. */
    static RuntimeException validation(String member, String constraint) {
        return Errors.of(
                IamException.builder(),
                400,
                "ValidationError",
                "1 validation error detected: Value at '" + member + "' failed to satisfy constraint: Member must "
                        + constraint);
    }

    static String matching(String member, String value, String pattern) {
        if (value == null || !value.matches(pattern)) {
            throw validation(member, "satisfy regular expression pattern: " + pattern);
        }
        return value;
    }
}
