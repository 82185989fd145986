package dev.reeve.builtin.internal.nodes;

import dev.reeve.builtin.internal.common.Nodes;
import dev.reeve.builtin.internal.common.PodConditions;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.NodeCondition;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodConditionBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The part of the node lifecycle controller that takes a silent Node's Pods out of their Services. A kubelet that is
 * alive speaks for its own Pods, and would undo the write.
 */
final class PodReadinessController implements Controller<PodReadinessController.Snapshot> {
    /** @param aliveFor present if the kubelet has been heard again, but has not yet renewed its Node's status */
    record Snapshot(Pod pod, Optional<Duration> aliveFor, Instant now) {}

    /** Keeps a healthy Node's changes from waking its Pods. */
    private static final Index<Node> GIVEN_UP = new Index<>(
            Nodes.KIND,
            "given-up",
            node -> isGivenUp(node) ? List.of(node.getMetadata().getName()) : List.of());

    private final Pulses pulses;

    PodReadinessController(Pulses pulses) {
        this.pulses = pulses;
    }

    @Override
    public Wiring wiring() {
        return Wirings.of(NodeControllers.LIFECYCLE + "/pods", Pods.KIND);
    }

    @Override
    public boolean concerns(HasMetadata object) {
        return object instanceof Pod pod && Pods.isReady(pod);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        return view.get(Pods.KIND, key)
                .filter(pod -> pod.getSpec().getNodeName() != null && Pods.isReady(pod))
                .flatMap(pod -> view.find(GIVEN_UP, pod.getSpec().getNodeName()).stream()
                        .findFirst()
                        .flatMap(node -> view.confirm(Nodes.KIND, Key.of(node)))
                        .filter(PodReadinessController::isGivenUp)
                        .map(node -> new Snapshot(pod, pulses.aliveFor(node, view.now()), view.now())));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        if (snapshot.aliveFor().isPresent()) {
            return Plan.of(new Next.Wait(snapshot.aliveFor().get(), "the Pod's Node is coming back"));
        }
        Pod pod = snapshot.pod();
        PodConditionBuilder unready =
                PodConditions.get(pod, "Ready").orElseThrow().edit().withStatus("False");
        String why = "mark Pod " + Key.of(pod) + " as not ready, as its Node is silent";
        return Plan.of(new Next.Done(), PodConditions.set(pod, unready, snapshot.now(), why))
                .withNotice(Notice.warning("NodeNotReady", "Node is not ready"));
    }

    /** The taint comes first, or a DaemonSet in a rollout would replace its unready Pod on this very Node. */
    private static boolean isGivenUp(Node node) {
        return Health.of(node) == Health.UNREACHABLE
                && Nodes.taints(node).stream()
                        .anyMatch(taint -> taint.getKey().equals(Health.UNREACHABLE_TAINT)
                                && taint.getEffect().equals(Health.NO_SCHEDULE))
                && Health.condition(node)
                        .map(NodeCondition::getReason)
                        .filter(Set.of(HeartbeatPlanner.STOPPED, HeartbeatPlanner.NEVER_STARTED)::contains)
                        .isPresent();
    }
}
