package dev.reeve.builtin.internal.housekeeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.reeve.builtin.internal.housekeeping.PodCollectionPlanner.NodeMissing;
import dev.reeve.builtin.internal.housekeeping.PodCollectionPlanner.OnNode;
import dev.reeve.builtin.internal.housekeeping.PodCollectionPlanner.Placement;
import dev.reeve.builtin.internal.housekeeping.PodCollectionPlanner.Unscheduled;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HousekeepingPlannersTest {
    private static final Instant NOW = Instant.parse("2030-01-01T00:00:00.5Z");
    private static final String DELETING = "deletionTimestamp: '2030-01-01T00:00:00Z'";

    static Stream<Arguments> claims() {
        String held = DELETING + ", finalizers: [other, kubernetes.io/pvc-protection]";
        String owned = held + ", ownerReferences: [{uid: u, controller: true}]";
        String named = "volumes: [{name: v, persistentVolumeClaim: {claimName: p-v}}]";
        String ephemeral = "nodeName: a, volumes: [{name: v, ephemeral: {}}]";
        List<String> released = List.of(patch("{metadata: {finalizers: [other]}}"));
        return Stream.of(
                arguments(
                        "a claim gets the finalizer",
                        "",
                        pod("", "", ""),
                        List.of(patch("{metadata: {finalizers: [kubernetes.io/pvc-protection]}}"))),
                arguments("but not once it is being deleted", DELETING, pod("", "", ""), List.of()),
                arguments("a scheduled Pod holds it", held, pod("", "nodeName: a, " + named, ""), List.of()),
                arguments("even a finished one", held, pod("", "nodeName: a, " + named, "phase: Failed"), List.of()),
                arguments("an unscheduled one does not", held, pod("", named, ""), released),
                arguments("a Pod holds its ephemeral claim", owned, pod("", ephemeral, ""), List.of()),
                arguments(
                        "until it has shut down",
                        owned,
                        pod(DELETING + ", deletionGracePeriodSeconds: 0", ephemeral, ""),
                        released),
                arguments("and never a namesake of it", held, pod("", ephemeral, ""), released));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void claims(String sentence, String metadata, Pod pod, List<String> expected) {
        var claim = Yaml.model("metadata: {name: p-v, " + metadata + "}", PersistentVolumeClaim.class);

        assertThat(steps(ClaimProtectionPlanner.plan(new ClaimProtectionPlanner.Snapshot(claim, List.of(pod)))))
                .isEqualTo(expected);
    }

    static Stream<Arguments> strandedPods() {
        Pod running = pod("", "nodeName: a", "phase: Running");
        Pod leaving = pod(DELETING + ", deletionGracePeriodSeconds: 30", "nodeName: a", "phase: Running");
        var gone = new NodeMissing(Duration.ZERO);
        var off = new OnNode(node("Ready=Unknown", "out-of-service:NoExecute"));
        List<String> collected = List.of(patch("{status: {phase: Failed, observedGeneration: 1}}"), "delete p");
        return Stream.of(
                arguments("a Pod may wait for a Node", pod("", "", ""), new Unscheduled(), List.of()),
                arguments("unless it is deleted", pod(DELETING, "", ""), new Unscheduled(), collected),
                arguments("a silent Node keeps its Pods", leaving, new OnNode(node("Ready=Unknown", "")), List.of()),
                arguments("one out of service loses those that are deleted", leaving, off, collected),
                arguments("and no others", running, off, List.of()),
                arguments(
                        "and none while it is ready",
                        leaving,
                        new OnNode(node("Ready=True", "out-of-service:NoExecute")),
                        List.of()),
                arguments(
                        "a missing Node gets time",
                        running,
                        new NodeMissing(Duration.ofSeconds(7)),
                        List.of("wait PT7S")),
                arguments("then its Pods are disrupted", running, gone, List.of(patch("""
                        status:
                          conditions:
                            - {lastTransitionTime: '2030-01-01T00:00:00Z', message: 'PodGC: node no longer exists',
                               observedGeneration: 1, reason: DeletionByPodGC, status: 'True', type: DisruptionTarget}
                          phase: Failed
                          observedGeneration: 1
                        """), "delete p")),
                arguments("a success stays one", pod("", "", "phase: Succeeded"), gone, List.of("delete p")),
                arguments(
                        "one that only finalizers hold is not deleted twice",
                        pod(DELETING + ", deletionGracePeriodSeconds: 0, finalizers: [hold]", "", "phase: Failed"),
                        gone,
                        List.of()),
                arguments(
                        "a deletion that was cut short is finished",
                        pod(DELETING + ", deletionGracePeriodSeconds: 0", "", "phase: Failed"),
                        new Unscheduled(),
                        List.of("delete p")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void strandedPods(String sentence, Pod pod, Placement placement, List<String> expected) {
        assertThat(steps(PodCollectionPlanner.stranded(new PodCollectionPlanner.Snapshot(pod, placement, NOW))))
                .isEqualTo(expected);
    }

    @Test
    void evictedPodsGoFirstAndThenTheOldest() {
        List<Pod> finished = Stream.of("new 2029 Error", "evicted 2030 Evicted", "old 2028 Error")
                .map(row -> Yaml.model(
                        "{metadata: {name: %s, creationTimestamp: '%s-01-01T00:00:00Z'}, status: {reason: %s}}"
                                .formatted((Object[]) row.split(" ")),
                        Pod.class))
                .toList();

        assertThat(steps(PodCollectionPlanner.surplus(finished, 1))).containsExactly("delete evicted", "delete old");
        assertThat(PodCollectionPlanner.surplus(finished, 3)).isEqualTo(Plan.done());
    }

    @Test
    void anotherManagersDescriptionOfTheRootCaIsKept() {
        var published = Optional.of(Yaml.model(
                "{metadata: {name: x, annotations: {kubernetes.io/description: theirs}}, data: {ca.crt: old}}",
                ConfigMap.class));

        assertThat(FurnishingPlanner.rootCa(new RootCaController.Snapshot("shop", "old", published)))
                .isEqualTo(Plan.done());
        assertThat(steps(FurnishingPlanner.rootCa(new RootCaController.Snapshot("shop", "new", published))))
                .containsExactly(patch("data: {ca.crt: new}"));
    }

    private static Node node(String conditions, String taints) {
        return Yaml.model(
                "{metadata: {name: a}, status: {conditions: [%s]}, spec: {taints: [%s]}}"
                        .formatted(
                                conditions.replaceAll("(\\S+)=(\\S+)", "{type: $1, status: '$2'},"),
                                taints.replaceAll("(\\S+):(\\S+)", "{key: node.kubernetes.io/$1, effect: $2},")),
                Node.class);
    }

    private static Pod pod(String metadata, String spec, String status) {
        return Yaml.model(
                "{metadata: {name: p, uid: u, generation: 1, %s}, spec: {%s}, status: {%s}}"
                        .formatted(metadata, spec, status),
                Pod.class);
    }

    private static String patch(String yaml) {
        return Yaml.json(yaml).toString();
    }

    private static List<String> steps(Plan plan) {
        Stream<String> actions = plan.actions().stream().map(action -> switch (action) {
            case Action.Patch patch -> patch.patch().toString();
            case Action.PatchPart patch -> patch.patch().toString();
            case Action.Delete delete
            when delete.manner().isImmediate() -> "delete " + delete.target().key();
            default -> action.toString();
        });
        return Stream.concat(
                        actions,
                        plan.next() instanceof Next.Wait wait ? Stream.of("wait " + wait.delay()) : Stream.empty())
                .toList();
    }
}
