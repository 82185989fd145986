package dev.reeve.aws.fake.sns;

import static dev.reeve.aws.fake.sns.Attributes.*;
import static dev.reeve.aws.fake.sns.SnsErrors.*;
import static dev.reeve.aws.fake.sns.Store.Kind.SUBSCRIPTION;
import static dev.reeve.aws.fake.sns.Store.Kind.TOPIC;

import dev.reeve.aws.fake.Json;
import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.PolicyGrammar;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.sns.Store.Resource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sns.model.*;

/** Subscriptions. Nothing is ever delivered to an endpoint. */
interface SubscriptionCalls extends SnsClient {
    /** The form of an endpoint, by protocol. */
    Map<String, String> ENDPOINTS = Map.of(
            "http", "http://.+",
            "https", "https://.+",
            "email", ".+@.+",
            "email-json", ".+@.+",
            "sms", "\\+?\\d+",
            "sqs", "arn:[\\w-]+:sqs:[\\w-]+:\\d{12}:.+",
            "lambda", "arn:[\\w-]+:lambda:.+",
            "firehose", "arn:[\\w-]+:firehose:.+",
            "application", "arn:[\\w-]+:sns:.+:endpoint/.+");

    Store store();

    @Override
    default SubscribeResponse subscribe(SubscribeRequest request) {
        Site site = store().site();
        Resource topic = store().findInAnyAccount(TOPIC, request.topicArn()).orElseThrow(() -> notFound("Topic"));
        if (!topic.owner.equals(site) && !admits(topic, site.account())) {
            throw denied(topic.arn);
        }
        String protocol =
                matching("Protocol", request.protocol(), topic.isFifo() ? "sqs" : String.join("|", ENDPOINTS.keySet()));
        String endpoint = matching("Endpoint", request.endpoint(), ENDPOINTS.get(protocol));
        if (protocol.equals("sqs") && endpoint.endsWith(".fifo") && !topic.isFifo()) {
            throw invalid("Endpoint", "FIFO SQS Queues can not be subscribed to standard SNS topics");
        }
        boolean pending = protocol.matches("http.*|email.*")
                || (protocol.equals("sqs") && !endpoint.contains(":" + site.account() + ":"));
        Resource fresh =
                new Resource(SUBSCRIPTION, topic.arn + ":" + site.cloud().uuid(), topic, site);
        fresh.attributes.putAll(Map.of(
                "SubscriptionArn",
                fresh.arn,
                "TopicArn",
                topic.arn,
                "Owner",
                site.account(),
                "Protocol",
                protocol,
                "Endpoint",
                endpoint,
                "RawMessageDelivery",
                "false",
                "FilterPolicyScope",
                "MessageAttributes",
                "PendingConfirmation",
                String.valueOf(pending),
                "ConfirmationWasAuthenticated",
                String.valueOf(!pending)));
        change(fresh, request.attributes());
        Resource subscription = store().children(topic)
                .filter(other -> !differ(other, fresh, Map.of("Protocol", protocol, "Endpoint", endpoint)))
                .findAny()
                .orElse(fresh);
        if (differ(subscription, fresh, request.attributes())) {
            throw invalid("Attributes", "Subscription already exists with different attributes");
        }
        store().add(subscription);
        boolean withheld = subscription.isPending() && !Boolean.TRUE.equals(request.returnSubscriptionArn());
        return SubscribeResponse.builder()
                .subscriptionArn(withheld ? "pending confirmation" : subscription.arn)
                .build();
    }

    @Override
    default UnsubscribeResponse unsubscribe(UnsubscribeRequest request) {
        store().find(SUBSCRIPTION, request.subscriptionArn()).ifPresent(subscription -> {
            if (subscription.isPending()) {
                throw invalid("SubscriptionArn", "Cannot unsubscribe a subscription that is pending confirmation");
            }
            store().remove(subscription);
        });
        return UnsubscribeResponse.builder().build();
    }

    @Override
    default GetSubscriptionAttributesResponse getSubscriptionAttributes(GetSubscriptionAttributesRequest request) {
        Map<String, String> attributes = new TreeMap<>(store().get(SUBSCRIPTION, request.subscriptionArn()).attributes);
        attributes.put("Endpoint", withoutPassword(attributes.get("Endpoint")));
        if (!attributes.containsKey("FilterPolicy")) {
            attributes.remove("FilterPolicyScope");
        }
        return GetSubscriptionAttributesResponse.builder()
                .attributes(attributes)
                .build();
    }

    @Override
    default SetSubscriptionAttributesResponse setSubscriptionAttributes(SetSubscriptionAttributesRequest request) {
        change(
                store().get(SUBSCRIPTION, request.subscriptionArn()),
                Collections.singletonMap(request.attributeName(), request.attributeValue()));
        return SetSubscriptionAttributesResponse.builder().build();
    }

    @Override
    default ListSubscriptionsResponse listSubscriptions(ListSubscriptionsRequest request) {
        Page<Resource> page = Page.of(store().owned(SUBSCRIPTION), each -> each.arn, request.nextToken(), null);
        return ListSubscriptionsResponse.builder()
                .subscriptions(page.map(SubscriptionCalls::summary))
                .nextToken(page.next())
                .build();
    }

    @Override
    default ListSubscriptionsByTopicResponse listSubscriptionsByTopic(ListSubscriptionsByTopicRequest request) {
        Page<Resource> page = Page.of(
                store().children(store().get(TOPIC, request.topicArn())), each -> each.arn, request.nextToken(), null);
        return ListSubscriptionsByTopicResponse.builder()
                .subscriptions(page.map(SubscriptionCalls::summary))
                .nextToken(page.next())
                .build();
    }

    private static Subscription summary(Resource subscription) {
        return Subscription.builder()
                .subscriptionArn(subscription.isPending() ? "PendingConfirmation" : subscription.arn)
                .topicArn(subscription.parent.arn)
                .owner(subscription.owner.account())
                .protocol(subscription.attributes.get("Protocol"))
                .endpoint(withoutPassword(subscription.attributes.get("Endpoint")))
                .build();
    }

    private static String withoutPassword(String endpoint) {
        return endpoint.replaceFirst("(://[^:/]+):[^@/]+@", "$1:****@");
    }

    /** Policies are not evaluated: naming the account as a principal lets it subscribe. */
    private static boolean admits(Resource topic, String account) {
        return PolicyGrammar.values(topic.attributes.get("Policy"), "Principal")
                .anyMatch(id -> id.contains("::" + account + ":"));
    }

    private static void change(Resource subscription, Map<String, String> changes) {
        if ("".equals(changes.get("RedrivePolicy"))) {
            throw invalid("RedrivePolicy", "Failed to parse JSON. To remove the policy, send no value.");
        }
        String protocol = subscription.attributes.get("Protocol");
        Map<String, String> next = apply(subscription.attributes, changes, (name, value) -> switch (name) {
            case "RawMessageDelivery" ->
                matching(name, value, protocol.matches("sqs|https?|firehose") ? BOOLEAN : "false");
            case "FilterPolicyScope" -> matching(name, value, "MessageAttributes|MessageBody");
            case "SubscriptionRoleArn" -> matching(name, value, OPTIONAL_ROLE);
            case "FilterPolicy", "DeliveryPolicy", "RedrivePolicy", "ReplayPolicy" -> document(name, value);
            default -> throw unknown(name);
        });
        if (protocol.equals("firehose") && !next.containsKey("SubscriptionRoleArn")) {
            throw invalid("Attributes", "Delivery protocol [firehose] requires the attribute SubscriptionRoleArn");
        }
        if (next.containsKey("ReplayPolicy") && !subscription.parent.isFifo()) {
            throw invalid("ReplayPolicy", "This attribute applies only to FIFO topics");
        }
        if (next.containsKey("RedrivePolicy")) {
            matching(
                    "RedrivePolicy",
                    String.valueOf(parse(next.get("RedrivePolicy")).get("deadLetterTargetArn")),
                    ENDPOINTS.get("sqs"));
        }
        parse(next.getOrDefault("FilterPolicy", "{}")).forEach((key, match) -> {
            if (match instanceof Map && next.get("FilterPolicyScope").equals("MessageAttributes")) {
                throw invalid(
                        "FilterPolicy", "Filter policy scope MessageAttributes does not support nested filter policy");
            }
            if (!(match instanceof Map || match instanceof List)) {
                throw invalid("FilterPolicy", "\"" + key + "\" must be an object or an array");
            }
        });
        subscription.attributes = next;
    }

    private static Map<String, Object> parse(String stored) {
        return Json.parse(stored, IllegalStateException::new);
    }
}
