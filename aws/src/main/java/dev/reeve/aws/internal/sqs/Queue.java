package dev.reeve.aws.internal.sqs;

import static dev.reeve.aws.internal.model.Comparison.DOCUMENT;
import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;
import static dev.reeve.aws.internal.model.Comparison.POLICY;
import static dev.reeve.aws.internal.model.Field.Trait.PROTECTION;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Attributes;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.sqs.model.CreateQueueRequest;
import software.amazon.awssdk.services.sqs.model.DeleteQueueRequest;
import software.amazon.awssdk.services.sqs.model.GetQueueAttributesRequest;
import software.amazon.awssdk.services.sqs.model.GetQueueUrlRequest;
import software.amazon.awssdk.services.sqs.model.ListQueueTagsRequest;
import software.amazon.awssdk.services.sqs.model.ListQueuesRequest;
import software.amazon.awssdk.services.sqs.model.SetQueueAttributesRequest;
import software.amazon.awssdk.services.sqs.model.TagQueueRequest;
import software.amazon.awssdk.services.sqs.model.UntagQueueRequest;
import tools.jackson.databind.node.ObjectNode;

/** An SQS queue. */
public final class Queue {
    private static final Field FIFO = flag("FifoQueue").usually("false");
    private static final List<Field> ATTRIBUTES = List.of(
            flag("ContentBasedDeduplication").usually("false"),
            Attributes.field("DeduplicationScope").usually("queue"),
            Attributes.field("DelaySeconds").usually("0"),
            Attributes.field("FifoThroughputLimit").usually("perQueue"),
            Attributes.field("KmsDataKeyReusePeriodSeconds").usually("300"),
            Attributes.field("KmsMasterKeyId").is(PROTECTION),
            Attributes.field("MaximumMessageSize").usually("1048576"),
            Attributes.field("MessageRetentionPeriod").usually("345600"),
            Attributes.field("Policy").comparedAs(POLICY).usuallyNone(),
            Attributes.field("ReceiveMessageWaitTimeSeconds").usually("0"),
            Attributes.field("RedriveAllowPolicy").comparedAs(DOCUMENT).usuallyNone(),
            Attributes.field("RedrivePolicy").comparedAs(DOCUMENT).usuallyNone(),
            flag("SqsManagedSseEnabled").is(PROTECTION),
            Attributes.field("VisibilityTimeout").usually("30"));

    private Queue() {}

    public static AwsKind kind() {
        return AwsKind.declare(Service.SQS, "Queue")
                .fixed(Field.string("queueName").naming(), FIFO)
                .facet(Facet.of(Queue::setAttributes, ATTRIBUTES))
                .tags(Tagging.of(
                        Field.stringMap("tags"),
                        (aws, queue, _) -> aws.get(Call.of(ListQueueTagsRequest.class, "queueURL", url(queue)))
                                .path("tags"),
                        (queue, tags) -> Call.of(TagQueueRequest.class, "queueURL", url(queue), "tags", tags),
                        (queue, keys) -> Call.of(UntagQueueRequest.class, "queueURL", url(queue), "tagKeys", keys)))
                .status(Field.string("queueURL"), Field.string("queueARN").readFrom("QueueArn"))
                .arn("QueueArn")
                .link(Link.of("kmsMasterKeyID", "kmsMasterKeyRef", Referent.KMS_KEY_ID))
                .link(Link.of("policy", "policyRef", Referent.POLICY_DOCUMENT).copying())
                .link(Link.plain("redrivePolicy", Referent.arnOf(Service.SQS, "Queue"))
                        .within(Attributes::deadLetterTarget))
                .adoptedBy("queueURL", "status.queueURL")
                .prepare(Queue::prepare)
                .describe(Queue::describe)
                .create(Queue::create)
                .saves(CreateQueueRequest.class, "queueURL", "queueURL")
                .delete((queue, _) -> List.of(Call.of(DeleteQueueRequest.class, "queueURL", url(queue))))
                .list(Queue::list)
                // It is on unless a KMS key takes its place.
                .abridge((spec, _) -> spec.has("kmsMasterKeyID") ? spec.without("sqsManagedSSEEnabled") : spec)
                .startsWith("sqsManagedSSEEnabled", "true")
                .absentOn("AWS.SimpleQueueService.NonExistentQueue", "QueueDoesNotExist")
                .terminalOn(
                        "InvalidAttributeName",
                        "InvalidAttributeValue",
                        "InvalidParameterValue",
                        "InvalidParameterCombination")
                .wayOut(
                        "AWS.SimpleQueueService.QueueDeletedRecently",
                        "SQS frees a name 60 seconds after its queue is deleted.")
                .column("DelaySeconds", ".spec.delaySeconds")
                .column("maximumMessageSize", ".spec.maximumMessageSize")
                .column("messageRetentionPeriod", ".spec.messageRetentionPeriod")
                .column("receiveMessageWaitTimeSeconds", ".spec.receiveMessageWaitTimeSeconds")
                .column("visibilityTimeout", ".spec.visibilityTimeout")
                .column("Synced", AwsKind.SYNCED_COLUMN)
                .build();
    }

    /** SQS turns one kind of encryption off when it gets the other, so a spec with both would never settle. */
    private static ObjectNode prepare(Subject queue) {
        if (queue.has("kmsMasterKeyID") && queue.text("sqsManagedSSEEnabled").equalsIgnoreCase("true")) {
            throw Setback.refused(
                    "spec.kmsMasterKeyID and spec.sqsManagedSSEEnabled exclude each other; remove the key, or set the other to \"false\".");
        }
        return queue.spec();
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject queue) {
        String url = url(queue).isEmpty()
                ? Paths.text(
                        aws.get(Call.of(GetQueueUrlRequest.class, "queueName", queue.get("queueName"))), "queueURL")
                : url(queue);
        var answer =
                aws.get(Call.of(GetQueueAttributesRequest.class, "queueURL", url, "attributeNames", List.of("All")));
        return Optional.of(Json.copy(answer.path("attributes"))
                .put("queueURL", url)
                .put("queueName", url.substring(url.lastIndexOf('/') + 1)));
    }

    private static Call create(Subject queue) {
        ObjectNode attributes = Attributes.of(queue, ATTRIBUTES);
        // A standard queue does not know this attribute, even as "false".
        if (queue.has(FIFO.name()) && !queue.text(FIFO.name()).equalsIgnoreCase("false")) {
            attributes.set(FIFO.member(), queue.get(FIFO.name()));
        }
        return queue.call(CreateQueueRequest.class).with("attributes", attributes);
    }

    private static List<Call> setAttributes(Edit edit) {
        return List.of(Call.of(
                SetQueueAttributesRequest.class, "queueURL", url(edit.subject()), "attributes", edit.members()));
    }

    /** Without a page size, SQS stops at 1,000 queues and gives no token for the rest. */
    private static List<Map<String, String>> list(Reader aws) {
        return aws.all(Call.of(ListQueuesRequest.class, "maxResults", 1000), "queueURLs").stream()
                .map(url -> Map.of("queueURL", Json.text(url)))
                .toList();
    }

    private static String url(Subject queue) {
        return queue.status("queueURL");
    }

    private static Field flag(String attribute) {
        return Attributes.field(attribute).comparedAs(IGNORING_CASE);
    }
}
