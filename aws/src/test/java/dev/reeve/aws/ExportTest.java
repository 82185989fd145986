package dev.reeve.aws;

import static dev.reeve.aws.lab.World.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.export.Exporter;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.Sample;
import dev.reeve.aws.lab.World;
import dev.reeve.engine.Preview;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;
import tools.jackson.databind.node.ObjectNode;

class ExportTest extends LabTest {
    @ParameterizedTest
    @MethodSource("dev.reeve.aws.lab.Sample#all")
    void applyingAnExportChangesNothingButTags(Sample sample) {
        World world = lab.world();
        world.prepare(sample).apply(sample.spec(), sample.annotations()).awaitReady();
        assertThat(export(world, Map.of()).manifests())
                .as("what has an owner")
                .noneMatch(manifest ->
                        Paths.text(manifest, "kind").equals(sample.kind().name()));
        world.objects().forEach(object -> object.annotate("services.k8s.aws/deletion-policy", "retain"));
        world.objects().forEach(object -> object.delete().awaitGone());
        int writes = world.awsWrites().size();

        AwsExport.Result result = export(world, Map.of());
        assertThat(result.failures()).isEmpty();
        assertThat(result.manifests())
                .anyMatch(manifest ->
                        Paths.text(manifest, "kind").equals(sample.kind().name()));
        List<Handle> objects = result.manifests().stream()
                .map(manifest -> world.object(Paths.text(manifest, "kind"), Paths.text(manifest, "metadata.name"))
                        .apply(manifest))
                .toList();

        objects.forEach(Handle::awaitReady);
        assertThat(world.awsWrites().stream().skip(writes)).allMatch(operation -> operation.contains("Tag"));
        if (Boolean.getBoolean("show")) {
            System.out.println("EXPORT " + sample + " "
                    + result.manifests().stream()
                            .map(m -> Paths.text(m, "metadata.name") + " " + m.path("spec"))
                            .toList());
        }
    }

    @Test
    void manifestsAreShortNamedApartAndReferToEachOther() {
        World world = lab.world();
        var sqs = world.direct(SqsClient.class);
        sqs.createQueue(request -> request.queueName("Old_Queue")
                .attributes(Map.of(QueueAttributeName.VISIBILITY_TIMEOUT, "77"))
                .tags(Map.of("move", "yes")));
        sqs.createQueue(request -> request.queueName("old-queue").tags(Map.of("move", "yes")));
        sqs.createQueue(request -> request.queueName("staying"));
        var sns = world.direct(SnsClient.class);
        for (String name : List.of("news", "other")) {
            String topic = sns.createTopic(request ->
                            request.name(name).tags(tag -> tag.key("move").value(name.equals("news") ? "yes" : "no")))
                    .topicArn();
            sns.subscribe(request -> request.topicArn(topic)
                    .protocol("sqs")
                    .endpoint("arn:aws:sqs:us-west-2:" + world.account() + ":staying"));
        }

        List<ObjectNode> manifests = export(world, Map.of("move", "yes")).manifests();

        assertThat(manifests)
                .extracting(manifest -> Paths.text(manifest, "metadata.name").replaceAll("[0-9a-f]{8}$", "#"))
                .containsExactly("old-queue-#", "old-queue-#", "news", "news-sqs-staying");
        assertThat(manifests)
                .extracting(manifest -> manifest.path("spec"))
                .contains(
                        yaml("{queueName: Old_Queue, visibilityTimeout: '77', tags: {move: 'yes'}}"),
                        yaml("{name: news, tags: [{key: move, value: 'yes'}]}"),
                        world.expand(
                                yaml(
                                        "{topicRef: {from: {name: news}}, protocol: sqs, endpoint: 'arn:aws:sqs:${region}:${account}:staying'}")));
        assertThat(Json.textMap(manifests.getFirst().at("/metadata/annotations")))
                .containsEntry("services.k8s.aws/deletion-policy", "retain");
        assertThat(world.awsWrites()).isEmpty();
    }

    @Test
    void ownersAndADeniedServiceAreReportedAndStopNothing() {
        World world = lab.world();
        world.apply("Queue", "mine", "{queueName: mine}").awaitReady();
        var sqs = world.direct(SqsClient.class);
        sqs.createQueue(
                request -> request.queueName("acks").tags(Map.of("services.k8s.aws/controller-version", "sqs-1.6.1")));
        sqs.createQueue(request -> request.queueName("free"));
        world.aws().intercept((call, proceed) -> {
            if (call.operation().equals("ListRoles")) {
                throw FakeAws.error(403, "AccessDenied", "No");
            }
            return proceed.get();
        });

        AwsExport.Result result = export(world, Map.of());

        assertThat(result.manifests())
                .extracting(manifest -> Paths.text(manifest, "metadata.name"))
                .containsExactly("free");
        assertThat(result.notes())
                .satisfiesExactlyInAnyOrder(
                        note -> assertThat(note).contains("/acks: it is managed by ACK"),
                        note -> assertThat(note)
                                .endsWith("/mine: it is managed by Queue " + world.namespace() + "/mine."));
        assertThat(result.failures())
                .contains(
                        "Could not list the roles: ListRoles failed: AccessDenied: No. Allow iam:ListRoles for your credentials.");
    }

    @Test
    void aResourceThatHasGoneSinceIsNotMadeAnew() {
        World world = lab.world();
        var sqs = world.direct(SqsClient.class);
        String url = sqs.createQueue(request -> request.queueName("q")).queueUrl();
        ObjectNode manifest = export(world, Map.of()).manifests().getFirst();
        sqs.deleteQueue(request -> request.queueUrl(url));

        assertThat(world.object("Queue", "q").apply(manifest).awaitReason("NotFound"))
                .contains("never creates");
    }

    private AwsExport.Result export(World world, Map<String, String> tags) {
        try (Preview cluster = Preview.open(lab.cluster().config())) {
            return new Exporter(lab.connector(world), Optional.of(cluster)).export(Kinds.all(), tags);
        }
    }
}
