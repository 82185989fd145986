package dev.reeve.builtin.internal.replicaset;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Selectors;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Pod;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Observes either kind of {@link Replicator} for {@link ReplicaPlanner}. */
record ReplicaController<T extends HasMetadata>(String name, Kind<T> kind, Function<T, Replicator> reader)
        implements Controller<Replicas> {

    @Override
    public Wiring wiring() {
        return Wirings.of(name, kind);
    }

    @Override
    public Optional<Replicas> observe(Key key, View view) {
        return view.get(kind, key).flatMap(object -> {
            Replicator owner = reader.apply(object);
            return Family.observe(
                            view,
                            kind,
                            object,
                            Pods.KIND,
                            pod -> Pods.isActive(pod) && Selectors.matches(owner.selector(), pod))
                    .map(ReplicaController::keepingTheInactive)
                    .map(pods -> new Replicas(
                            owner,
                            pods,
                            pods.members().size() > owner.replicas() ? podsByNode(object, view) : Map.of(),
                            view.now()));
        });
    }

    @Override
    public Duration patience(Replicas replicas) {
        return replicas.areStarting() ? Wirings.PATIENCE : Duration.ZERO;
    }

    @Override
    public Plan plan(Replicas replicas) {
        return ReplicaPlanner.plan(replicas);
    }

    @Override
    public Plan review(Replicas replicas, Outcome outcome) {
        return ReplicaPlanner.review(replicas, outcome);
    }

    /** A Pod that has ended is not released, so that it still goes with its owner. */
    private static Family<Pod> keepingTheInactive(Family<Pod> pods) {
        return new Family<>(
                pods.kind(),
                pods.owner(),
                pods.members(),
                pods.strays().stream().filter(Pods::isActive).toList(),
                pods.orphans());
    }

    private Map<String, Integer> podsByNode(T object, View view) {
        String namespace = object.getMetadata().getNamespace();
        return Owners.controllerOf(object).stream()
                .flatMap(parent -> Family.controlledBy(view, kind, namespace, parent.getUid()).stream())
                .flatMap(sibling ->
                        Family.controlledBy(
                                view,
                                Pods.KIND,
                                namespace,
                                sibling.getMetadata().getUid())
                                .stream())
                .filter(Pods::isActive)
                .map(pod -> pod.getSpec().getNodeName())
                .filter(Objects::nonNull)
                .collect(Collectors.toMap(node -> node, _ -> 1, Integer::sum));
    }
}
