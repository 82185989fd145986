package dev.reeve.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.route53.Route53Client;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Which object may touch which resource. */
class OwnershipTest extends LabTest {
    @Test
    void aStrangersResourceIsLeftAloneUntilItIsAdopted() {
        World world = lab.world();
        String url = strangersQueue(world);
        Handle queue = world.apply("Queue", "q", "{queueName: theirs, visibilityTimeout: '5'}");
        assertThat(queue.awaitCondition("ACK.Terminal")).contains("Resource already exists", "adopt-or-create");
        assertThat(world.awsWrites()).isEmpty();

        queue.annotate("services.k8s.aws/adoption-policy", "adopt-or-create").awaitReady();

        assertThat(attributes(world, url))
                .containsEntry(QueueAttributeName.VISIBILITY_TIMEOUT, "5")
                .containsEntry(QueueAttributeName.DELAY_SECONDS, "7");
    }

    @Test
    void whatAdoptionWroteIntoTheSpecIsNotResetWhenItLeaves() {
        World world = lab.world();
        String url = strangersQueue(world);
        Handle queue = world.object("Queue", "q")
                .apply(
                        Json.MISSING,
                        Json.object(
                                "services.k8s.aws/adoption-policy",
                                "adopt",
                                "services.k8s.aws/adoption-fields",
                                Json.object("queueURL", url).toString()))
                .awaitReady();
        assertThat(queue.text("spec.delaySeconds")).isEqualTo("7");
        assertThat(queue.get().at("/spec/tags")).isEqualTo(Json.object("team", "a"));

        queue.patch(World.yaml("{spec: {delaySeconds: null, tags: null}}")).awaitReady();

        assertThat(world.awsWrites()).containsExactly("TagQueue");
    }

    @Test
    void readOnlyShowsTheResourceAndNeverWrites() {
        World world = lab.world();
        String url = strangersQueue(world);

        Handle queue = world.object("Queue", "q")
                .apply("{queueName: theirs, delaySeconds: '1'}", Map.of("services.k8s.aws/read-only", "true"))
                .awaitReady();

        assertThat(queue.text("status.queueURL")).isEqualTo(url);
        assertThat(queue.awaitCondition("ACK.Advisory")).contains("spec.delaySeconds");
        queue.delete().awaitGone();
        assertThat(world.awsWrites()).isEmpty();
    }

    @Test
    void aCopyOfAStoredObjectDoesNotShareItsResource() {
        World world = lab.world();
        JsonNode original =
                world.apply("Queue", "q", "{queueName: q}").awaitReady().get();

        Handle copy = world.object("Queue", "copy").apply(backup(original));

        assertThat(copy.awaitReason("AlreadyExists")).contains(world.namespace() + "/q manages it");
        copy.delete().awaitGone();
        assertThat(world.awsWrites()).containsExactly("CreateQueue");
    }

    @ParameterizedTest
    @CsvSource({"Queue, '{queueName: q}'", "Group, '{name: g}'"})
    void anObjectRestoredWithoutItsStatusCarriesOn(String kind, String spec) {
        World world = lab.world();
        Handle object = world.apply(kind, "a", spec).awaitReady();
        object.apply(backup(abandon(object))).awaitReady();

        assertThat(world.awsWrites()).hasSize(1);
        object.delete().awaitGone();
        assertThat(world.aws().resources()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Queue, '{queueName: q}'", "Group, '{name: g}'"})
    void objectsThatRaceForOneNameEndWithOneOwner(String kind, String spec) {
        World world = lab.world();
        List<Handle> racers = IntStream.range(0, 5)
                .parallel()
                .mapToObj(i -> world.apply(kind, "r" + i, spec))
                .toList();

        Handle.eventually(() -> assertThat(racers)
                .extracting(
                        racer -> Json.text(racer.condition("ACK.ResourceSynced").path("reason")))
                .containsExactlyInAnyOrder(
                        "Synced", "AlreadyExists", "AlreadyExists", "AlreadyExists", "AlreadyExists"));

        racers.stream()
                .filter(racer -> !Handle.isReady(racer.get()))
                .forEach(loser -> loser.delete().awaitGone());
        assertThat(world.aws().resources()).hasSize(1);
    }

    @Test
    void aCopyNeverComesIntoTheResourceThatItsOriginalRetained() {
        World world = lab.world();
        Handle original = world.apply("Group", "g", "{name: g}").awaitReady();
        Handle copy = world.object("Group", "copy").apply(backup(original.get()));
        copy.awaitReason("AlreadyExists");

        original.annotate("services.k8s.aws/deletion-policy", "retain").delete().awaitGone();
        copy.reconcile().delete().awaitGone();

        assertThat(world.aws().resources()).hasSize(1);
    }

    @Test
    void aRenamedCopyFromAnotherClusterMakesAndDeletesItsOwnResource() {
        World world = lab.world();
        ObjectNode copy = (ObjectNode)
                backup(abandon(world.apply("Queue", "q", "{queueName: prod}").awaitReady()));
        copy.withObjectProperty("spec").put("queueName", "test");

        world.object("Queue", "q").apply(copy).awaitReady().delete().awaitGone();

        assertThat(world.aws().resources()).singleElement().asString().endsWith(":prod");
    }

    @Test
    void anAdoptedZoneIsFoundAgainAfterARestoreWithoutItsStatus() {
        World world = lab.world();
        String id = world.direct(Route53Client.class)
                .createHostedZone(request -> request.name("example.com").callerReference("theirs"))
                .hostedZone()
                .id();
        Handle zone = world.object("HostedZone", "z")
                .apply(
                        "{name: example.com}",
                        Map.of(
                                "services.k8s.aws/adoption-policy",
                                "adopt-or-create",
                                "services.k8s.aws/adoption-fields",
                                "{\"id\": \"" + id + "\"}"));
        JsonNode saved = backup(abandon(zone.awaitReady()));
        saved.withObject("/metadata/annotations")
                .remove(List.of("services.k8s.aws/adoption-policy", "services.k8s.aws/adopted"));

        zone.apply(saved).awaitReady();

        assertThat(world.aws().resources()).hasSize(1);
    }

    @Test
    void aReplaceThatDropsTheFinalizerAndAnnotationsLosesNothing() {
        World world = lab.world();
        Handle group = world.apply("Group", "g", "{name: g, policies: ['arn:aws:iam::aws:policy/ReadOnlyAccess']}")
                .awaitReady();

        group.patch(World.yaml("{metadata: {finalizers: null, annotations: null}, spec: {policies: null}}"))
                .awaitReady();

        assertThat(world.awsWrites()).endsWith("DetachGroupPolicy");
        group.delete().awaitGone();
        assertThat(world.aws().resources()).isEmpty();
    }

    /** Makes the object go as it does when its cluster is lost, and gives it as it was. */
    private static JsonNode abandon(Handle object) {
        JsonNode stored = object.get();
        object.patch(World.yaml("{metadata: {finalizers: null, annotations: {reeve.dev/paused: 'true'}}}"))
                .delete()
                .awaitGone();
        return stored;
    }

    private static JsonNode backup(JsonNode stored) {
        return Json.object(
                "metadata",
                Json.copy(stored.path("metadata")).retain("annotations", "finalizers"),
                "spec",
                stored.path("spec"));
    }

    private static String strangersQueue(World world) {
        return world.direct(SqsClient.class)
                .createQueue(request -> request.queueName("theirs")
                        .attributes(Map.of(QueueAttributeName.DELAY_SECONDS, "7"))
                        .tags(Map.of("team", "a")))
                .queueUrl();
    }

    private static Map<QueueAttributeName, String> attributes(World world, String url) {
        return world.direct(SqsClient.class)
                .getQueueAttributes(request -> request.queueUrl(url).attributeNames(QueueAttributeName.ALL))
                .attributes();
    }
}
