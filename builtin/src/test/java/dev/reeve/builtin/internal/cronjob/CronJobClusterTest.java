package dev.reeve.builtin.internal.cronjob;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.ObjectReference;
import io.fabric8.kubernetes.api.model.batch.v1.CronJob;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CronJobClusterTest extends ClusterTest {
    private static final ZoneId NEW_YORK = ZoneId.of("America/New_York");

    @Override
    protected List<Controller<?>> controllers() {
        return CronJobControllers.all(ZoneId.systemDefault());
    }

    /** With {@code -Dpeer}, this compares {@link Schedule} with kube-controller-manager's reading. */
    @ParameterizedTest
    @Execution(CONCURRENT)
    @ValueSource(
            strings = {
                "30 1 1-7 11 *",
                "30 1 1 11 *",
                "30 2 8 3 *",
                "0 0 13 jun 5",
                "0 0 */10 7 1",
                "0 0 */1 7 1",
                "0 0 1-31 7 1",
                "? 3/7 ? FEB SUN-TUE",
                "*/90 5 29 2 *",
                "@weekly",
                "@every 1000h30m"
            })
    void makesUpTheLastRunThatWasMissed(String schedule) {
        // The last but one, as kube-controller-manager can overlook a run of an uneven schedule after a longer gap.
        Instant lastRun = Schedule.parse(schedule, NEW_YORK)
                .due(Instant.EPOCH, Instant.now())
                .skip(1)
                .findFirst()
                .orElseThrow();
        CronJob cronJob = missing("schedule: '" + schedule + "', timeZone: America/New_York", lastRun);

        eventually(() -> {
            Instant due = Schedule.parse(schedule, NEW_YORK)
                    .due(lastRun, Instant.now())
                    .findFirst()
                    .orElseThrow();
            assertThat(now(cronJob).getStatus().getLastScheduleTime()).isEqualTo(due.toString());
            assertThat(jobs(cronJob).getLast().getMetadata().getAnnotations())
                    .containsAllEntriesOf(Runs.job(cronJob, due.atZone(NEW_YORK))
                            .getMetadata()
                            .getAnnotations());
            assertThat(active(cronJob)).endsWith(Runs.name(cronJob, due));
        });
    }

    @Test
    @Execution(CONCURRENT)
    void forbidsThenReplacesAndTrimsItsHistory() {
        // Half a day away, so that no run falls due of itself.
        Instant last = Instant.now().minus(Duration.ofHours(12)).truncatedTo(ChronoUnit.HOURS);
        int hour = last.atZone(ZoneOffset.UTC).getHour();
        CronJob cronJob = missing(
                "schedule: '0 " + hour + " * * *', timeZone: Etc/UTC, concurrencyPolicy: Forbid",
                last.minus(Duration.ofDays(3)));
        eventually(() -> assertThat(active(cronJob)).containsExactly(Runs.name(cronJob, last)));

        patch(cronJob, "spec: {schedule: '1 " + hour + " * * *'}");
        // kube-controller-manager does not look for missed runs on a change of the schedule itself.
        patch(cronJob, "metadata: {labels: {edited: again}}");
        hasEvent(cronJob, "JobAlreadyActive");
        assertThat(jobs(cronJob)).hasSize(1);

        patch(cronJob, "spec: {concurrencyPolicy: Replace, successfulJobsHistoryLimit: 0}");
        eventually(() -> assertThat(active(cronJob)).containsExactly(Runs.name(cronJob, last.plusSeconds(60))));
        assertThat(jobs(cronJob)).hasSize(1);

        patchStatus(jobs(cronJob).getFirst(), """
                {startTime: '%1$s', completionTime: '%1$s',
                 conditions: [{type: SuccessCriteriaMet, status: 'True'}, {type: Complete, status: 'True'}]}
                """.formatted(last));
        eventually(() -> {
            assertThat(jobs(cronJob)).isEmpty();
            assertThat(active(cronJob)).isEmpty();
            assertThat(now(cronJob).getStatus().getLastSuccessfulTime()).isEqualTo(last.toString());
        });
    }

    private CronJob missing(String spec, Instant lastRun) {
        CronJob cronJob = apply(newNamespace(), CronJob.class, """
                {metadata: {name: tick}, spec: {%s, suspend: true, jobTemplate: {metadata: {annotations: {a: b}},
                 spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: manual}]}}}}}}
                """.formatted(spec));
        patchStatus(cronJob, "lastScheduleTime: '" + lastRun + "'");
        return patch(cronJob, "spec: {suspend: false}");
    }

    private List<String> active(CronJob cronJob) {
        return now(cronJob).getStatus().getActive().stream()
                .map(ObjectReference::getName)
                .toList();
    }

    private List<Job> jobs(CronJob cronJob) {
        return list(cronJob.getMetadata().getNamespace(), Job.class);
    }

    private void hasEvent(CronJob cronJob, String reason) {
        eventually(() -> assertThat(list(cronJob.getMetadata().getNamespace(), Event.class))
                .extracting(Event::getReason)
                .contains(reason));
    }
}
