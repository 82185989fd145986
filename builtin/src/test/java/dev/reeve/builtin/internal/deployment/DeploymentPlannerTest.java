package dev.reeve.builtin.internal.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Unless a row says otherwise, the Deployment is at revision 2 with image b, and wants 8 Pods: at least 6, at most 10. */
class DeploymentPlannerTest {
    private static final DeploymentController CONTROLLER = new DeploymentController();
    private static final String RECREATE = "spec: {strategy: {type: Recreate}}";
    private static final String DELETING = "metadata: {deletionTimestamp: '2030-01-01T11:00:00Z'}";

    static Stream<Arguments> steps() {
        return Stream.of(
                row("the first ReplicaSet starts whole", state(), "start revision 1 at size 8; record revision 1"),
                row(
                        "an edit surges and shrinks at once",
                        state().set("a", 1, 8, 8),
                        "start revision 2 at size 2; scale ReplicaSet a from 8 to 6; record revision 2"),
                row("room is used", state().set("a", 1, 6, 6).set("b", 2, 2, 0), "scale ReplicaSet b from 2 to 4"),
                row("at both bounds it waits", state().set("a", 1, 6, 6).set("b", 2, 4, 0), ""),
                row(
                        "each available Pod frees an old one",
                        state().set("a", 1, 6, 6).set("b", 2, 4, 3),
                        "scale ReplicaSet a from 6 to 3"),
                row(
                        "Pods that are still to be deleted take up room",
                        state().set("a", 1, 6, 6).and("status: {replicas: 8}").set("b", 2, 2, 0),
                        ""),
                row(
                        "a lagging status is not trusted",
                        state().set("a", 1, 6, 6).and("spec: {replicas: 6}").set("b", 2, 2, 2),
                        ""),
                row(
                        "unavailable Pods go before older ones",
                        state().set("a", 0, 6, 6).set("c", 1, 4, 0).set("b", 2, 0, 0),
                        "scale ReplicaSet c from 4 to 0"),
                row(
                        "unavailable old Pods are not all given up",
                        state().set("a", 1, 8, 0).set("b", 2, 2, 0),
                        "scale ReplicaSet a from 8 to 6"),
                row(
                        "an undo gives an old ReplicaSet the next revision",
                        state().set("b", 1, 0, 0).set("a", 2, 8, 8),
                        "scale ReplicaSet b from 0 to 2; scale ReplicaSet a from 8 to 6; record revision 3"),
                row(
                        "scaling comes before an edit",
                        state("spec: {replicas: 3}").set("a", 1, 8, 8),
                        "scale ReplicaSet a from 8 to 3"),
                row(
                        "scaling up keeps proportions",
                        state("spec: {replicas: 12}").set("a", 1, 6, 6).set("b", 2, 4, 0),
                        "scale ReplicaSet b from 4 to 6; scale ReplicaSet a from 6 to 9"),
                row(
                        "of equals, the newer grows first",
                        state("spec: {replicas: 10}").set("a", 1, 5, 5).set("b", 2, 5, 1),
                        "scale ReplicaSet b from 5 to 7; scale ReplicaSet a from 5 to 6"),
                row(
                        "scaling to nothing leaves no surge",
                        state("spec: {replicas: 0}").set("a", 1, 6, 6).set("b", 2, 4, 0),
                        "scale ReplicaSet b from 4 to 0; scale ReplicaSet a from 6 to 0"),
                row(
                        "a size that is right already only gets its record",
                        state("spec: {replicas: 5}").set("b", 2, 5, 5),
                        "bring ReplicaSet b in line with its Deployment"),
                row(
                        "minReadySeconds is passed on",
                        state("spec: {minReadySeconds: 5}").set("b", 2, 8, 8),
                        "bring ReplicaSet b in line with its Deployment"),
                row("a pause holds an edit back", state("spec: {paused: true}").set("a", 1, 8, 8), ""),
                row(
                        "paused, the newest is scaled up from nothing",
                        state("spec: {paused: true}").set("a", 1, 0, 0).set("c", 2, 0, 0),
                        "scale ReplicaSet c from 0 to 8"),
                row(
                        "paused, a sufficient ReplicaSet ends the others",
                        state("spec: {paused: true}").set("a", 1, 2, 2).set("b", 2, 8, 8),
                        "scale ReplicaSet a from 2 to 0"),
                row("Recreate empties first", state(RECREATE).set("a", 1, 8, 8), "scale ReplicaSet a from 8 to 0"),
                row(
                        "Recreate waits for a terminating Pod",
                        state(RECREATE).set("a", 1, 0, 0).pod("Running").and(DELETING),
                        ""),
                row(
                        "Recreate does not wait for a failed Pod",
                        state(RECREATE).set("a", 1, 0, 0).pod("Failed"),
                        "start revision 2 at size 8; record revision 2"),
                row(
                        "the lowest revisions are pruned",
                        state("spec: {revisionHistoryLimit: 1}")
                                .set("c", 1, 0, 0)
                                .set("a", 0, 0, 0)
                                .set("b", 2, 8, 8),
                        "drop revision 0 from the history"),
                row(
                        "nothing is pruned before the end",
                        state("spec: {revisionHistoryLimit: 0}")
                                .set("a", 1, 0, 0)
                                .set("b", 2, 8, 7),
                        ""),
                row(
                        "an orphan is adopted before anything is counted",
                        state().set("b", 2, 8, 8).and("metadata: {ownerReferences: []}"),
                        "adopt ReplicaSet b"),
                row(
                        "a Deployment that is being deleted makes nothing",
                        state(DELETING).set("a", 1, 8, 8),
                        ""));
    }

    @ParameterizedTest
    @MethodSource
    void steps(State state, String expected) {
        Plan plan = state.plan();

        assertThat(String.join("; ", plan.actions().stream().map(Action::why).toList()))
                .isEqualTo(expected);
        assertThat(plan.next() instanceof Next.Again).isEqualTo(!expected.isEmpty());
    }

    static Stream<Arguments> conditions() {
        return Stream.of(
                row(
                        "the deadline runs from the last progress",
                        stuck("ReplicaSetUpdated", 500),
                        "True ReplicaSetUpdated, wait 101"),
                row("it is missed", stuck("ReplicaSetUpdated", 601), "False ProgressDeadlineExceeded, done"),
                row(
                        "progress starts it again",
                        stuck("ProgressDeadlineExceeded", 900).and("status: {readyReplicas: 1}"),
                        "True ReplicaSetUpdated, wait 601"),
                row(
                        "a pause stops it",
                        stuck("ReplicaSetUpdated", 900).edit("spec: {paused: true}"),
                        "Unknown DeploymentPaused, done"),
                row(
                        "a pause does not hide a miss",
                        stuck("ProgressDeadlineExceeded", 900).edit("spec: {paused: true}"),
                        "False ProgressDeadlineExceeded, done"),
                row("resuming starts it again", stuck("DeploymentPaused", 900), "Unknown DeploymentResumed, wait 601"),
                row(
                        "the largest deadline is none",
                        stuck("ReplicaSetUpdated", 900).edit("spec: {progressDeadlineSeconds: 2147483647}"),
                        "absent, done"),
                row(
                        "a rollout ends",
                        state().progressing("ReplicaSetUpdated", 900).set("b", 2, 8, 8),
                        "True NewReplicaSetAvailable, done"),
                row(
                        "losing Pods does not reopen it",
                        state().progressing("NewReplicaSetAvailable", 900).set("b", 2, 8, 1),
                        "True NewReplicaSetAvailable, done"));
    }

    @ParameterizedTest
    @MethodSource
    void conditions(State state, String expected) {
        Plan plan = state.plan();
        state.apply(plan);

        assertThat(plan.actions()).isEmpty();
        assertThat(state.verdict()
                        + (plan.next() instanceof Next.Wait wait
                                ? ", wait " + wait.delay().toSeconds()
                                : ", done"))
                .isEqualTo(expected);
        assertThat(state.plan().status()).as("a second write").isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "8, 25%, 25%, 6, 10",
        "1, 25%, 25%, 1, 2",
        "5, 0, 10%, 4, 5",
        "0, 0, 10%, 0, 0",
        "2, 3, 9, 0, 5",
        "2147483647, 900%, 0, 2147483647, 2147483647"
    })
    void surgeRoundsUpAndUnavailabilityDown(int wanted, String surge, String unavailable, int floor, int ceiling) {
        State state = state("spec: {replicas: %s, strategy: {rollingUpdate: {maxSurge: %s, maxUnavailable: %s}}}"
                .formatted(wanted, surge, unavailable));

        assertThat(Budget.of(state.deployment())).isEqualTo(new Budget(floor, wanted, ceiling));
    }

    @Test
    void aCrashJustAfterTheCreateStillStartsTheDeadline() {
        State state = state().progressing("NewReplicaSetAvailable", 900)
                .set("a", 2, 8, 8)
                .edit("status: {replicas: 8, updatedReplicas: 8, readyReplicas: 8, availableReplicas: 8}");
        state.world.apply(state.plan().actions().getFirst());
        state.apply(state.plan());

        assertThat(state.world.list(Cohort.KIND)).hasSize(2);
        assertThat(state.verdict()).isEqualTo("True FoundNewReplicaSet");
    }

    @Test
    void aRefusedReplicaSetIsReported() {
        State state = state();
        Rollout rollout =
                CONTROLLER.observe(Key.of(state.deployment()), state.world).orElseThrow();
        var outcome = new Outcome(
                state.plan(), List.of(), Optional.of(new KubernetesClientException("exceeded quota")), World.NOW);
        Plan review = CONTROLLER.review(rollout, outcome);
        state.apply(review);

        assertThat(state.verdict()).isEqualTo("False ReplicaSetCreateError");
        assertThat(review.next()).isInstanceOf(Next.Retry.class);
        assertThat(review.notices())
                .singleElement()
                .matches(notice -> notice.message().endsWith("exceeded quota"));
    }

    @Test
    void aLongHistoryLosesItsOldestRevisions() {
        State state = state().set("b", 7, 8, 8)
                .and("metadata: {annotations: {" + Annotations.HISTORY + ": '" + "5,".repeat(999) + "66'}}")
                .set("a", 8, 0, 0);
        state.apply(state.plan());

        assertThat(state.world.list(Cohort.KIND).getLast().getMetadata().getAnnotations())
                .containsEntry(Annotations.REVISION, "9")
                .containsEntry(Annotations.HISTORY, "5,".repeat(998) + "66,7");
    }

    @Test
    void theLongestNameLeavesRoomForTheHash() {
        Deployment deployment = state().deployment()
                .edit()
                .editMetadata()
                .withName("x".repeat(253))
                .endMetadata()
                .build();

        assertThat(Templates.nameFor(deployment)).matches("x{242}-[a-z0-9]{10}");
    }

    private static Arguments row(String sentence, State state, String expected) {
        return argumentSet(sentence, state, expected);
    }

    private static State stuck(String reason, int secondsAgo) {
        return state("status: {replicas: 10, updatedReplicas: 4, readyReplicas: 6, availableReplicas: 6}")
                .progressing(reason, secondsAgo)
                .set("a", 1, 6, 6)
                .set("b", 2, 4, 0);
    }

    private static State state() {
        return new State();
    }

    private static State state(String patch) {
        return new State().edit(patch);
    }

    static final class State {
        private final World world = new World();
        private String last;
        private int age = 1000;

        State() {
            world.put(Yaml.model("""
                    metadata: {name: web, namespace: shop, uid: web, generation: 1, annotations: {%s: '2'}}
                    spec:
                      {replicas: 8, progressDeadlineSeconds: 600, selector: {matchLabels: {app: web}},
                       strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%%, maxUnavailable: 25%%}},
                       template: {metadata: {labels: {app: web}}, spec: {containers: [{image: b}]}}}
                    """.formatted(Annotations.REVISION), Deployment.class));
        }

        /** A ReplicaSet that is named after its image, and is younger than those before it. */
        State set(String image, int revision, int size, int available) {
            last = image;
            world.put(Yaml.model(
                    """
                    metadata:
                      {name: %s, namespace: shop, uid: %1$s, generation: 1, creationTimestamp: '%s', labels: {app: web},
                       ownerReferences: [{uid: web, controller: true}], annotations: {%s: '%s', %s: '8', %s: '10'}}
                    spec: {replicas: %s, template: {metadata: {labels: {app: web, pod-template-hash: %1$s}}, spec: {containers: [{image: %1$s}]}}}
                    status: {observedGeneration: 1, replicas: %7$s, readyReplicas: %8$s, availableReplicas: %8$s}
                    """.formatted(
                                    image,
                                    World.NOW.minusSeconds(age--),
                                    Annotations.REVISION,
                                    revision,
                                    Annotations.DESIRED,
                                    Annotations.MAX,
                                    size,
                                    available),
                    ReplicaSet.class));
            return this;
        }

        State pod(String phase) {
            world.put(Yaml.model("""
                    metadata: {name: pod, namespace: shop, generation: 1, ownerReferences: [{uid: %s, controller: true}]}
                    status: {phase: %s}
                    """.formatted(last, phase), Pod.class));
            last = "pod";
            return this;
        }

        /** Patches the object that was added last. */
        State and(String patch) {
            world.patch(last, Yaml.json(patch));
            return this;
        }

        State edit(String patch) {
            world.patch("web", Yaml.json(patch));
            return this;
        }

        State progressing(String reason, int secondsAgo) {
            return edit("status: {conditions: [{type: Progressing, status: '%s', reason: %s, lastUpdateTime: '%s'}]}"
                    .formatted(
                            reason.endsWith("Exceeded") ? "False" : "True",
                            reason,
                            World.NOW.minusSeconds(secondsAgo)));
        }

        Deployment deployment() {
            return world.list(Rollout.KIND).getFirst();
        }

        Plan plan() {
            return world.plan(CONTROLLER, deployment());
        }

        void apply(Plan plan) {
            plan.actions().forEach(world::apply);
            plan.status().ifPresent(status -> world.patch("web", Trees.object().set("status", status)));
        }

        String verdict() {
            return new ConditionList(deployment().getStatus().getConditions(), World.NOW)
                    .get("Progressing")
                    .map(condition -> condition.getStatus() + " " + condition.getReason())
                    .orElse("absent");
        }
    }
}
