package dev.reeve.builtin.internal.cronjob;

import static java.util.Comparator.comparing;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.builtin.internal.job.Jobs;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.ObjectReference;
import io.fabric8.kubernetes.api.model.batch.v1.CronJob;
import io.fabric8.kubernetes.api.model.batch.v1.CronJobStatus;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * Records what a CronJob's Jobs have done, trims its history, and starts the newest run that is due. A new Job enters
 * the status on the next look, so a crash after the create is no special case.
 */
final class CronJobPlanner {
    /** @param jobs those that it controls or lists as active, and others that are named like its runs */
    record Snapshot(CronJob cronJob, List<Job> jobs, ZoneId localZone, Instant now) {
        Snapshot {
            jobs = List.copyOf(jobs);
        }
    }

    private static final int MANY_MISSED = 100;

    private final Snapshot snapshot;
    private final CronJob cronJob;
    private final List<Job> children;
    private final List<Action> actions = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();

    /** As the actions so far leave it. */
    private CronJobStatus status;

    private CronJobPlanner(Snapshot snapshot) {
        this.snapshot = snapshot;
        cronJob = snapshot.cronJob();
        children = snapshot.jobs().stream()
                .filter(job -> Owners.controls(cronJob, job))
                .toList();
        status = Runs.status(cronJob);
    }

    static Plan plan(Snapshot snapshot) {
        var planner = new CronJobPlanner(snapshot);
        var spec = snapshot.cronJob().getSpec();
        // The status comes first: a Job that is trimmed may be the only other proof that its run took place.
        planner.write(planner.observedStatus(), "record the state of its Jobs");
        planner.trim("Complete", spec.getSuccessfulJobsHistoryLimit());
        planner.trim("Failed", spec.getFailedJobsHistoryLimit());
        Next next = Owners.isDeleting(snapshot.cronJob()) || Boolean.TRUE.equals(spec.getSuspend())
                ? new Next.Done()
                : planner.readSchedule();
        return new Plan(planner.actions, Optional.empty(), planner.notices, next);
    }

    private CronJobStatus observedStatus() {
        var observed = status.edit()
                .withActive(
                        status.getActive().stream().filter(this::isStillActive).toList());
        for (Job job : children) {
            boolean isListed = status.getActive().stream().anyMatch(active -> Runs.refersTo(active, job));
            boolean isRunning = Jobs.ending(job).isEmpty() && !Owners.isDeleting(job);
            Optional<Instant> unrecorded =
                    Runs.timeOf(cronJob, job).filter(time -> isLater(time, status.getLastScheduleTime()));
            unrecorded
                    .filter(time -> isLater(time, observed.getLastScheduleTime()))
                    .ifPresent(time -> observed.withLastScheduleTime(time.toString()));
            if (isRunning && !isListed) {
                if (unrecorded.isPresent()) {
                    observed.addToActive(Runs.reference(job));
                } else {
                    notices.add(Notice.warning("UnexpectedJob", "Job " + name(job) + " was not started on schedule"));
                }
            }
            String completed = Jobs.status(job).getCompletionTime();
            if (completed != null && isLater(Instant.parse(completed), observed.getLastSuccessfulTime())) {
                observed.withLastSuccessfulTime(completed);
            }
        }
        return observed.build();
    }

    private boolean isStillActive(ObjectReference active) {
        Optional<Job> job = jobOf(active);
        if (job.isEmpty()) {
            notices.add(Notice.normal("MissingJob", "Active job went missing: " + active.getName()));
        }
        job.flatMap(Jobs::ending)
                .ifPresent(end -> notices.add(Notice.normal(
                        "SawCompletedJob",
                        "Saw completed job: " + active.getName() + ", condition: " + end.getType())));
        return job.isPresent() && job.flatMap(Jobs::ending).isEmpty();
    }

    private void trim(String ending, @Nullable Integer limit) {
        children.stream()
                .filter(job -> Jobs.ending(job)
                        .filter(end -> end.getType().equals(ending))
                        .isPresent())
                .sorted(comparing((Job job) -> Jobs.startTime(job).orElse(Instant.MAX))
                        .thenComparing(CronJobPlanner::name)
                        .reversed())
                .skip(limit == null ? Long.MAX_VALUE : limit)
                .forEach(job -> delete(job, "drop Job " + name(job) + " from the history"));
    }

    private Next readSchedule() {
        var spec = cronJob.getSpec();
        Optional<ZoneId> zone;
        Schedule schedule;
        try {
            zone = Optional.ofNullable(spec.getTimeZone()).map(Schedule::zone);
            schedule = Schedule.parse(spec.getSchedule(), zone.orElse(snapshot.localZone()));
        } catch (DateTimeException e) {
            return stall("UnknownTimeZone", e.getMessage() + "; set spec.timeZone to a zone such as Europe/Paris");
        } catch (IllegalArgumentException e) {
            return stall(
                    "UnparseableSchedule", "Correct spec.schedule \"" + spec.getSchedule() + "\": " + e.getMessage());
        }
        if (Schedule.namesZone(spec.getSchedule())) {
            notices.add(
                    Notice.warning("UnsupportedSchedule", "Move the time zone from spec.schedule to spec.timeZone"));
        }
        return follow(schedule, zone.orElse(ZoneOffset.UTC));
    }

    private Next follow(Schedule schedule, ZoneId annotationZone) {
        Instant now = snapshot.now();
        Instant lastRun = Instant.parse(Optional.ofNullable(status.getLastScheduleTime())
                .orElse(cronJob.getMetadata().getCreationTimestamp()));
        Long deadline = cronJob.getSpec().getStartingDeadlineSeconds();
        List<Instant> due = schedule.due(lastRun, now)
                .takeWhile(
                        time -> deadline == null || Duration.between(time, now).toSeconds() < deadline)
                .limit(MANY_MISSED + 1)
                .toList();
        schedule.due(lastRun, now)
                .findFirst()
                .filter(_ -> due.isEmpty())
                .ifPresent(time -> notices.add(Notice.warning(
                        "MissSchedule", "The run at " + time + " is past spec.startingDeadlineSeconds")));
        if (due.size() > MANY_MISSED) {
            notices.add(Notice.warning(
                    "TooManyMissedTimes",
                    "Over " + MANY_MISSED + " runs were missed, and only the last is made up; check the clock, or set"
                            + " spec.startingDeadlineSeconds"));
        }
        if (!due.isEmpty() && makeWayFor(Runs.name(cronJob, due.getFirst()))) {
            Job job = Runs.job(cronJob, due.getFirst().atZone(annotationZone));
            actions.add(new Action.Create(Jobs.KIND, job, "start Job " + name(job)));
            notices.add(Notice.normal("SuccessfulCreate", "Created job " + name(job)));
            return new Next.Again();
        }
        return schedule.next(lastRun, now)
                .<Next>map(time -> new Next.Wait(Duration.between(now, time), "the next run is at " + time))
                .orElseGet(() -> stall("InvalidSchedule", "Correct spec.schedule: it names a date that never comes"));
    }

    /** Applies the concurrency policy, and says whether the run may start. */
    private boolean makeWayFor(String name) {
        Optional<Job> namesake =
                snapshot.jobs().stream().filter(job -> name(job).equals(name)).findFirst();
        if (namesake.isPresent()) {
            if (!Owners.controls(cronJob, namesake.get())) {
                notices.add(Notice.warning(
                        "FailedCreate", "Job " + name + " is not this CronJob's; delete it to let the run start"));
            }
            return false;
        }
        String policy = cronJob.getSpec().getConcurrencyPolicy();
        if ("Forbid".equals(policy) && !status.getActive().isEmpty()) {
            notices.add(
                    Notice.normal("JobAlreadyActive", "A run is due, but the policy is Forbid and a Job is active"));
            return false;
        }
        if ("Replace".equals(policy)) {
            status.getActive().stream()
                    .flatMap(active -> jobOf(active).stream())
                    .forEach(job -> delete(job, "replace Job " + name(job)));
            write(status.edit().withActive(List.of()).build(), "record that no Job is active");
        }
        return true;
    }

    private void delete(Job job, String why) {
        if (!Owners.isDeleting(job)) {
            actions.add(new Action.Delete(Target.of(Jobs.KIND, job), why));
            notices.add(Notice.normal("SuccessfulDelete", "Deleted job " + name(job)));
        }
    }

    private void write(CronJobStatus wanted, String why) {
        ObjectNode patch = Trees.patch(status, wanted);
        if (!patch.isEmpty()) {
            actions.add(Writes.status(Target.of(Runs.CRON_JOB, cronJob), patch, why));
        }
        status = wanted;
    }

    private Next stall(String reason, String message) {
        notices.add(Notice.warning(reason, message));
        return new Next.Stalled(message);
    }

    private Optional<Job> jobOf(ObjectReference active) {
        return snapshot.jobs().stream()
                .filter(job -> Runs.refersTo(active, job))
                .findFirst();
    }

    private static boolean isLater(Instant time, @Nullable String recorded) {
        return recorded == null || time.isAfter(Instant.parse(recorded));
    }

    private static String name(Job job) {
        return job.getMetadata().getName();
    }
}
