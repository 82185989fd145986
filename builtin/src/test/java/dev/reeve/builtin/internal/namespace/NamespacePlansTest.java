package dev.reeve.builtin.internal.namespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.reeve.builtin.internal.garbage.Plans;
import dev.reeve.builtin.internal.garbage.World;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Census.Gap;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Outline;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class NamespacePlansTest {
    private static final String DELETING = "deletionTimestamp: '1970-01-01T00:00:00Z'";
    private static final Instant LATER = Instant.EPOCH.plusSeconds(5);

    private static final Namespace GOING = namespace("uid: u, " + DELETING, "kubernetes", "");
    private static final Namespace ACTIVE = namespace("uid: v", "kubernetes", "");
    private static final Outline MAP = object(World.MAP, "name: map");
    private static final Outline SECRET = object(Kind.generic("", "v1", "Secret", "secrets", true), "name: secret");
    private static final Outline HELD = object(World.MAP, "name: held, finalizers: [hold], " + DELETING);
    private static final Outline POD = object(World.POD, "name: pod");
    private static final Outline ENDING_POD = object(World.POD, "name: pod, finalizers: [orphan], " + DELETING);

    static Stream<Arguments> rows() {
        Outline orphaning = object(World.MAP, "name: map, finalizers: [orphan], " + DELETING);
        return Stream.of(
                argumentSet("an active Namespace", agreed(ACTIVE, MAP), "nothing"),
                argumentSet("the name has a new Namespace", lagging(List.of(GOING), ACTIVE, MAP), "nothing"),
                argumentSet("only its metadata holds it", agreed(namespace("uid: u, " + DELETING, "", "")), "nothing"),
                argumentSet(
                        "contents",
                        agreed(GOING, MAP, HELD, SECRET),
                        "delete map Background; delete secret Background; Again"),
                argumentSet("Pods go first", agreed(GOING, MAP, POD), "delete pod Background; Again"),
                argumentSet(
                        "a Pod that only the server knows",
                        lagging(List.of(GOING, MAP), GOING, MAP, POD),
                        "delete pod Background; Again"),
                argumentSet(
                        "a Pod is ending",
                        agreed(GOING, MAP, ENDING_POD),
                        "Wait [SomeResourcesRemain, SomeFinalizersRemain]"),
                argumentSet(
                        "a Pod is in its grace period",
                        agreed(GOING, object(World.POD, "name: pod, deletionGracePeriodSeconds: 30, " + DELETING)),
                        "Wait [SomeResourcesRemain]"),
                argumentSet(
                        "a Pod's deletion was cut short",
                        agreed(GOING, object(World.POD, "name: pod, deletionGracePeriodSeconds: 0, " + DELETING)),
                        "delete pod Background; Again"),
                argumentSet(
                        "Pods cannot be listed",
                        gapped(new Gap("pods", false, "no"), MAP),
                        "Wait [ContentDeletionFailed, SomeResourcesRemain]"),
                argumentSet(
                        "an object waits for the garbage collector",
                        agreed(GOING, orphaning),
                        "delete map Background; Again"),
                argumentSet(
                        "a finalizer holds an object",
                        agreed(GOING, HELD),
                        "Wait [SomeResourcesRemain, SomeFinalizersRemain]"),
                argumentSet(
                        "an object that only the server knows",
                        lagging(List.of(GOING), GOING, MAP),
                        "delete map Background; Again"),
                argumentSet("discovery is incomplete", gapped(new Gap("x/v1", true, "no")), "Wait [DiscoveryFailed]"),
                argumentSet(
                        "a cache is incomplete",
                        gapped(new Gap("secrets", false, "no")),
                        "Wait [ContentDeletionFailed]"),
                argumentSet(
                        "empty, but only just deleted",
                        new World(List.of(GOING), List.of(GOING), List.of(), LATER.minusMillis(1)),
                        "Wait []"),
                argumentSet("empty", agreed(GOING), "finalize {spec:{finalizers:[]}}; Done []"),
                argumentSet(
                        "another finalizer stays",
                        agreed(namespace("uid: u, " + DELETING, "kubernetes, own", "")),
                        "finalize {spec:{finalizers:[own]}}; Done []"),
                argumentSet(
                        "only another finalizer is left",
                        agreed(namespace("uid: u, " + DELETING, "own", "")),
                        "Done []"),
                argumentSet(
                        "another program's condition stays",
                        agreed(namespace("uid: u, " + DELETING, "own", "{type: Own, status: 'True', reason: Mine}")),
                        "Done [Mine]"));
    }

    @ParameterizedTest
    @MethodSource("rows")
    void plans(World world, String expected) {
        assertThat(observe(world)
                        .map(NamespacePlanner::plan)
                        .map(NamespacePlansTest::describe)
                        .orElse("nothing"))
                .isEqualTo(expected);
    }

    @Test
    void aRefusalIsReportedAndTheOtherKindsAreStillDeleted() {
        Snapshot snapshot = observe(agreed(GOING, MAP, object(World.MAP, "name: second"), SECRET))
                .orElseThrow();
        var refused = new Outcome(
                NamespacePlanner.plan(snapshot), List.of(), Optional.of(new IllegalStateException("no")), LATER);
        assertThat(describe(NamespacePlanner.review(snapshot, refused)))
                .isEqualTo("report the refusal; delete secret Background; Retry");
    }

    @Test
    void afterARefusalEachKindGetsToGoFirst() {
        Namespace failing = namespace(
                "uid: u, " + DELETING, "kubernetes", "{type: NamespaceDeletionContentFailure, status: 'True'}");
        assertThat(Stream.of(LATER, LATER.plusMillis(1))
                        .map(now -> describe(
                                NamespacePlanner.plan(new Snapshot(failing, List.of(MAP, SECRET), List.of(), now)))))
                .containsExactly(
                        "delete map Background; delete secret Background; Again",
                        "delete secret Background; delete map Background; Again");
    }

    private static Optional<Snapshot> observe(World world) {
        return new NamespaceController().observe(Key.clusterScoped("n"), world);
    }

    /** Ends in the reasons of the conditions that are true, if the plan has a status. */
    private static String describe(Plan plan) {
        return Plans.describe(plan)
                + plan.status()
                        .map(status -> " "
                                + status.path("conditions")
                                        .valueStream()
                                        .filter(condition -> condition
                                                .path("status")
                                                .asString()
                                                .equals("True"))
                                        .map(condition ->
                                                condition.path("reason").asString())
                                        .toList())
                        .orElse("");
    }

    private static World agreed(HasMetadata... objects) {
        return lagging(List.of(objects), objects);
    }

    private static World lagging(List<HasMetadata> cached, HasMetadata... stored) {
        return new World(cached, List.of(stored), List.of(), LATER);
    }

    private static World gapped(Gap gap, HasMetadata... contents) {
        List<HasMetadata> objects =
                Stream.concat(Stream.of(GOING), Stream.of(contents)).toList();
        return new World(objects, objects, List.of(gap), LATER);
    }

    private static Namespace namespace(String metadata, String finalizers, String conditions) {
        return Yaml.model(
                "{metadata: {name: n, %s}, spec: {finalizers: [%s]}, status: {conditions: [%s]}}"
                        .formatted(metadata, finalizers, conditions),
                Namespace.class);
    }

    private static Outline object(Kind<?> kind, String metadata) {
        return new Outline(kind, Yaml.model("{namespace: n, " + metadata + "}", ObjectMeta.class));
    }
}
