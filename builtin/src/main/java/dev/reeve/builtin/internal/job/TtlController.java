package dev.reeve.builtin.internal.job;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Action;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobCondition;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Deletes a Job, and with it its Pods, {@code ttlSecondsAfterFinished} after its end. */
final class TtlController implements Controller<TtlController.Snapshot> {
    record Snapshot(Job job, Instant now) {}

    /** Only if unchanged, since the time to live may just have been raised. */
    private static final Action.Manner AFTER_ITS_PODS = new Action.Manner("Foreground", false, true);

    @Override
    public Wiring wiring() {
        return Wirings.of("ttl-after-finished-controller", Jobs.KIND);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        return view.get(Jobs.KIND, key).map(job -> new Snapshot(job, view.now()));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        Job job = snapshot.job();
        Integer ttl = job.getSpec().getTtlSecondsAfterFinished();
        Optional<Instant> end =
                Jobs.ending(job).map(JobCondition::getLastTransitionTime).map(Instant::parse);
        if (ttl == null || end.isEmpty() || Owners.isDeleting(job)) {
            return Plan.done();
        }
        Duration left = Duration.between(snapshot.now(), end.get().plusSeconds(ttl));
        return left.isPositive()
                ? Plan.of(new Next.Wait(left, "the finished Job has time left to live"))
                : Plan.of(
                        new Next.Done(),
                        new Action.Delete(Target.of(Jobs.KIND, job), AFTER_ITS_PODS, "delete the expired Job"));
    }
}
