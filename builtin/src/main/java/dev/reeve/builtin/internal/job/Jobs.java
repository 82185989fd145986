package dev.reeve.builtin.internal.job;

import static java.util.Objects.requireNonNullElse;

import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobCondition;
import io.fabric8.kubernetes.api.model.batch.v1.JobStatus;
import java.time.Instant;
import java.util.Optional;

/** Facts about a Job. */
public final class Jobs {
    public static final Kind<Job> KIND = Kind.of(Job.class);

    private Jobs() {}

    public static JobStatus status(Job job) {
        return requireNonNullElse(job.getStatus(), new JobStatus());
    }

    /** The condition {@code Complete} or {@code Failed}, once the Job has one. */
    public static Optional<JobCondition> ending(Job job) {
        return condition(job, "Complete").or(() -> condition(job, "Failed"));
    }

    public static Optional<Instant> startTime(Job job) {
        return Optional.ofNullable(status(job).getStartTime()).map(Instant::parse);
    }

    /** The condition of that type, if it is true. */
    static Optional<JobCondition> condition(Job job, String type) {
        return status(job).getConditions().stream()
                .filter(each -> each.getType().equals(type) && each.getStatus().equals("True"))
                .findFirst();
    }

    static boolean isManagedElsewhere(Job job) {
        String manager = job.getSpec().getManagedBy();
        return manager != null && !manager.equals("kubernetes.io/job-controller");
    }

    static boolean isIndexed(Job job) {
        return "Indexed".equals(job.getSpec().getCompletionMode());
    }

    static boolean hasLimitPerIndex(Job job) {
        return job.getSpec().getBackoffLimitPerIndex() != null;
    }

    static boolean isSuspended(Job job) {
        return Boolean.TRUE.equals(job.getSpec().getSuspend());
    }

    /** Whether it has been told to resume, and its status does not say so yet. */
    static boolean isResuming(Job job) {
        return !isSuspended(job) && condition(job, "Suspended").isPresent();
    }

    /** Whether a Pod that is being deleted keeps its place until it has stopped. */
    static boolean awaitsTermination(Job job) {
        return "Failed".equals(job.getSpec().getPodReplacementPolicy())
                || job.getSpec().getPodFailurePolicy() != null;
    }

    /** When its time runs out. The clock stands still during a suspension, and starts over after it. */
    static Optional<Instant> deadline(Job job, Instant now) {
        Instant start = startTime(job).filter(_ -> !isResuming(job)).orElse(now);
        return Optional.ofNullable(job.getSpec().getActiveDeadlineSeconds())
                .filter(_ -> !isSuspended(job))
                // The field is an int64, which can pass the end of Instant's range. 68 years are as good.
                .map(seconds -> start.plusSeconds(Math.min(seconds, Integer.MAX_VALUE)));
    }
}
