package dev.reeve.aws.fake.sqs;

import dev.reeve.aws.fake.Errors;
import software.amazon.awssdk.services.sqs.model.*;

/** SQS's errors. The SDK reports the codes of the older query protocol, which differ from the exceptions' names. */
final class SqsErrors {
    private SqsErrors() {}

    static RuntimeException noQueue() {
        return Errors.of(
                QueueDoesNotExistException.builder(),
                400,
                "AWS.SimpleQueueService.NonExistentQueue",
                "The specified queue does not exist.");
    }

    static RuntimeException deletedRecently() {
        return Errors.of(
                QueueDeletedRecentlyException.builder(),
                400,
                "AWS.SimpleQueueService.QueueDeletedRecently",
                "You must wait 60 seconds after deleting a queue before you can create another with the same name.");
    }

    static RuntimeException exists(String difference) {
        return Errors.of(
                QueueNameExistsException.builder(),
                400,
                "QueueAlreadyExists",
                "A queue already exists with the same name and " + difference);
    }

    static RuntimeException unknownAttribute(String name) {
        return Errors.of(
                InvalidAttributeNameException.builder(),
                400,
                "InvalidAttributeName",
                "Unknown Attribute " + name + ".");
    }

    static RuntimeException invalidAttribute(String name, String reason) {
        return Errors.of(
                InvalidAttributeValueException.builder(),
                400,
                "InvalidAttributeValue",
                "Invalid value for the parameter " + name + ". Reason: " + reason);
    }

    static RuntimeException invalidParameter(String message) {
        return Errors.of(SqsException.builder(), 400, "InvalidParameterValue", message);
    }

    static RuntimeException missing(String parameter) {
        return Errors.of(
                SqsException.builder(),
                400,
                "MissingParameter",
                "The request must contain the parameter " + parameter + ".");
    }

    static RuntimeException denied() {
        return Errors.of(SqsException.builder(), 403, "AccessDenied", "Access to the resource is denied.");
    }
}
