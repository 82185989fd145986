package dev.reeve.aws.internal.sns;

import static dev.reeve.aws.internal.model.Comparison.DOCUMENT;
import static dev.reeve.aws.internal.model.Comparison.EXACT;
import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;
import static dev.reeve.aws.internal.model.Field.Trait.OPTIONAL_IN_SCHEMA;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.Attributes;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.sns.model.GetSubscriptionAttributesRequest;
import software.amazon.awssdk.services.sns.model.ListSubscriptionsByTopicRequest;
import software.amazon.awssdk.services.sns.model.ListSubscriptionsRequest;
import software.amazon.awssdk.services.sns.model.SetSubscriptionAttributesRequest;
import software.amazon.awssdk.services.sns.model.SubscribeRequest;
import software.amazon.awssdk.services.sns.model.UnsubscribeRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A subscription to a topic. While it waits to be confirmed, only the answer to Subscribe tells its ARN. */
final class Subscription {
    private static final Pattern PASSWORD = Pattern.compile("^(https?://[^/:@]*:)[^/]*@");
    private static final Field ENDPOINT = Attributes.field("Endpoint")
            .comparedAs(EXACT.after(Subscription::asShown))
            .naming()
            .is(OPTIONAL_IN_SCHEMA);
    private static final Field PROTOCOL =
            Attributes.field("Protocol").comparedAs(IGNORING_CASE).naming();
    private static final Field FILTER =
            Attributes.field("FilterPolicy").comparedAs(DOCUMENT).usually("{}");
    private static final Field SCOPE = Attributes.field("FilterPolicyScope").usually("MessageAttributes");
    private static final Field REDRIVE =
            Attributes.field("RedrivePolicy").comparedAs(DOCUMENT).usuallyNone();
    private static final Field PENDING = Attributes.field("PendingConfirmation");
    private static final List<Field> ATTRIBUTES = List.of(
            DeliveryPolicy.FIELD,
            FILTER,
            SCOPE,
            Sns.flag("RawMessageDelivery", false),
            REDRIVE,
            Attributes.field("SubscriptionRoleArn").usuallyNone());

    private Subscription() {}

    static AwsKind kind() {
        Referent queue = Referent.arnOf(Service.SQS, "Queue");
        return Sns.declare("Subscription")
                .fixed(Attributes.field("TopicArn").naming(), PROTOCOL, ENDPOINT)
                .facet(Facet.of(Subscription::setAttributes, ATTRIBUTES))
                .status(
                        PENDING,
                        Attributes.field("ConfirmationWasAuthenticated"),
                        Attributes.field("EffectiveDeliveryPolicy"),
                        Attributes.field("Owner"))
                .arn("SubscriptionArn")
                .link(Link.of("topicARN", "topicRef", Sns.TOPIC_ARN).intruding())
                .link(Sns.roleLink("subscriptionRoleARN"))
                .link(Link.plain("endpoint", queue))
                .link(Link.plain("endpoint", Referent.arnOf(Service.SNS, "PlatformEndpoint")))
                .link(Link.plain("redrivePolicy", queue).within(Attributes::deadLetterTarget))
                .describe(Subscription::describe)
                .advise((_, document) -> isPending(document)
                        ? List.of(new Advisory(
                                "PendingConfirmation",
                                "Nothing is delivered until the endpoint's owner confirms the subscription."))
                        : List.of())
                .create(Subscription::create)
                .saves(SubscribeRequest.class, "subscriptionARN", AwsKind.ARN)
                .delete((subscription, document) ->
                        isPending(document) ? List.of() : List.of(call(UnsubscribeRequest.class, subscription.arn())))
                .list(aws -> AdoptionFields.of(
                        aws.all(Call.of(ListSubscriptionsRequest.class), "subscriptions").stream()
                                .filter(Subscription::hasArn)
                                .toList(),
                        "arn",
                        "subscriptionARN"))
                .wayOut(Sns.ABSENT, "Create the topic, or correct spec.topicARN.")
                .column("ARN", Sns.ARN_COLUMN)
                .column("Synced", AwsKind.SYNCED_COLUMN)
                .build();
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject subscription) {
        if (!subscription.arn().isEmpty()) {
            return known(aws, subscription);
        }
        List<JsonNode> listed = search(aws, subscription);
        Optional<JsonNode> confirmed =
                listed.stream().filter(Subscription::hasArn).findFirst();
        if (confirmed.isPresent()) {
            return Optional.of(get(aws, subscription, Paths.text(confirmed.get(), "subscriptionARN")));
        }
        // A pending one that follows our own attempt counts as absent, so that Subscribe is repeated and tells its ARN.
        // Any other was there first, and must be seen so that it is not taken over.
        return listed.stream()
                .filter(other -> Paths.text(other, "subscriptionARN").equals("PendingConfirmation"))
                .filter(_ -> subscription.token().isEmpty())
                .findFirst()
                .map(other -> Json.object(
                        "TopicArn",
                        other.path("topicARN"),
                        "Protocol",
                        other.path("protocol"),
                        "Endpoint",
                        other.path("endpoint"),
                        "Owner",
                        other.path("owner"),
                        PENDING.source(),
                        "true"));
    }

    /** Once a subscription to another account's topic is gone, asking for it may be denied rather than not found. */
    private static Optional<ObjectNode> known(Reader aws, Subject subscription) {
        try {
            return Optional.of(get(aws, subscription, subscription.arn()));
        } catch (AwsError error) {
            if (error.isDenial()
                    && isForeign(subscription)
                    && search(aws, subscription).isEmpty()) {
                return Optional.empty();
            }
            throw error;
        }
    }

    /** Another account's topic seldom lets its subscribers be listed, but our own subscriptions always can be. */
    private static List<JsonNode> search(Reader aws, Subject subscription) {
        String topic = subscription.text("topicARN");
        Call list = isForeign(subscription)
                ? Call.of(ListSubscriptionsRequest.class)
                : Call.of(ListSubscriptionsByTopicRequest.class, "topicARN", topic);
        return aws.all(list, "subscriptions").stream()
                .filter(other -> Paths.text(other, "topicARN").equals(topic)
                        && PROTOCOL.matches(subscription.get("protocol"), other.path("protocol"))
                        && ENDPOINT.matches(subscription.get("endpoint"), other.path("endpoint")))
                .toList();
    }

    /** Without a filter, the scope means nothing and SNS does not show it, so any that the spec has will do. */
    private static ObjectNode get(Reader aws, Subject subscription, String arn) {
        ObjectNode found = Sns.attributes(aws, call(GetSubscriptionAttributesRequest.class, arn));
        boolean unfiltered = Stream.of(FILTER.in(found), subscription.get(FILTER.name()))
                .allMatch(filter -> FILTER.matches(filter, Json.MISSING));
        return unfiltered ? Paths.set(found, SCOPE.source(), subscription.get(SCOPE.name())) : found;
    }

    private static Call create(Subject subscription) {
        if (subscription.text("endpoint").contains(":****@")) {
            throw Setback.refused(
                    "spec.endpoint has **** where SNS hid a password; create the object again with the password.");
        }
        return subscription
                .call(SubscribeRequest.class)
                .with("attributes", Sns.unusual(subscription, ATTRIBUTES))
                .with("returnSubscriptionARN", true);
    }

    /** Only the message body takes a nested filter, so that scope is set before the filter and given up after it. */
    private static List<Call> setAttributes(Edit edit) {
        if (edit.subject().arn().isEmpty()) {
            throw Setback.waiting("SNS tells the settings of this subscription only once it has been confirmed.");
        }
        boolean scopeFirst = Json.text(edit.to(SCOPE.name())).equals("MessageBody");
        Call call = call(SetSubscriptionAttributesRequest.class, edit.subject().arn());
        return edit.differences().stream()
                .sorted(Comparator.comparing(change -> change.field().equals(SCOPE) != scopeFirst))
                // SNS reads an empty redrive policy as broken JSON, and removes the policy on getting no value.
                .map(change -> Sns.set(
                        call,
                        change.field(),
                        change.field().equals(REDRIVE) && Json.isNone(change.to()) ? Json.MISSING : change.to()))
                .toList();
    }

    /** SNS hides the password in a URL, and writes a telephone number as a plus and digits. */
    private static JsonNode asShown(JsonNode endpoint) {
        String text = Json.text(endpoint);
        return Json.of(
                text.matches("[\\d+() .-]+")
                        ? "+" + text.replaceAll("\\D", "")
                        : PASSWORD.matcher(text).replaceFirst("$1****@"));
    }

    /** A list has a word such as {@code PendingConfirmation} or {@code Deleted} in place of some ARNs. */
    private static boolean hasArn(JsonNode listed) {
        return Paths.text(listed, "subscriptionARN").startsWith("arn:");
    }

    private static boolean isForeign(Subject subscription) {
        return subscription.has("topicARN")
                && !subscription
                        .text("topicARN")
                        .contains(":" + subscription.destination().account() + ":");
    }

    private static boolean isPending(ObjectNode document) {
        return Json.text(PENDING.in(document)).equals("true");
    }

    private static Call call(Class<? extends SdkRequest> type, String arn) {
        return Call.of(type, "subscriptionARN", arn);
    }
}
