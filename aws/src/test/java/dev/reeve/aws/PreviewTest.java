package dev.reeve.aws;

import static dev.reeve.aws.lab.World.yaml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import dev.reeve.engine.Change;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Scope;
import io.fabric8.kubernetes.client.Config;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;
import tools.jackson.databind.node.ObjectNode;

class PreviewTest extends LabTest {
    private static final String SUBSCRIPTION =
            "{topicRef: {from: {name: t}}, protocol: sqs, endpoint: 'arn:aws:sqs:${region}:${account}:q'}";

    @Test
    void aNewStackIsPlannedInOrderAndNothingIsWritten() {
        World world = lab.world();

        var result = plan(
                world,
                false,
                manifest(world, "Subscription", "s", SUBSCRIPTION),
                manifest(world, "Topic", "t", "{name: t}"),
                manifest(world, "Queue", "q", "{queueName: q}"),
                (ObjectNode) yaml("{apiVersion: apps/v1, kind: Deployment}"));

        assertThat(result.forecasts())
                .extracting(Forecast::step, Forecast::calls)
                .containsExactly(
                        tuple(Step.CREATE, List.of("Subscribe")),
                        tuple(Step.CREATE, List.of("CreateTopic")),
                        tuple(Step.CREATE, List.of("CreateQueue")));
        assertThat(changes(result.forecasts().getFirst())).contains("spec.topicARN: null -> \"(known after apply)\"");
        assertThat(result.skipped()).isOne();
        assertThat(result.notes())
                .singleElement()
                .asString()
                .startsWith("Using the manager's settings")
                .endsWith("region us-west-2.");
        assertThat(world.awsWrites()).isEmpty();
        assertThat(world.object("Queue", "q").get().isMissingNode()).isTrue();
    }

    @Test
    void aReferenceToAResourceThatWouldBeAdoptedIsKnown() {
        World world = lab.world();
        world.apply("Topic", "t", "{name: t}")
                .awaitReady()
                .annotate("services.k8s.aws/deletion-policy", "retain")
                .delete()
                .awaitGone();
        ObjectNode topic = manifest(world, "Topic", "t", "{name: t}");
        topic.withObject("/metadata/annotations").put("services.k8s.aws/adoption-policy", "adopt-or-create");

        var forecasts = plan(world, false, topic, manifest(world, "Subscription", "s", SUBSCRIPTION))
                .forecasts();

        assertThat(forecasts).extracting(Forecast::step).containsExactly(Step.ADOPT, Step.CREATE);
        assertThat(changes(forecasts.getLast()))
                .contains("spec.topicARN: null -> \"arn:aws:sns:us-west-2:" + world.account() + ":t\"");
    }

    @Test
    void aFieldThatTheApplyWouldRemoveIsResetAndAnotherWritersIsNot() {
        World world = lab.world();
        Handle queue = world.apply("Queue", "q", "{queueName: q, delaySeconds: '5'}");
        queue.patch(yaml("{spec: {visibilityTimeout: '60'}}")).awaitReady();

        Forecast forecast = plan(world, false, manifest(world, "Queue", "q", "{queueName: q}"))
                .forecasts()
                .getFirst();

        assertThat(changes(forecast)).containsExactly("spec.delaySeconds: \"5\" -> \"0\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {queueName: other}                                   | REFUSE | spec.queueName cannot change
            {queueName: q, fifoQueue: 'true'}                    | REFUSE | spec.fifoQueue cannot change once the resource exists
            {queueName: q, policy: '{'}                          | REFUSE | spec.policy is not valid JSON
            {queueName: q, policyRef: {from: {name: nowhere}}}   | WAIT   | which does not exist
            """)
    void saysWhyAnEditWouldNotGoThrough(String spec, Step step, String reason) {
        World world = lab.world();
        world.apply("Queue", "q", "{queueName: q}").awaitReady();

        Forecast forecast = plan(world, false, manifest(world, "Queue", "q", spec))
                .forecasts()
                .getFirst();

        assertThat(forecast.step()).isEqualTo(step);
        assertThat(forecast.reason()).contains(reason);
    }

    @Test
    void twoNewObjectsCannotHaveOneResource() {
        World world = lab.world();
        var forecasts = plan(
                        world,
                        false,
                        manifest(world, "Queue", "a", "{queueName: q}"),
                        manifest(world, "Queue", "b", "{queueName: q}"))
                .forecasts();
        assertThat(forecasts).extracting(Forecast::step).containsExactly(Step.CREATE, Step.REFUSE);
    }

    @Test
    void aNamespaceInTheInputPlacesItsObjects() {
        World world = lab.world();
        ObjectNode queue = manifest(world, "Queue", "q", "{queueName: q}");
        queue.withObjectProperty("metadata").put("namespace", "new-" + world.namespace());
        var namespace = (ObjectNode) world.expand(yaml("""
                {apiVersion: v1, kind: Namespace, metadata: {name: new-%s, annotations: {
                  services.k8s.aws/owner-account-id: '${account}', services.k8s.aws/default-region: eu-west-3}}}""".formatted(world.namespace())));
        assertThat(plan(world, false, queue).forecasts().getFirst().reason()).contains("does not exist; create it");

        assertThat(plan(world, false, queue, namespace).forecasts())
                .extracting(Forecast::step)
                .containsExactly(Step.CREATE);

        assertThat(world.aws().calls()).extracting(FakeAws.Call::region).containsOnly("eu-west-3");
    }

    @Test
    void aDeletionSaysWhatGoesWhatStaysAndWhatWaits() {
        World world = lab.world();
        world.apply("Topic", "t", "{name: t}");
        world.apply("Queue", "q", "{queueName: q}").annotate("services.k8s.aws/deletion-policy", "retain");
        world.apply("Subscription", "s", SUBSCRIPTION).awaitReady();
        ObjectNode topic = manifest(world, "Topic", "t", "{name: t}");

        assertThat(plan(world, true, topic).forecasts())
                .extracting(Forecast::step)
                .containsExactly(Step.WAIT);
        var forecasts = plan(
                        world,
                        true,
                        topic,
                        manifest(world, "Queue", "q", "{}"),
                        manifest(world, "Subscription", "s", "{}"),
                        manifest(world, "Queue", "none", "{}"))
                .forecasts();

        assertThat(forecasts)
                .extracting(Forecast::step)
                .containsExactly(Step.DELETE, Step.RETAIN, Step.DELETE, Step.NONE);
        assertThat(forecasts.getFirst().notes()).containsExactly("After Subscription " + world.namespace() + "/s.");
        assertThat(world.aws().resources()).hasSize(3);
    }

    @Test
    void aClusterGoesAfterItsInstancesUnlessOneOfThemStays() {
        World world = lab.world();
        world.apply(
                "DBCluster",
                "c",
                "{dbClusterIdentifier: c, engine: aurora-postgresql, masterUsername: app, manageMasterUserPassword: true}");
        Handle instance = world.apply(
                "DBInstance",
                "i",
                "{dbInstanceIdentifier: i, dbClusterIdentifier: c, engine: aurora-postgresql, dbInstanceClass: db.r6g.large}");
        world.objects().forEach(Handle::awaitReady);
        ObjectNode[] both = {manifest(world, "DBCluster", "c", "{}"), manifest(world, "DBInstance", "i", "{}")};

        var forecasts = plan(world, true, both).forecasts();
        instance.annotate("reeve.dev/paused", "true");

        assertThat(forecasts).extracting(Forecast::step).containsExactly(Step.DELETE, Step.DELETE);
        assertThat(forecasts.getFirst().notes()).anyMatch(note -> note.startsWith("A final snapshot, c-final-"));
        assertThat(plan(world, true, both).forecasts())
                .extracting(Forecast::step)
                .containsExactly(Step.WAIT, Step.WAIT);
    }

    @Test
    void aChangedSecretInTheInputShowsAsAMaskedChangeAndAnUnchangedOneDoesNot() {
        World world = lab.world();
        world.secret("db", Map.of("password", "first-password"));
        String spec =
                "{dbClusterIdentifier: c, engine: aurora-postgresql, masterUsername: app, masterUserPassword: {name: db, key: password}}";
        world.apply("DBCluster", "c", spec).awaitReady();
        String secret = "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: %s}}";

        var same = plan(world, false, manifest(world, "DBCluster", "c", spec), (ObjectNode)
                yaml(secret.formatted("first-password")));
        var changed = plan(world, false, manifest(world, "DBCluster", "c", spec), (ObjectNode)
                yaml(secret.formatted("second-password")));

        assertThat(same.forecasts().getFirst().step()).isEqualTo(Step.NONE);
        assertThat(changes(changed.forecasts().getFirst()))
                .containsExactly("spec.masterUserPassword: null -> \"(sensitive)\"");
        assertThat(changed.toString()).doesNotContain("second-password");
    }

    @Test
    void storedObjectsShowTheirDriftAndWhatCannotBeRead() {
        World world = lab.world();
        String url = world.apply("Queue", "drifted", "{queueName: drifted, delaySeconds: '1'}")
                .awaitReady()
                .text("status.queueURL");
        world.apply("Queue", "paused", "{queueName: paused}").awaitReady().annotate("reeve.dev/paused", "true");
        world.apply("Topic", "denied", "{name: t}").awaitReady();
        world.direct(SqsClient.class)
                .setQueueAttributes(
                        request -> request.queueUrl(url).attributes(Map.of(QueueAttributeName.DELAY_SECONDS, "9")));
        world.aws().intercept((call, proceed) -> {
            if (call.service().equals("sns") || call.isWrite()) {
                throw FakeAws.error(403, "AuthorizationError", "No");
            }
            return proceed.get();
        });

        var scope = new Scope(Set.of(world.namespace()), "");
        var forecasts = lab.preview(
                        world, lab.cluster().config(), rehearsal -> rehearsal.ofStored(Kinds.all(), scope, false))
                .forecasts();

        assertThat(forecasts)
                .extracting(forecast -> forecast.key().name(), Forecast::step)
                .containsExactly(
                        tuple("drifted", Step.UPDATE), tuple("paused", Step.WAIT), tuple("denied", Step.ERROR));
        assertThat(changes(forecasts.getFirst())).containsExactly("spec.delaySeconds: \"9\" -> \"1\"");
    }

    @Test
    void aUserWhoMayOnlyReadGetsThePlanAndIsToldWhatWasNotChecked() {
        World world = lab.world();
        world.apply("Queue", "q", "{queueName: q, delaySeconds: '5'}").awaitReady();
        world.client().resourceList("""
                ---
                {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: reader}, rules: [{apiGroups: ['*'], resources: ['*'], verbs: [get, list]}]}
                ---
                {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: reader},
                 roleRef: {kind: ClusterRole, name: reader}, subjects: [{kind: User, name: reader}]}""").serverSideApply();

        Handle.eventuallyWithoutFault(() -> {
            var result = plan(
                    world,
                    lab.cluster().configWithoutRights("reader"),
                    false,
                    manifest(world, "Queue", "q", "{queueName: q}"));
            assertThat(changes(result.forecasts().getFirst())).containsExactly("spec.delaySeconds: \"5\" -> \"0\"");
            assertThat(result.notes()).anyMatch(note -> note.contains("did not check them"));
        });
    }

    @Test
    void withoutAManagerForTheObjectItSaysWhatItAssumed() {
        World world = lab.world();
        ObjectNode queue = manifest(world, "Queue", "q", "{queueName: q}");
        queue.withObjectProperty("metadata").remove("labels");

        assertThat(plan(world, false, queue).notes())
                .singleElement()
                .asString()
                .contains("assumed", "deletion policy delete");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {spec: {queueName: q, delaySecond: '1'}}        | in.yaml, line 7: unknown field spec.delaySecond; did you mean delaySeconds?
            {spec: {kmsMasterKeyRef: {form: {}}}}           | in.yaml: unknown field spec.kmsMasterKeyRef.form; did you mean from?
            {specs: {}}                                     | in.yaml: unknown field specs; did you mean spec?
            {spec: {delaySeconds: 1}}                       | in.yaml: spec.delaySeconds must be a string; put it in quotes.
            {spec: {tags: [a]}}                             | in.yaml: spec.tags must be a mapping.
            {kind: Queu}                                    | in.yaml: sqs.services.k8s.aws has no kind Queu; did you mean Queue?
            {apiVersion: sqs.services.k8s.aws/v1}           | in.yaml: the apiVersion of a Queue is sqs.services.k8s.aws/v1alpha1.
            {metadata: {}}                                  | in.yaml: metadata.name is missing; name the object.
            {metadata: {name: q, annotations: {a: true}}}   | in.yaml: metadata.annotations.a must be a string; put it in quotes.
            """)
    void aFaultInAManifestIsPlacedAndNamed(String change, String fault) {
        World world = lab.world();
        ObjectNode queue = manifest(world, "Queue", "q", "{queueName: q}").setAll((ObjectNode) yaml(change));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plan(world, false, queue))
                .withMessage(fault);
    }

    private static ObjectNode manifest(World world, String kind, String name, String spec) {
        return world.object(kind, name).manifest(Json.object("spec", yaml(spec)));
    }

    private AwsPreview.Result plan(World world, boolean delete, ObjectNode... contents) {
        return plan(world, lab.cluster().config(), delete, contents);
    }

    private AwsPreview.Result plan(World world, Config user, boolean delete, ObjectNode... contents) {
        List<Manifest> manifests = Stream.of(contents)
                .map(content -> new Manifest(content, "in.yaml", Map.of("spec.delaySecond", 7)))
                .toList();
        return lab.preview(world, user, rehearsal -> rehearsal.ofManifests(manifests, world.namespace(), delete));
    }

    private static List<String> changes(Forecast forecast) {
        return forecast.fields().stream()
                .map(Forecast.Field::change)
                .map(PreviewTest::print)
                .toList();
    }

    private static String print(Change change) {
        return change.path() + ": " + change.from() + " -> " + change.to();
    }
}
