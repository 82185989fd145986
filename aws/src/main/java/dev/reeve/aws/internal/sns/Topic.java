package dev.reeve.aws.internal.sns;

import static dev.reeve.aws.internal.model.Comparison.DOCUMENT;
import static dev.reeve.aws.internal.model.Comparison.POLICY;
import static dev.reeve.aws.internal.model.Field.Trait.PROTECTION;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.Attributes;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.KindBuilder;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.sns.model.CreateTopicRequest;
import software.amazon.awssdk.services.sns.model.DeleteTopicRequest;
import software.amazon.awssdk.services.sns.model.GetDataProtectionPolicyRequest;
import software.amazon.awssdk.services.sns.model.GetTopicAttributesRequest;
import software.amazon.awssdk.services.sns.model.ListTagsForResourceRequest;
import software.amazon.awssdk.services.sns.model.ListTopicsRequest;
import software.amazon.awssdk.services.sns.model.PutDataProtectionPolicyRequest;
import software.amazon.awssdk.services.sns.model.SetTopicAttributesRequest;
import software.amazon.awssdk.services.sns.model.TagResourceRequest;
import software.amazon.awssdk.services.sns.model.UntagResourceRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An SNS topic. */
final class Topic {
    private static final Field FIFO = Sns.flag("FifoTopic", false);
    private static final Field ACCESS =
            Attributes.field("Policy").comparedAs(POLICY).usuallyNone();
    private static final List<String> PROTOCOLS = List.of("Application", "Firehose", "HTTP", "Lambda", "SQS");
    private static final List<Field> FEEDBACK_ROLES = PROTOCOLS.stream()
            .flatMap(protocol -> Stream.of(protocol + "SuccessFeedbackRoleArn", protocol + "FailureFeedbackRoleArn"))
            .map(attribute -> Attributes.field(attribute).usuallyNone())
            .toList();
    private static final List<Field> SAMPLE_RATES = PROTOCOLS.stream()
            .map(protocol -> Attributes.field(protocol + "SuccessFeedbackSampleRate"))
            .toList();
    private static final List<Field> SETTINGS = List.of(
            Sns.flag("ContentBasedDeduplication", false),
            DeliveryPolicy.FIELD,
            Attributes.field("DisplayName").usuallyNone(),
            Attributes.field("FifoThroughputScope").usually("Topic"),
            Attributes.field("KmsMasterKeyId").is(PROTECTION),
            ACCESS,
            Attributes.field("SignatureVersion").usually("1"),
            Attributes.field("TracingConfig").usually("PassThrough"));
    private static final List<Field> ATTRIBUTES = Stream.of(SETTINGS, FEEDBACK_ROLES, SAMPLE_RATES)
            .flatMap(List::stream)
            .toList();

    private Topic() {}

    static AwsKind kind() {
        KindBuilder topics = Sns.declare("Topic");
        FEEDBACK_ROLES.forEach(role -> topics.link(Sns.roleLink(role.name())));
        return topics.fixed(Field.string("name").naming(), FIFO)
                .facet(Facet.of(Topic::setAttributes, ATTRIBUTES))
                .facet(Facet.of(
                                edit -> List.of(on(PutDataProtectionPolicyRequest.class, edit.subject())
                                        .with(edit.members())),
                                Field.string("dataProtectionPolicy")
                                        .comparedAs(DOCUMENT)
                                        .usuallyNone())
                        .readBy(Topic::readDataProtection))
                .tags(Tagging.of(
                        (aws, topic, _) -> aws.get(on(ListTagsForResourceRequest.class, topic))
                                .path("tags"),
                        (topic, tags) -> on(TagResourceRequest.class, topic).with("tags", tags),
                        (topic, keys) -> on(UntagResourceRequest.class, topic).with("tagKeys", keys)))
                .status(
                        Attributes.field("TopicArn"),
                        Attributes.field("Owner"),
                        Attributes.field("EffectiveDeliveryPolicy"))
                .arn("TopicArn")
                .link(Link.of("kmsMasterKeyID", "kmsMasterKeyRef", Referent.KMS_KEY_ID))
                .link(Link.of("policy", "policyRef", Referent.POLICY_DOCUMENT).copying())
                .describe(Topic::describe)
                .create(topic -> topic.call(CreateTopicRequest.class)
                        .with("attributes", Sns.unusual(topic, ATTRIBUTES).setAll(Sns.unusual(topic, List.of(FIFO)))))
                .saves(CreateTopicRequest.class, "topicARN", AwsKind.ARN)
                .delete((topic, _) -> List.of(Call.of(DeleteTopicRequest.class, "topicARN", arn(topic))))
                .list(aws -> AdoptionFields.of(aws.all(Call.of(ListTopicsRequest.class), "topics"), "arn", "topicARN"))
                .absentOn("ResourceNotFound")
                .wayOut(
                        "InvalidState",
                        "A topic with a message archive cannot be deleted; set its ArchivePolicy to {} first.")
                .column("ARN", Sns.ARN_COLUMN)
                .column("DISPLAYNAME", ".spec.displayName")
                .column("Synced", AwsKind.SYNCED_COLUMN)
                .build();
    }

    /** A topic always has a policy, so for a spec without one, the default policy counts as none. */
    private static Optional<ObjectNode> describe(Reader aws, Subject topic) {
        String arn = arn(topic);
        ObjectNode found = Sns.attributes(aws, Call.of(GetTopicAttributesRequest.class, "topicARN", arn));
        if (!topic.has(ACCESS.name()) && POLICY.matches(defaultPolicy(topic), ACCESS.in(found))) {
            found.remove(ACCESS.source());
        }
        return Optional.of(found.put("name", arn.substring(arn.lastIndexOf(':') + 1)));
    }

    /** Only standard topics can have such a policy. */
    private static ObjectNode readDataProtection(Reader aws, Subject topic) {
        return arn(topic).endsWith(".fifo") ? Json.object() : aws.get(on(GetDataProtectionPolicyRequest.class, topic));
    }

    private static List<Call> setAttributes(Edit edit) {
        Call call = Call.of(SetTopicAttributesRequest.class, "topicARN", arn(edit.subject()));
        return edit.differences().stream()
                .map(change -> Sns.set(
                        call,
                        change.field(),
                        change.field().equals(ACCESS) && Json.isNone(change.to())
                                ? defaultPolicy(edit.subject())
                                : change.to()))
                .toList();
    }

    private static JsonNode defaultPolicy(Subject topic) {
        return Json.of("""
                {"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Sid":"__default_statement_ID",\
                "Effect":"Allow","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes",\
                "SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe",\
                "SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"%s",\
                "Condition":{"StringEquals":{"AWS:SourceOwner":"%s"}}}]}""".formatted(arn(topic), topic.destination().account()));
    }

    private static Call on(Class<? extends SdkRequest> type, Subject topic) {
        return Call.of(type, "resourceARN", arn(topic));
    }

    private static String arn(Subject topic) {
        return Sns.arn(topic, topic.text("name"));
    }
}
