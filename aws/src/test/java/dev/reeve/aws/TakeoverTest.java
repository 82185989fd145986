package dev.reeve.aws;

import static dev.reeve.aws.lab.Handle.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.fieldexport.FieldExportController;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.AwsController;
import dev.reeve.aws.internal.lifecycle.AwsEffect;
import dev.reeve.aws.internal.lifecycle.Environment;
import dev.reeve.aws.internal.lifecycle.Snapshot;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.route53.Route53Kinds;
import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.SdkAws;
import dev.reeve.aws.internal.sdk.SdkClients;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.Recording;
import dev.reeve.aws.lab.World;
import dev.reeve.engine.Action;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Effect;
import dev.reeve.engine.Key;
import dev.reeve.engine.Manager;
import dev.reeve.engine.Next;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Scope;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import dev.reeve.sandbox.AwsEmulator;
import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.ControlPlaneExtension;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reeve takes over what the real ACK made and stored in a {@link Recording}. */
@ExtendWith(ControlPlaneExtension.class)
class TakeoverTest {
    private static final String NAMESPACE = "shop";
    private static final String ADDS_TAGS = "Tag[A-Z].*|AddTags(ToResource)?|ChangeTagsForResource|PutBucketTagging";

    private final ControlPlane cluster;
    private final List<Call> awsWrites = new CopyOnWriteArrayList<>();
    private final Map<String, Plan> plans = new ConcurrentHashMap<>();
    private List<JsonNode> stored;
    private AwsSettings settings;

    TakeoverTest(ControlPlane cluster) {
        this.cluster = cluster;
    }

    @Test
    void changesNothingButTags() throws Exception {
        // Its own emulator, since other tests take the first subnets that they find.
        try (AwsEmulator emulator = AwsEmulator.start()) {
            settings = AwsSettings.builder(Lab.REGION)
                    .endpoint(emulator.endpoint())
                    .pathStyle(true)
                    .build();
            stored = Recording.replay(emulator);
            restore();
            assertThat(Kinds.all().stream().map(AwsKind::name))
                    .as("the kinds that the recording lacks, because moto cannot hold them")
                    .filteredOn(kind -> stored.stream().noneMatch(object -> is(kind, object)))
                    .containsExactlyInAnyOrder("DBClusterEndpoint", "GlobalCluster");

            List<String> foretold = aDryRunReportsOnlyTags();
            try (var _ = manager("successor").start()) {
                theTakeoverSendsOnly(foretold);
                removingWhatAckWroteResetsNothing();
                aValueIsResetOnceTheUserHasEditedIt();
            }
        }
    }

    /** Gives the operations that it would send. */
    private List<String> aDryRunReportsOnlyTags() {
        try (var _ = manager("shadow").dryRun(true).start()) {
            eventually(() -> assertThat(plans).hasSameSizeAs(resources()));
        }
        assertThat(awsWrites).isEmpty();
        assertThat(cluster.writes()).noneMatch(write -> write.user().equals("shadow"));
        assertThat(plans)
                .allSatisfy((object, plan) ->
                        assertThat(plan.next()).as(object).isInstanceOfAny(Next.Done.class, Next.Again.class));

        List<String> operations = plans.values().stream()
                .flatMap(plan -> plan.actions().stream())
                .filter(Action.External.class::isInstance)
                .map(action -> ((AwsEffect) ((Action.External) action).effect()).toString())
                .toList();
        assertThat(operations)
                .allMatch(operation -> operation.matches(ADDS_TAGS))
                .hasSameSizeAs(resources().stream()
                        .filter(object -> Kinds.named(Paths.text(object, "kind"))
                                .tagging()
                                .isPresent())
                        .toList());
        return operations;
    }

    private void theTakeoverSendsOnly(List<String> foretold) {
        resources().forEach(this::awaitReady);
        assertThat(awsWrites).map(Call::toString).containsExactlyInAnyOrderElementsOf(foretold);
        assertThat(awsWrites).allMatch(call -> call.input().toString().contains(AwsKind.OWNER));
        for (JsonNode object : stored) {
            eventually(() -> assertThat(current(object).path("status").has("observedGeneration"))
                    .isTrue());
            JsonNode now = current(object);
            assertThat(now.path("spec")).isEqualTo(object.path("spec"));
            assertThat(now.at("/metadata/finalizers")).isEqualTo(object.at("/metadata/finalizers"));
        }
        assertThat(cluster.client()
                        .configMaps()
                        .inNamespace(NAMESPACE)
                        .withName("app")
                        .get()
                        .getData())
                .containsEntry("QUEUE_URL", Paths.text(queue("orders"), "status.queueURL"));
    }

    /** As when a tool puts back each spec as it is in Git. */
    private void removingWhatAckWroteResetsNothing() {
        awsWrites.clear();
        assertThat(asWritten(queue("legacy")).has("delaySeconds")).isFalse();
        assertThat(Paths.text(queue("legacy"), "spec.delaySeconds"))
                .as("an adopted value that a reset would change")
                .isEqualTo("7");

        resources().forEach(object -> patchSpec(object, Json.mergePatch(object.path("spec"), asWritten(object))));
        resources().forEach(this::awaitReady);

        assertThat(awsWrites).isEmpty();
    }

    private void aValueIsResetOnceTheUserHasEditedIt() {
        patchSpec(queue("legacy"), Json.object("delaySeconds", "9"));
        awaitReady(queue("legacy"));
        patchSpec(queue("legacy"), Json.object("delaySeconds", Json.nullNode()));
        awaitReady(queue("legacy"));

        assertThat(awsWrites)
                .map(call -> Paths.text(call.input(), "attributes.DelaySeconds"))
                .containsExactly("9", "0");
    }

    /** Stores the objects under Reeve's CRDs, which must keep every field. */
    private void restore() {
        cluster.client().resourceList(Crds.yaml()).forceConflicts().serverSideApply();
        World.yaml("""
                - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
                - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: app}}
                - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: db}, stringData: {password: first-password}}
                """).forEach(object -> resource(object).create());
        for (JsonNode object : stored) {
            Handle.eventuallyWithoutFault(() -> resource(object).create());
            resource(object)
                    .subresource("status")
                    .patch(
                            PatchContext.of(PatchType.JSON_MERGE),
                            Json.object("status", object.path("status")).toString());
            JsonNode now = current(object);
            assertThat(now.path("spec")).isEqualTo(object.path("spec"));
            assertThat(now.path("status")).isEqualTo(object.path("status"));
        }
    }

    private Manager.Builder manager(String user) {
        var clients = new SdkClients(settings);
        Aws aws = new Tapped(new SdkAws(clients, new SimpleMeterRegistry()));
        var environment =
                new Environment(settings, clients.home(), Route53Kinds.paced(aws, 20), Kinds.all(), Lab.TIMING);
        var manager = Manager.builder(cluster.configFor(user))
                .scope(new Scope(Set.of(NAMESPACE), ""))
                .leaderElection(NAMESPACE)
                .controller(new FieldExportController(Service.SQS, Kinds.of(Service.SQS), settings));
        Kinds.all().forEach(kind -> manager.controller(new Watched(new AwsController(kind, environment))));
        return manager;
    }

    private List<JsonNode> resources() {
        return stored.stream().filter(object -> !is("FieldExport", object)).toList();
    }

    private JsonNode queue(String name) {
        return stored.stream()
                .filter(object -> is("Queue", object)
                        && Paths.text(object, "metadata.name").equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static boolean is(String kind, JsonNode object) {
        return Paths.text(object, "kind").equals(kind);
    }

    /** The spec before ACK wrote to it. */
    private static JsonNode asWritten(JsonNode object) {
        JsonNode applied = object.at("/metadata/annotations").path("kubectl.kubernetes.io/last-applied-configuration");
        return Json.parse(Json.text(applied)).path("spec");
    }

    private void patchSpec(JsonNode object, JsonNode patch) {
        resource(object)
                .patch(
                        PatchContext.of(PatchType.JSON_MERGE),
                        Json.object("spec", patch).toString());
    }

    /** ACK's own Ready does not count, since it has no generation. */
    private void awaitReady(JsonNode object) {
        eventually(() -> {
            JsonNode now = current(object);
            assertThat(Handle.isReady(now)).as("%s is ready", now).isTrue();
        });
    }

    private JsonNode current(JsonNode object) {
        return Json.of(resource(object).get());
    }

    private Resource<GenericKubernetesResource> resource(JsonNode object) {
        var client = cluster.client();
        return client.resource(
                client.getKubernetesSerialization().unmarshal(object.toString(), GenericKubernetesResource.class));
    }

    /** Notes the writes. */
    private final class Tapped implements Aws {
        private final Aws real;

        Tapped(Aws real) {
            this.real = real;
        }

        @Override
        public ObjectNode send(Destination destination, Call call) {
            if (!call.operation().isRead()) {
                awsWrites.add(call);
            }
            return withDistinctIds(real.send(destination, call));
        }

        @Override
        public List<ObjectNode> pages(Destination destination, Call call) {
            return real.pages(destination, call).stream()
                    .map(this::withDistinctIds)
                    .toList();
        }

        /** moto gives all database instances one resource ID. In the recording each had its own, as in AWS. */
        private ObjectNode withDistinctIds(ObjectNode answer) {
            for (JsonNode instance : Paths.all(answer, "dbInstances[]")) {
                stored.stream()
                        .filter(object -> is("DBInstance", object)
                                && object.at("/spec/dbInstanceIdentifier")
                                        .equals(instance.path("dbInstanceIdentifier")))
                        .forEach(object ->
                                ((ObjectNode) instance).set("dbiResourceID", object.at("/status/dbiResourceID")));
            }
            return answer;
        }
    }

    /** Notes each object's latest plan. */
    private final class Watched implements Controller<Snapshot> {
        private final AwsController real;

        Watched(AwsController real) {
            this.real = real;
        }

        @Override
        public Wiring wiring() {
            return real.wiring();
        }

        @Override
        public Optional<Snapshot> observe(Key key, View view) {
            return real.observe(key, view);
        }

        @Override
        public Plan plan(Snapshot snapshot) {
            Plan plan = real.plan(snapshot);
            plans.put(snapshot.object().toString(), plan);
            return plan;
        }

        @Override
        public JsonNode perform(Effect effect) {
            return real.perform(effect);
        }

        @Override
        public Plan review(Snapshot snapshot, Outcome outcome) {
            return real.review(snapshot, outcome);
        }
    }
}
