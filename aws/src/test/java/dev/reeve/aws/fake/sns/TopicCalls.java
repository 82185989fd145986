package dev.reeve.aws.fake.sns;

import static dev.reeve.aws.fake.sns.Attributes.*;
import static dev.reeve.aws.fake.sns.SnsErrors.*;
import static dev.reeve.aws.fake.sns.Store.Kind.TOPIC;

import dev.reeve.aws.fake.Json;
import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.PolicyGrammar;
import dev.reeve.aws.fake.sns.Store.Resource;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sns.model.*;

/** Topics, their tags and their data protection policies. */
interface TopicCalls extends SnsClient {
    String DEFAULT_POLICY = """
            {"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Sid":"__default_statement_ID",\
            "Effect":"Allow","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes",\
            "SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe",\
            "SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"%s",\
            "Condition":{"StringEquals":{"AWS:SourceOwner":"%s"}}}]}""";
    String DEFAULT_DELIVERY = """
            {"http":{"defaultHealthyRetryPolicy":{"minDelayTarget":20,"maxDelayTarget":20,"numRetries":3,\
            "numMaxDelayRetries":0,"numNoDelayRetries":0,"numMinDelayRetries":0,"backoffFunction":"linear"},\
            "disableSubscriptionOverrides":false}}""";

    Store store();

    @Override
    default CreateTopicResponse createTopic(CreateTopicRequest request) {
        Map<String, String> attributes = new TreeMap<>(request.attributes());
        boolean fifo =
                Boolean.parseBoolean(matching("FifoTopic", attributes.getOrDefault("FifoTopic", "false"), BOOLEAN));
        attributes.remove("FifoTopic");
        String name = matching("Topic Name", request.name(), fifo ? "[\\w-]{1,251}\\.fifo" : "[\\w-]{1,256}");
        Resource topic = new Resource(TOPIC, store().site().arn("sns", name), null, store().site());
        topic.attributes.put("Policy", DEFAULT_POLICY.formatted(topic.arn, topic.owner.account()));
        if (fifo) {
            topic.attributes.putAll(Map.of("FifoTopic", "true", "ContentBasedDeduplication", "false"));
        }
        change(topic, attributes);
        topic.tags.put(request.tags(), Tag::key, Tag::value);
        if (request.dataProtectionPolicy() != null) {
            protect(topic, request.dataProtectionPolicy());
        }
        Resource existing = store().find(TOPIC, topic.arn).orElse(null);
        if (existing == null) {
            store().add(topic);
        } else if (differ(existing, topic, attributes)) {
            throw invalid("Attributes", "Topic already exists with different attributes");
        } else if (!request.tags().isEmpty() && !topic.tags.map().equals(existing.tags.map())) {
            throw invalid("Tags", "Topic already exists with different tags");
        }
        return CreateTopicResponse.builder().topicArn(topic.arn).build();
    }

    @Override
    default DeleteTopicResponse deleteTopic(DeleteTopicRequest request) {
        store().find(TOPIC, request.topicArn()).ifPresent(topic -> {
            if (topic.attributes.containsKey("ArchivePolicy")) {
                throw invalidState("Cannot delete a topic with an ArchivePolicy");
            }
            store().remove(topic);
        });
        return DeleteTopicResponse.builder().build();
    }

    @Override
    default ListTopicsResponse listTopics(ListTopicsRequest request) {
        Page<Resource> page = Page.of(store().owned(TOPIC), topic -> topic.arn, request.nextToken(), null);
        return ListTopicsResponse.builder()
                .topics(page.map(topic -> Topic.builder().topicArn(topic.arn).build()))
                .nextToken(page.next())
                .build();
    }

    @Override
    default GetTopicAttributesResponse getTopicAttributes(GetTopicAttributesRequest request) {
        Resource topic = store().get(TOPIC, request.topicArn());
        long pending = store().children(topic).filter(Resource::isPending).count();
        Map<String, String> attributes = new TreeMap<>(topic.attributes);
        attributes.putIfAbsent("DisplayName", "");
        attributes.put("TopicArn", topic.arn);
        attributes.put("Owner", topic.owner.account());
        attributes.put("EffectiveDeliveryPolicy", attributes.getOrDefault("DeliveryPolicy", DEFAULT_DELIVERY));
        attributes.put("SubscriptionsPending", String.valueOf(pending));
        attributes.put(
                "SubscriptionsConfirmed", String.valueOf(store().children(topic).count() - pending));
        attributes.put("SubscriptionsDeleted", "0");
        return GetTopicAttributesResponse.builder().attributes(attributes).build();
    }

    @Override
    default SetTopicAttributesResponse setTopicAttributes(SetTopicAttributesRequest request) {
        change(
                store().get(TOPIC, request.topicArn()),
                Collections.singletonMap(request.attributeName(), request.attributeValue()));
        return SetTopicAttributesResponse.builder().build();
    }

    @Override
    default GetDataProtectionPolicyResponse getDataProtectionPolicy(GetDataProtectionPolicyRequest request) {
        return GetDataProtectionPolicyResponse.builder()
                .dataProtectionPolicy(store().get(TOPIC, request.resourceArn()).dataProtectionPolicy)
                .build();
    }

    @Override
    default PutDataProtectionPolicyResponse putDataProtectionPolicy(PutDataProtectionPolicyRequest request) {
        protect(store().get(TOPIC, request.resourceArn()), request.dataProtectionPolicy());
        return PutDataProtectionPolicyResponse.builder().build();
    }

    @Override
    default ListTagsForResourceResponse listTagsForResource(ListTagsForResourceRequest request) {
        return ListTagsForResourceResponse.builder()
                .tags(taggable(request.resourceArn())
                        .tags
                        .list((key, value) ->
                                Tag.builder().key(key).value(value).build()))
                .build();
    }

    @Override
    default TagResourceResponse tagResource(TagResourceRequest request) {
        if (request.tags().isEmpty()) {
            throw invalid("Tags", "At least one tag is required");
        }
        taggable(request.resourceArn()).tags.put(request.tags(), Tag::key, Tag::value);
        return TagResourceResponse.builder().build();
    }

    @Override
    default UntagResourceResponse untagResource(UntagResourceRequest request) {
        if (request.tagKeys().isEmpty()) {
            throw invalid("TagKeys", "At least one key is required");
        }
        taggable(request.resourceArn()).tags.remove(request.tagKeys());
        return UntagResourceResponse.builder().build();
    }

    private Resource taggable(String arn) {
        return store().find(TOPIC, arn).orElseThrow(SnsErrors::nothingToTag);
    }

    private static void change(Resource topic, Map<String, String> changes) {
        topic.attributes = apply(topic.attributes, changes, (name, value) -> switch (name) {
            case "DisplayName" -> matching(name, value, ".{0,100}");
            case "Policy" -> policy(topic, value);
            case "DeliveryPolicy" -> deliveryPolicy(value);
            case "KmsMasterKeyId" -> value;
            case "SignatureVersion" -> matching(name, value, "1|2");
            case "TracingConfig" -> matching(name, value, "PassThrough|Active");
            case "MaximumMessageSize" -> messageSize(value);
            case "ContentBasedDeduplication" -> fifoOnly(topic, name, matching(name, value, BOOLEAN));
            case "FifoThroughputScope" -> fifoOnly(topic, name, matching(name, value, "Topic|MessageGroup"));
            case "ArchivePolicy" -> fifoOnly(topic, name, document(name, value));
            default ->
                switch (name.replaceFirst("^(HTTP|Firehose|Lambda|Application|SQS)", "*")) {
                    case "*SuccessFeedbackRoleArn", "*FailureFeedbackRoleArn" -> matching(name, value, OPTIONAL_ROLE);
                    case "*SuccessFeedbackSampleRate" -> matching(name, value, PERCENT);
                    default -> throw unknown(name);
                };
        });
    }

    private static String policy(Resource topic, String text) {
        String policy = new PolicyGrammar(PolicyGrammar.Use.QUEUE_OR_TOPIC, topic.owner, why -> invalid("Policy", why))
                .normalise(text);
        if (!PolicyGrammar.values(policy, "Action").allMatch(action -> action.matches("(?i)sns:.+"))) {
            throw invalid("Policy", "Policy statement action out of service scope!");
        }
        return policy;
    }

    /** SNS adds this flag to the policy that it was given. */
    private static String deliveryPolicy(String text) {
        String policy = document("DeliveryPolicy", text);
        if (!policy.isEmpty()
                && Json.parse(policy, IllegalStateException::new).get("http") instanceof Map<?, ?> given) {
            Map<String, Object> http = Json.object(given);
            http.putIfAbsent("disableSubscriptionOverrides", false);
            return Json.write(Map.of("http", http));
        }
        return policy;
    }

    private static String messageSize(String value) {
        int size = Integer.parseInt(matching("MaximumMessageSize", value, "\\d{1,7}"));
        if (size < 1024 || size > 1_048_576) {
            throw invalid("MaximumMessageSize", "Must be from 1024 to 1048576.");
        }
        return value;
    }

    private static String fifoOnly(Resource topic, String name, String value) {
        if (!topic.isFifo()) {
            throw invalid(name, "This attribute applies only to FIFO topics");
        }
        return value;
    }

    private static void protect(Resource topic, String text) {
        String name = "DataProtectionPolicy";
        if (topic.isFifo()) {
            throw invalid(name, "Only standard topics support it");
        }
        if (!Objects.equals(text, "")
                && !Json.parse(text, why -> invalid(name, why))
                        .keySet()
                        .containsAll(Set.of("Name", "Version", "Statement"))) {
            throw invalid(name, "Name, Version and Statement are required");
        }
        topic.dataProtectionPolicy = text.isEmpty() ? null : document(name, text);
    }
}
