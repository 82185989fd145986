package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Facet;
import java.util.Locale;
import java.util.Map;
import software.amazon.awssdk.services.s3.model.DeleteBucketCorsRequest;
import software.amazon.awssdk.services.s3.model.DeleteBucketWebsiteRequest;
import software.amazon.awssdk.services.s3.model.GetBucketAccelerateConfigurationRequest;
import software.amazon.awssdk.services.s3.model.GetBucketCorsRequest;
import software.amazon.awssdk.services.s3.model.GetBucketLoggingRequest;
import software.amazon.awssdk.services.s3.model.GetBucketNotificationConfigurationRequest;
import software.amazon.awssdk.services.s3.model.GetBucketRequestPaymentRequest;
import software.amazon.awssdk.services.s3.model.GetBucketWebsiteRequest;
import software.amazon.awssdk.services.s3.model.PutBucketAccelerateConfigurationRequest;
import software.amazon.awssdk.services.s3.model.PutBucketCorsRequest;
import software.amazon.awssdk.services.s3.model.PutBucketLoggingRequest;
import software.amazon.awssdk.services.s3.model.PutBucketNotificationConfigurationRequest;
import software.amazon.awssdk.services.s3.model.PutBucketRequestPaymentRequest;
import software.amazon.awssdk.services.s3.model.PutBucketWebsiteRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How a bucket serves requests, and whom it tells of them. */
final class Serving {
    private static final String EVENT_BRIDGE = "eventBridgeConfiguration";
    private static final String KEY_FORMAT = "loggingEnabled.targetObjectKeyFormat";
    private static final String DISPLAY_NAME = "loggingEnabled.targetGrants[].grantee.displayName";

    private Serving() {}

    static Facet cors() {
        return new Setting("cors", PutBucketCorsRequest.class, "corsConfiguration")
                .readBy(GetBucketCorsRequest.class, "", "NoSuchCORSConfiguration")
                .deletedBy(DeleteBucketCorsRequest.class)
                .comparedAs(Whole.inOrderOf("corsRules"))
                .facet();
    }

    static Facet website() {
        return new Setting("website", PutBucketWebsiteRequest.class, "websiteConfiguration")
                .readBy(GetBucketWebsiteRequest.class, "", "NoSuchWebsiteConfiguration")
                .deletedBy(DeleteBucketWebsiteRequest.class)
                .comparedAs(Whole.inOrderOf("routingRules"))
                .facet();
    }

    /** The codes are those of regions that have no acceleration. */
    static Facet accelerate() {
        return new Setting("accelerate", PutBucketAccelerateConfigurationRequest.class, "accelerateConfiguration")
                .readBy(GetBucketAccelerateConfigurationRequest.class, "", "MethodNotAllowed", "UnsupportedArgument")
                .field(field -> field.usually(Map.of("status", "Suspended")))
                .facet();
    }

    static Facet requestPayment() {
        return new Setting("requestPayment", PutBucketRequestPaymentRequest.class, "requestPaymentConfiguration")
                .readBy(GetBucketRequestPaymentRequest.class, "")
                .field(field -> field.usually(Map.of("payer", "BucketOwner")))
                .facet();
    }

    static Facet logging() {
        return new Setting("logging", PutBucketLoggingRequest.class, "bucketLoggingStatus")
                .readBy(GetBucketLoggingRequest.class, "")
                .without(KEY_FORMAT)
                .comparedAs(Serving::sameLogging)
                .sending((wanted, held) -> {
                    if (Json.isNone(wanted)) {
                        return Json.object();
                    }
                    // S3 requires the element, even empty.
                    wanted.withObjectProperty("loggingEnabled").putIfAbsent("targetPrefix", Json.of(""));
                    return Paths.set(wanted, KEY_FORMAT, Paths.get(held, KEY_FORMAT));
                })
                .facet();
    }

    /** EventBridge is switched by a member of the same document, which a put without it would turn off. */
    static Facet notification() {
        return new Setting("notification", PutBucketNotificationConfigurationRequest.class, "notificationConfiguration")
                .readBy(GetBucketNotificationConfigurationRequest.class, "")
                .without(EVENT_BRIDGE)
                .comparedAs(Whole.butForFilledIn(
                                "lambdaFunctionConfigurations[].id",
                                "queueConfigurations[].id",
                                "topicConfigurations[].id")
                        .after(Serving::withLowerCaseFilterNames))
                .sending((wanted, held) -> Paths.set(wanted, EVENT_BRIDGE, held.path(EVENT_BRIDGE)))
                .facet();
    }

    /** S3 has stopped giving display names back, and specs that were adopted before then still hold them. */
    private static boolean sameLogging(JsonNode wanted, JsonNode observed) {
        return Whole.butForFilledIn(DISPLAY_NAME)
                .matches(
                        Paths.all(observed, DISPLAY_NAME).isEmpty() ? Whole.without(wanted, DISPLAY_NAME) : wanted,
                        observed);
    }

    /** S3 takes {@code prefix} and gives back {@code Prefix}. */
    private static JsonNode withLowerCaseFilterNames(JsonNode notification) {
        JsonNode copy = notification.deepCopy();
        for (JsonNode rules : copy.findValues("filterRules")) {
            for (JsonNode rule : rules) {
                ((ObjectNode) rule).put("name", Paths.text(rule, "name").toLowerCase(Locale.ROOT));
            }
        }
        return copy;
    }
}
