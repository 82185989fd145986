package dev.reeve.builtin.internal.job;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Selectors;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.builtin.internal.job.JobPlanner.Snapshot;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import java.util.Optional;

/** Runs each unfinished Job that {@code managedBy} does not give to another program. */
final class JobController implements Controller<Snapshot> {
    @Override
    public Wiring wiring() {
        return Wirings.of("job-controller", Jobs.KIND);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        return view.get(Jobs.KIND, key)
                .filter(job -> !Jobs.isManagedElsewhere(job) && Jobs.ending(job).isEmpty())
                .flatMap(job -> Family.observe(
                                view,
                                Jobs.KIND,
                                job,
                                Pods.KIND,
                                pod -> Selectors.matches(job.getSpec().getSelector(), pod))
                        .map(family -> new Snapshot(job, family, view.now())));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return JobPlanner.plan(snapshot);
    }

    @Override
    public Plan review(Snapshot snapshot, Outcome outcome) {
        return JobPlanner.review(snapshot, outcome);
    }
}
