package dev.reeve.builtin.internal.cronjob;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.builtin.internal.cronjob.CronJobPlanner.Snapshot;
import dev.reeve.builtin.internal.job.Jobs;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.ObjectReference;
import io.fabric8.kubernetes.api.model.batch.v1.CronJob;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the Jobs that bear on a CronJob. */
final class CronJobController implements Controller<Snapshot> {
    /** Files a Job under the key of the CronJob whose runs are named like it. */
    private static final Index<Job> BY_STEM =
            new Index<>(Jobs.KIND, "stem", job -> List.of(Key.of(job).toString().replaceFirst("-[0-9]+$", "")));

    private final ZoneId localZone;

    CronJobController(ZoneId localZone) {
        this.localZone = localZone;
    }

    @Override
    public Wiring wiring() {
        return Wirings.of("cronjob-controller", Runs.CRON_JOB);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        return view.get(Runs.CRON_JOB, key)
                .map(cronJob -> new Snapshot(cronJob, jobs(cronJob, view), localZone, view.now()));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return CronJobPlanner.plan(snapshot);
    }

    private static List<Job> jobs(CronJob cronJob, View view) {
        Key key = Key.of(cronJob);
        List<Job> jobs = new ArrayList<>(Family.controlledBy(
                view, Jobs.KIND, key.namespace(), cronJob.getMetadata().getUid()));
        view.find(BY_STEM, key.toString()).stream()
                .filter(job -> !Owners.controls(cronJob, job))
                .forEach(jobs::add);
        // To write off a Job that the cache has yet to see would let a forbidden second one start.
        for (ObjectReference active : Runs.status(cronJob).getActive()) {
            if (jobs.stream().noneMatch(job -> Runs.refersTo(active, job))) {
                view.confirm(Jobs.KIND, new Key(key.namespace(), active.getName()))
                        .filter(job -> Runs.refersTo(active, job))
                        .ifPresent(jobs::add);
            }
        }
        return jobs;
    }
}
