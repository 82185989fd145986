package dev.reeve.builtin.internal.job;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodStatus;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Plays Jobs in a model of the API server, under a manager that is killed after any of its writes. */
class InterruptedPlansTest {
    @Property(tries = 150, seed = "34", shrinking = ShrinkingMode.OFF)
    void everyPodIsCountedOnce(@ForAll long seed) {
        var random = new Random(seed);
        var world = new World(random);
        // Half of the games stop after every single write.
        int longestPlan = random.nextBoolean() ? 1 : 6;
        for (int turn = 0; turn < 1000 && Jobs.ending(world.job).isEmpty(); turn++) {
            world.pass(1 + random.nextInt(longestPlan));
            if (turn < 30) {
                world.disturb();
            } else {
                world.calmDown();
            }
        }

        var status = world.job.getStatus();
        int succeeded = requireNonNullElse(status.getSucceeded(), 0);
        int failed = requireNonNullElse(status.getFailed(), 0);
        assertThat(Jobs.ending(world.job)).isPresent();
        assertThat(world.pods.values()).allMatch(pod -> Pods.isFinished(pod) && !Tracking.isOn(pod));
        assertThat(succeeded + failed).isEqualTo(world.created - world.excused.size());
        assertThat(succeeded).isEqualTo(world.successes);
        if (Jobs.condition(world.job, "Complete").isPresent()) {
            assertThat(succeeded).isEqualTo(world.job.getSpec().getCompletions());
        }
    }

    private static final class World {
        final Random random;
        final Map<String, Pod> pods = new TreeMap<>();

        /** The Pods that a Job which was not failing let go of while they ran. They count as nothing. */
        final Set<String> excused = new HashSet<>();

        Job job;
        Instant now = JobCase.NOW;
        int created;
        int successes;

        World(Random random) {
            this.random = random;
            job = JobCase.job("spec: {completions: %d, parallelism: %d, backoffLimit: %d, podReplacementPolicy: %s, %s}"
                    .formatted(
                            1 + random.nextInt(6),
                            1 + random.nextInt(4),
                            pick(List.of(1, 3, 100)),
                            pick(List.of("Failed", "TerminatingOrFailed")),
                            pick(List.of(
                                    "completionMode: NonIndexed",
                                    "completionMode: Indexed",
                                    "completionMode: Indexed, backoffLimitPerIndex: 1"))));
        }

        void pass(int writes) {
            now = now.plusSeconds(60);
            Plan plan = plan();
            plan.actions().stream().limit(writes).forEach(this::apply);
            if (plan.actions().size() <= writes
                    && !(plan.next() instanceof Next.Again)
                    && Jobs.ending(job).isEmpty()) {
                assertThat(plan().actions())
                        .as("work left for which nothing wakes the Job")
                        .isEmpty();
            }
        }

        void disturb() {
            int event = random.nextInt(12);
            if (event == 0) {
                job.getSpec().setSuspend(!Jobs.isSuspended(job));
            } else if (event == 1) {
                job.getSpec().setParallelism(1 + random.nextInt(4));
            } else if (!pods.isEmpty()) {
                Pod pod = pick(List.copyOf(pods.values()));
                if (event == 2) {
                    delete(pod);
                } else {
                    end(pod, event > 6);
                }
            }
        }

        void calmDown() {
            job.getSpec().setSuspend(false);
            List.copyOf(pods.values()).forEach(pod -> end(pod, true));
        }

        private Plan plan() {
            return JobPlanner.plan(JobCase.snapshot(job, List.copyOf(pods.values()), List.of(), now));
        }

        private void apply(Action action) {
            switch (action) {
                case Action.PatchPart write -> {
                    int failed = requireNonNullElse(job.getStatus().getFailed(), 0);
                    job = JobCase.patched(job, write.patch(), Job.class);
                    assertThat(requireNonNullElse(job.getStatus().getFailed(), 0))
                            .isGreaterThanOrEqualTo(failed);
                    assertThat(requireNonNullElse(job.getStatus().getSucceeded(), 0))
                            .isLessThanOrEqualTo(successes);
                }
                case Action.Patch write -> {
                    Pod pod = JobCase.patched(pods.get(write.target().uid()), write.patch(), Pod.class);
                    if (Tracking.isOn(pod)) {
                        excused.remove(Ledger.uid(pod));
                    } else if (Pods.isActive(pod)
                            && Jobs.condition(job, "FailureTarget").isEmpty()) {
                        excused.add(Ledger.uid(pod));
                    }
                    store(pod);
                }
                case Action.Delete write -> delete(pods.get(write.target().uid()));
                case Action.Create write -> create((Pod) write.object());
                default -> throw new AssertionError(action);
            }
        }

        private void create(Pod pod) {
            String name = "pod-" + ++created;
            pod.getMetadata().setName(name);
            pod.getMetadata().setUid(name);
            pod.getMetadata().setCreationTimestamp(now.toString());
            pod.setStatus(new PodStatus());
            store(pod);
            List<Pod> active = pods.values().stream().filter(Pods::isActive).toList();
            assertThat(active.size())
                    .isLessThanOrEqualTo(job.getSpec().getParallelism())
                    .isLessThanOrEqualTo(job.getSpec().getCompletions() - successes);
            assertThat(JobPods.indexes(job, active.stream())).doesNotHaveDuplicates();
        }

        private void delete(Pod pod) {
            pod.getMetadata().setDeletionTimestamp(now.toString());
            pod.getMetadata().setDeletionGracePeriodSeconds(pick(List.of(0L, 30L)));
            store(pod);
        }

        /** A Pod that is being stopped, or that a failing Job has written off, does not get to succeed. */
        private void end(Pod pod, boolean succeeds) {
            boolean isWrittenOff = !Tracking.isOn(pod)
                    || job.getStatus().getUncountedTerminatedPods().getFailed().contains(Ledger.uid(pod));
            if (!Pods.isFinished(pod)) {
                boolean isSuccess = succeeds && Pods.isActive(pod) && !isWrittenOff;
                pod.getStatus().setPhase(isSuccess ? "Succeeded" : "Failed");
                successes += isSuccess ? 1 : 0;
                store(pod);
            }
        }

        private void store(Pod pod) {
            pods.put(Ledger.uid(pod), pod);
            if (Owners.isDeleting(pod)
                    && !Tracking.isOn(pod)
                    && (Pods.isFinished(pod) || pod.getMetadata().getDeletionGracePeriodSeconds() == 0)) {
                pods.remove(Ledger.uid(pod));
            }
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
