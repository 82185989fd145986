package dev.reeve.builtin.internal.cronjob;

import static java.time.format.DateTimeFormatter.ISO_OFFSET_DATE_TIME;
import static java.util.Objects.requireNonNullElse;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.job.Jobs;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ObjectReference;
import io.fabric8.kubernetes.api.model.ObjectReferenceBuilder;
import io.fabric8.kubernetes.api.model.batch.v1.CronJob;
import io.fabric8.kubernetes.api.model.batch.v1.CronJobStatus;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobBuilder;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** How a CronJob and the Jobs of its runs name each other. */
final class Runs {
    static final Kind<CronJob> CRON_JOB = Kind.of(CronJob.class);

    private static final String SCHEDULED = "batch.kubernetes.io/cronjob-scheduled-timestamp";

    private Runs() {}

    static CronJobStatus status(CronJob cronJob) {
        return requireNonNullElse(cronJob.getStatus(), new CronJobStatus());
    }

    static String name(CronJob cronJob, Instant time) {
        return cronJob.getMetadata().getName() + "-" + time.getEpochSecond() / 60;
    }

    static Job job(CronJob cronJob, ZonedDateTime time) {
        var template = cronJob.getSpec().getJobTemplate();
        ObjectMeta metadata = requireNonNullElse(template.getMetadata(), new ObjectMeta());
        return new JobBuilder()
                .withNewMetadata()
                .withNamespace(cronJob.getMetadata().getNamespace())
                .withName(name(cronJob, time.toInstant()))
                .withLabels(metadata.getLabels())
                .withAnnotations(metadata.getAnnotations())
                .addToAnnotations(SCHEDULED, ISO_OFFSET_DATE_TIME.format(time))
                .withOwnerReferences(Owners.controlledBy(CRON_JOB, cronJob))
                .endMetadata()
                .withSpec(template.getSpec())
                .build();
    }

    /** The time that the Job was started for. Empty for one that was made by hand. */
    static Optional<Instant> timeOf(CronJob cronJob, Job job) {
        try {
            return Optional.ofNullable(job.getMetadata().getAnnotations().get(SCHEDULED))
                    .map(Instant::parse)
                    .filter(time -> name(cronJob, time).equals(job.getMetadata().getName()));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    static boolean refersTo(ObjectReference reference, Job job) {
        return job.getMetadata().getUid().equals(reference.getUid());
    }

    static ObjectReference reference(Job job) {
        return new ObjectReferenceBuilder()
                .withApiVersion(Jobs.KIND.apiVersion())
                .withKind(Jobs.KIND.name())
                .withNamespace(job.getMetadata().getNamespace())
                .withName(job.getMetadata().getName())
                .withUid(job.getMetadata().getUid())
                .withResourceVersion(job.getMetadata().getResourceVersion())
                .build();
    }
}
