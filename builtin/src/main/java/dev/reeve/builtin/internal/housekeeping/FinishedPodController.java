package dev.reeve.builtin.internal.housekeeping;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.Pod;
import java.util.List;
import java.util.Optional;

/** The part of the Pod garbage collector that limits how many finished Pods the cluster keeps. */
final class FinishedPodController implements Controller<List<Pod>> {
    /** The limit is the whole cluster's, so it has one key: a namespace that cannot be deleted. */
    private static final Key CLUSTER = Key.clusterScoped("kube-system");

    private static final String FINISHED = "finished";
    private static final Index<Pod> COLLECTABLE = new Index<>(
            Pods.KIND,
            "collectable",
            pod -> Pods.isFinished(pod) && !Owners.isDeleting(pod) ? List.of(FINISHED) : List.of());

    private final int threshold;

    FinishedPodController(int threshold) {
        this.threshold = threshold;
    }

    @Override
    public Wiring wiring() {
        return Wirings.of(StrandedPodController.NAME + "/finished", FurnishingPlanner.NAMESPACE);
    }

    @Override
    public Optional<List<Pod>> observe(Key key, View view) {
        return threshold > 0 && key.equals(CLUSTER) ? Optional.of(view.find(COLLECTABLE, FINISHED)) : Optional.empty();
    }

    @Override
    public Plan plan(List<Pod> finished) {
        return PodCollectionPlanner.surplus(finished, threshold);
    }
}
