package dev.reeve.builtin.internal.job;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.PodEvents;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobCondition;
import io.fabric8.kubernetes.api.model.batch.v1.JobStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Puts the writes for a Job in an order that is safe to interrupt: note the outcomes and the {@link Verdict}, release
 * those Pods, see to the {@link Staffing}, and count.
 */
final class JobPlanner {
    record Snapshot(Job job, Family<Pod> family, Instant now) {}

    private static final Duration RETRY_BEFORE_DEADLINE = Duration.ofSeconds(10);

    private final Job job;
    private final List<Pod> pods;
    private final Instant now;
    private final Ledger ledger;
    private final Optional<Verdict> verdict;

    /** Whether it has no verdict and is not being deleted. */
    private final boolean goesOn;

    /** The Pods whose tracking ends with this plan, other than the surplus. */
    private final List<Pod> released;

    private final Staffing staffing;

    private JobPlanner(Snapshot snapshot) {
        job = snapshot.job();
        pods = snapshot.family().members();
        now = snapshot.now();
        ledger = new Ledger(job, pods);
        verdict = Verdict.of(job, pods, ledger, now);
        goesOn = verdict.isEmpty() && !Owners.isDeleting(job);
        released = (goesOn ? ledger.ended() : ledger.tracked().stream())
                .limit(Staffing.BATCH)
                .toList();
        Set<String> noted = Ledger.uids(released.stream());
        staffing = goesOn
                ? Staffing.of(job, pods, ledger, now)
                : Staffing.stopping(pods.stream()
                        .filter(pod -> verdict.isPresent() && Pods.isActive(pod))
                        .filter(pod -> !Tracking.isOn(pod) || noted.contains(Ledger.uid(pod))));
    }

    static Plan plan(Snapshot snapshot) {
        Family<Pod> family = snapshot.family();
        List<Action> claims = family.claims().stream()
                .map(claim -> Tracking.during(claim, family.orphans()))
                .toList();
        return claims.isEmpty() ? new JobPlanner(snapshot).writes() : Plan.of(new Next.Again(), claims);
    }

    /** Names the Pods in Events. If one was refused, as by a quota, the status still has to be written. */
    static Plan review(Snapshot snapshot, Outcome outcome) {
        List<Action> actions = outcome.plan().actions();
        List<Notice> notices = new ArrayList<>();
        int created = 0;
        int done = outcome.results().size();
        for (int i = 0; i < done; i++) {
            if (actions.get(i) instanceof Action.Create) {
                created++;
                notices.add(PodEvents.created(outcome.results().get(i)));
            } else if (actions.get(i) instanceof Action.Delete delete) {
                notices.add(PodEvents.deleted(delete));
            }
        }
        Plan sequel = outcome.failure().isPresent() && actions.get(done) instanceof Action.Create
                ? new JobPlanner(snapshot)
                        .afterRefusal(created, outcome.failure().get())
                : outcome.usualSequel();
        notices.addAll(sequel.notices());
        return new Plan(sequel.actions(), sequel.status(), notices, sequel.next());
    }

    private Plan writes() {
        List<Action> actions = new ArrayList<>();
        JobStatus opening = opening();
        write(Jobs.status(job), opening, "note how Pods ended").ifPresent(actions::add);
        released.forEach(pod -> actions.add(Tracking.stop(pod)));
        for (Pod pod : staffing.surplus()) {
            // The other way round, the deletion would be taken for a failure.
            if (goesOn && Tracking.isOn(pod)) {
                actions.add(Tracking.stop(pod));
            }
            actions.add(new Action.Delete(
                    Target.of(Pods.KIND, pod), "stop Pod " + pod.getMetadata().getName()));
        }
        if (goesOn) {
            // A plan that was cut off between those two writes leaves a Pod that the Job may have come to need again.
            remaining().filter(pod -> !Tracking.isOn(pod)).forEach(pod -> actions.add(Tracking.start(pod)));
        }
        staffing.wanted()
                .forEach(pod -> actions.add(new Action.Create(
                        Pods.KIND, pod, "start a Pod " + pod.getMetadata().getGenerateName() + "*")));
        write(opening, closing(staffing.wanted().size()), "update the status").ifPresent(actions::add);
        return new Plan(actions, Optional.empty(), notices(), next());
    }

    private Plan afterRefusal(int created, RuntimeException refusal) {
        Notice warning = PodEvents.notCreated(String.valueOf(refusal.getMessage()));
        // The engine's backoff grows to minutes, and would sleep through the deadline.
        Next next = Jobs.deadline(job, now).isPresent()
                ? new Next.Wait(RETRY_BEFORE_DEADLINE, warning.message())
                : new Next.Retry(warning.message());
        List<Action> actions =
                write(opening(), closing(created), "update the status").stream().toList();
        return new Plan(actions, Optional.empty(), notices(), next).withNotice(warning);
    }

    /** The status that must be stored before the Pods that are its evidence are touched. */
    private JobStatus opening() {
        boolean actsOnNewVerdict = !staffing.surplus().isEmpty() && !verdict.equals(Verdict.announced(job));
        if (released.isEmpty() && !actsOnNewVerdict) {
            return Jobs.status(job);
        }
        return status(false, pods.stream().filter(Pods::isActive).toList(), 0, 0);
    }

    private JobStatus closing(int created) {
        JobStatus status =
                status(true, remaining().toList(), created, staffing.surplus().size());
        finalVerdict().ifPresent(end -> {
            set(status, end.finalCondition(), "True", end.reason(), end.message());
            if (end.isSuccess()) {
                // The API server refuses an end before the start, which another manager's clock may have stamped.
                Instant start = Instant.parse(status.getStartTime());
                status.setCompletionTime(start.isAfter(now) ? status.getStartTime() : stamp());
            }
        });
        return status;
    }

    private JobStatus status(boolean areReleased, List<Pod> active, int created, int stopped) {
        boolean isFailing = verdict.filter(end -> !end.isSuccess()).isPresent();
        JobStatus status = ledger.entering(released, isFailing, areReleased);
        status.setActive(Stored.count(active.size() + created));
        status.setReady((int) active.stream().filter(Pods::isReady).count());
        status.setTerminating((int) pods.stream().filter(JobPods::isTerminating).count() + stopped);
        if (status.getStartTime() == null && (!Jobs.isSuspended(job) || verdict.isPresent())) {
            status.setStartTime(stamp());
        }
        if (isSuspending()) {
            set(status, "Suspended", "True", "JobSuspended", "Job suspended");
        } else if (isResuming()) {
            set(status, "Suspended", "False", "JobResumed", "Job resumed");
            status.setStartTime(stamp());
        }
        verdict.filter(_ -> Verdict.announced(job).isEmpty())
                .ifPresent(end -> set(status, end.announcingCondition(), "True", end.reason(), end.message()));
        return status;
    }

    private List<Notice> notices() {
        if (isSuspending()) {
            return List.of(Notice.normal("Suspended", "Job suspended"));
        }
        List<Notice> notices = new ArrayList<>();
        if (isResuming()) {
            notices.add(Notice.normal("Resumed", "Job resumed"));
        }
        finalVerdict().map(this::ending).ifPresent(notices::addAll);
        return notices;
    }

    private List<Notice> ending(Verdict end) {
        if (!end.isSuccess()) {
            return List.of(Notice.warning(end.reason(), end.message()));
        }
        Notice completed = Notice.normal("Completed", "Job completed");
        Integer completions = job.getSpec().getCompletions();
        return completions != null && ledger.succeeded() > completions
                ? List.of(
                        Notice.warning("TooManySucceededPods", "More Pods succeeded than spec.completions asks for"),
                        completed)
                : List.of(completed);
    }

    private Next next() {
        boolean replacesHeldPod =
                JobPods.indexes(job, staffing.wanted().stream()).anyMatch(ledger.awaitingRetry()::containsKey);
        // A terminating Pod may vanish with its finalizer, and a key's own write does not wake it.
        if (released.stream().anyMatch(JobPods::isTerminating)
                || !staffing.surplus().isEmpty()
                || replacesHeldPod
                || (finalVerdict().isEmpty()
                        && Math.max(released.size(), staffing.wanted().size()) == Staffing.BATCH)) {
            return new Next.Again();
        }
        Optional<Instant> deadline = Jobs.deadline(job, now).filter(_ -> goesOn);
        return staffing.retryAt()
                .filter(retry -> retry.isBefore(deadline.orElse(Instant.MAX)))
                .map(retry -> until(retry, "backing off after a failed Pod"))
                .or(() -> deadline.map(due -> until(due, "the Job may run until its deadline")))
                .orElseGet(Next.Done::new);
    }

    private Optional<Verdict> finalVerdict() {
        return verdict.filter(_ -> pods.stream().allMatch(Pods::isFinished)
                && released.size() == ledger.tracked().size());
    }

    private Stream<Pod> remaining() {
        Set<String> stopped = Ledger.uids(staffing.surplus().stream());
        return pods.stream().filter(pod -> Pods.isActive(pod) && !stopped.contains(Ledger.uid(pod)));
    }

    private boolean isSuspending() {
        return goesOn
                && Jobs.isSuspended(job)
                && Jobs.condition(job, "Suspended").isEmpty();
    }

    /** With a verdict too: a crash may have come between starting the Pods and saying so. */
    private boolean isResuming() {
        return !Owners.isDeleting(job) && Jobs.isResuming(job);
    }

    private void set(JobStatus status, String type, String value, String reason, String message) {
        status.setConditions(Stream.concat(
                        status.getConditions().stream()
                                .filter(other -> !other.getType().equals(type)),
                        Stream.of(new JobCondition(stamp(), stamp(), message, reason, value, type)))
                .toList());
    }

    /** With a precondition, since a count that was built on an old status would be wrong. */
    private Optional<Action> write(JobStatus from, JobStatus to, String why) {
        ObjectNode patch = Trees.patch(from, to);
        return patch.isEmpty() ? Optional.empty() : Optional.of(Writes.status(Target.of(Jobs.KIND, job), patch, why));
    }

    private Next until(Instant time, String reason) {
        return new Next.Wait(Duration.between(now, time), reason);
    }

    private String stamp() {
        return Stored.time(now);
    }
}
