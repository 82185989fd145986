package dev.reeve.aws;

import static dev.reeve.aws.lab.Handle.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** Bad input and a misbehaving AWS: each gives a condition and an Event, holds up nothing else, and heals. */
class FaultsTest extends LabTest {
    @Test
    void anOrdinaryObjectIsReadyInThreeWritesAndDriftIsRepaired() {
        World world = lab.world();
        Handle queue =
                world.apply("Queue", "q", "{queueName: q, delaySeconds: '3'}").awaitReady();
        eventually(() -> assertThat(queue.writes()).isEqualTo(3));
        var ready = queue.condition("Ready");
        String url = queue.text("status.queueURL");
        var sqs = world.direct(SqsClient.class);
        sqs.setQueueAttributes(
                request -> request.queueUrl(url).attributes(Map.of(QueueAttributeName.DELAY_SECONDS, "9")));

        queue.reconcile();

        eventually(() -> assertThat(queue.events())
                .contains("DriftRepaired: AWS differed from spec.delaySeconds, and has been put right."));
        assertThat(sqs.getQueueAttributes(request -> request.queueUrl(url).attributeNames(QueueAttributeName.ALL))
                        .attributes())
                .containsEntry(QueueAttributeName.DELAY_SECONDS, "3");
        assertThat(sqs.listQueueTags(request -> request.queueUrl(url)).tags())
                .containsEntry("services.k8s.aws/namespace", world.namespace())
                .containsEntry("services.k8s.aws/owner", queue.text("metadata.uid"))
                .containsKey("services.k8s.aws/controller-version");
        assertThat(queue.condition("Ready")).isEqualTo(ready);
        assertThat(queue.writes()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            policy: '{"Version": '                     | note               | -       | spec.policy is not valid JSON at line 1
            delaySeconds: '9999'                       | note               | -       | spec.delaySeconds: InvalidAttributeValue
            policy: '{}', policyRef: {from: {name: p}} | note               | -       | spec.policyRef and spec.policy are both set
            policyRef: {from: {name: p, namespace: x}} | note               | -       | --enable-cross-namespace
            policyRef: {from: {}}                      | note               | -       | spec.policyRef.from.name is empty
            tags: {}                                   | read-only          | yes     | read-only is "yes"; set it to "true" or "false"
            tags: {}                                   | adoption-policy    | steal   | adoption-policy is "steal"
            tags: {}                                   | adoption-policy    | adopt   | must be a JSON object with the key queueURL
            tags: {}                                   | ignore-field-drift | spec.tag | lists "spec.tag", which is no field of a Queue
            tags: {}                                   | region             | Oregon  | "Oregon" is not a region
            """)
    void badInputIsNamedAndHeals(String fields, String annotation, String value, String message) {
        World world = lab.world();
        Handle queue = world.object("Queue", "q")
                .apply("{queueName: q, " + fields + "}", Map.of("services.k8s.aws/" + annotation, value));

        assertThat(queue.awaitCondition("ACK.Terminal")).contains(message);
        eventually(() -> assertThat(queue.events()).anyMatch(event -> event.contains(message)));
        assertThat(world.aws().resources()).isEmpty();

        queue.apply("{queueName: q}").awaitReady();
        assertThat(queue.condition("ACK.Terminal").isMissingNode()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"GetQueueUrl", "CreateQueue"})
    void aDeniedCallNamesThePermissionAndHeals(String operation) {
        World world = lab.world();
        world.aws().intercept((call, proceed) -> {
            if (call.operation().equals(operation) && call.request().toString().contains("denied")) {
                throw FakeAws.error(403, "AccessDenied", "Not you");
            }
            return proceed.get();
        });
        Handle queue = world.apply("Queue", "denied", "{queueName: denied}");

        assertThat(queue.awaitCondition("ACK.Recoverable"))
                .contains("AccessDenied: Not you.", "Allow sqs:" + operation);
        world.apply("Queue", "other", "{queueName: other}").awaitReady();

        world.aws().clearInterceptors();
        queue.awaitReady();
    }

    @Test
    void aReadThatLagsTheCreateIsWaitedOut() {
        World world = lab.world();
        world.freeze();
        world.aws().lagReads(Duration.ofSeconds(5));
        Handle queue = world.apply("Queue", "q", "{queueName: q}");
        queue.awaitReason("Creating");

        world.thaw();

        queue.awaitReady();
        assertThat(world.aws().resources()).hasSize(1);
    }

    @Test
    void aResourceThatIsDeletedBehindReevesBackIsMadeAgain() {
        World world = lab.world();
        Handle queue = world.apply("Queue", "q", "{queueName: q}").awaitReady();
        world.direct(SqsClient.class).deleteQueue(request -> request.queueUrl(queue.text("status.queueURL")));

        queue.reconcile();

        eventually(() -> assertThat(world.aws().resources()).hasSize(1));
        queue.awaitReady().delete().awaitGone();
        assertThat(world.aws().resources()).isEmpty();
    }

    @Test
    void anUnknownDeletionPolicyRetainsAndSaysSo() {
        World world = lab.world();
        world.annotateNamespace("sqs.services.k8s.aws/deletion-policy", "orphan");
        Handle queue = world.apply("Queue", "q", "{queueName: q}").awaitReady();
        assertThat(queue.awaitCondition("ACK.Advisory")).contains("is \"orphan\", so the resource is retained");

        queue.delete().awaitGone();

        assertThat(world.aws().resources()).hasSize(1);
    }

    @Test
    void aChangeOfRegionMovesNothingAndTheResourceCanStillBeDeleted() {
        World world = lab.world();
        Handle queue = world.apply("Queue", "q", "{queueName: q}").awaitReady();

        world.annotateNamespace("services.k8s.aws/default-region", "eu-west-1");

        assertThat(queue.awaitReason("RegionChanged")).contains("is in us-west-2", "asks for eu-west-1");
        queue.delete().awaitGone();
        assertThat(world.awsWrites()).containsExactly("CreateQueue", "DeleteQueue");
    }

    @Test
    void theApiServerRefusesANewName() {
        Handle queue = lab.world().apply("Queue", "q", "{queueName: q}");
        assertThatThrownBy(() -> queue.apply("{queueName: other}"))
                .hasMessageContaining("spec.queueName cannot change");
    }
}
