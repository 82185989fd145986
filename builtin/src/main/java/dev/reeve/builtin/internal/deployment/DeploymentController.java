package dev.reeve.builtin.internal.deployment;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Selectors;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import java.time.Duration;
import java.util.Optional;

/** Observes a {@link Rollout} for {@link DeploymentPlanner}. */
final class DeploymentController implements Controller<Rollout> {
    @Override
    public Wiring wiring() {
        return Wirings.of("deployment-controller", Rollout.KIND);
    }

    @Override
    public Optional<Rollout> observe(Key key, View view) {
        return view.get(Rollout.KIND, key)
                .flatMap(deployment -> Family.observe(
                                view,
                                Rollout.KIND,
                                deployment,
                                Cohort.KIND,
                                set -> Selectors.matches(deployment.getSpec().getSelector(), set))
                        .map(sets -> Rollout.of(
                                deployment,
                                sets,
                                set -> hasPods(set, view),
                                () -> isNameTaken(deployment, view),
                                view.now())));
    }

    @Override
    public Duration patience(Rollout rollout) {
        boolean isOnlyProgress =
                !rollout.isComplete() && plan(rollout).actions().isEmpty();
        return isOnlyProgress ? Wirings.PATIENCE : Duration.ZERO;
    }

    @Override
    public Plan plan(Rollout rollout) {
        return DeploymentPlanner.plan(rollout);
    }

    @Override
    public Plan review(Rollout rollout, Outcome outcome) {
        return DeploymentPlanner.review(rollout, outcome);
    }

    private static boolean hasPods(ReplicaSet set, View view) {
        var metadata = set.getMetadata();
        return !Family.controlledBy(view, Pods.KIND, metadata.getNamespace(), metadata.getUid()).stream()
                .allMatch(Pods::isFinished);
    }

    /** The very ReplicaSet that is wanted may have reached the cache since the family was read, and is no collision. */
    private static boolean isNameTaken(Deployment deployment, View view) {
        var metadata = deployment.getMetadata();
        return view.get(Cohort.KIND, new Key(metadata.getNamespace(), Templates.nameFor(deployment)))
                .filter(set -> !Templates.match(deployment, set) || !Owners.controls(deployment, set))
                .isPresent();
    }
}
