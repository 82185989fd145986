package dev.reeve.aws;

import static dev.reeve.aws.lab.Handle.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** Objects that name each other, by reference or by plain value. */
class ReferencesTest extends LabTest {
    private static final String KMS_CRD = """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            metadata: {name: keys.kms.services.k8s.aws}
            spec:
              group: kms.services.k8s.aws
              scope: Namespaced
              names: {kind: Key, plural: keys}
              versions:
                - {name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
            """;

    @Test
    void aStackComesUpAndGoesDownInOrderWhateverTheOrderOfItsManifests() {
        World world = lab.world();
        Handle subscription = world.apply(
                "Subscription",
                "s",
                "{topicRef: {from: {name: t}}, protocol: sqs, endpoint: 'arn:aws:sqs:${region}:${account}:q'}");
        assertThat(subscription.awaitReason("WaitingForReference"))
                .isEqualTo("spec.topicRef refers to Topic " + world.namespace()
                        + "/t, which does not exist; create it, or correct the name.");
        assertThat(subscription.condition("ACK.ReferencesResolved").path("status"))
                .isEqualTo(Json.of("Unknown"));
        Handle queue = world.apply("Queue", "q", "{queueName: q}");
        Handle topic = world.apply("Topic", "t", "{name: t}");
        List.of(subscription, queue, topic).forEach(Handle::awaitReady);
        assertThat(subscription.get().path("spec").has("topicARN")).isFalse();

        for (Handle target : List.of(topic, queue)) {
            assertThat(target.delete().awaitReason("WaitingForDependants"))
                    .contains("Subscription " + world.namespace() + "/s");
        }
        subscription.delete();

        List.of(subscription, queue, topic).forEach(Handle::awaitGone);
        assertThat(world.awsWrites().stream().skip(3)).startsWith("Unsubscribe").hasSize(3);
    }

    @Test
    void aTargetOfAnotherControllerIsReadOnceItsCrdExistsAndFollowed() {
        World world = lab.world();
        Handle queue = world.apply("Queue", "q", "{queueName: q, kmsMasterKeyRef: {from: {name: k}}}");
        queue.awaitReason("WaitingForReference");
        world.client().resource(KMS_CRD).serverSideApply();
        var key = new Handle(world, Referent.KMS_KEY_ID.kind(), "k");
        Handle.eventuallyWithoutFault(() -> key.apply(
                World.yaml("{status: {keyID: one, conditions: [{type: ACK.ResourceSynced, status: 'False'}]}}")));
        eventually(() -> assertThat(queue.awaitReason("WaitingForReference")).contains("is not ready yet"));

        for (String id : List.of("one", "two")) {
            key.apply(World.yaml(
                    "{status: {keyID: " + id + ", conditions: [{type: ACK.ResourceSynced, status: 'True'}]}}"));
            String url = queue.awaitReady().text("status.queueURL");
            eventually(() -> assertThat(world.direct(SqsClient.class)
                            .getQueueAttributes(request -> request.queueUrl(url).attributeNames(QueueAttributeName.ALL))
                            .attributes())
                    .containsEntry(QueueAttributeName.KMS_MASTER_KEY_ID, id));
        }
    }

    @Test
    void aDeadLetterQueueOutlivesItsSourceOrItsMention() {
        World world = lab.world();
        Handle source = world.apply("Queue", "q", """
                {queueName: q, redrivePolicy: '{"deadLetterTargetArn": "arn:aws:sqs:${region}:${account}:dead", "maxReceiveCount": 2}'}""");
        Handle dead = world.apply("Queue", "dead", "{queueName: dead}");
        source.awaitReady();

        dead.delete().awaitReason("WaitingForDependants");
        source.apply("{queueName: q}");

        dead.awaitGone();
        source.awaitReady();
    }
}
