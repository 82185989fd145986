package dev.reeve.builtin.internal.nodes;

import dev.reeve.builtin.internal.common.Nodes;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.NodeCondition;
import io.fabric8.kubernetes.api.model.NodeConditionBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Turns the conditions of a silent Node to Unknown. */
final class HeartbeatPlanner {
    /** @param untilNextLook zero once the grace period is over and the API server has confirmed the silence */
    record Snapshot(Node node, Duration untilNextLook, boolean isFirstSight, Instant now) {}

    static final String STOPPED = "NodeStatusUnknown";
    static final String NEVER_STARTED = "NodeStatusNeverUpdated";

    /** NetworkUnavailable is not among them, as the kubelet does not own it. */
    private static final List<String> KUBELETS = List.of("Ready", "MemoryPressure", "DiskPressure", "PIDPressure");

    /** An older Node was greeted by an earlier manager, and a restart should not cost an Event for each. */
    private static final Duration NEW = Duration.ofMinutes(1);

    private HeartbeatPlanner() {}

    static Plan plan(Snapshot snapshot) {
        Node node = snapshot.node();
        String name = node.getMetadata().getName();
        if (Health.of(node) == Health.UNREACHABLE) {
            return Plan.done();
        }
        if (snapshot.untilNextLook().isPositive()) {
            Plan wait = Plan.of(new Next.Wait(snapshot.untilNextLook(), "for the Node's next heartbeat"));
            boolean isNew = snapshot.isFirstSight()
                    && Instant.parse(node.getMetadata().getCreationTimestamp())
                            .plus(NEW)
                            .isAfter(snapshot.now());
            return isNew ? wait.withNotice(Notice.normal("RegisteredNode", "Registered Node " + name)) : wait;
        }
        ObjectNode patch = Trees.object();
        patch.putObject("status").set("conditions", Trees.of(unknown(node, Stored.time(snapshot.now()))));
        Plan plan = Plan.of(
                new Next.Done(),
                new Action.PatchPart(Target.of(Nodes.KIND, node), "status", patch, "mark the silent Node as unknown"));
        return Nodes.isReady(node)
                ? plan.withNotice(Notice.normal("NodeNotReady", "Node " + name + " status is now: NodeNotReady"))
                : plan;
    }

    private static List<NodeCondition> unknown(Node node, String now) {
        List<NodeCondition> reported = Health.conditions(node);
        Stream<NodeCondition> stopped = reported.stream()
                .map(each -> KUBELETS.contains(String.valueOf(each.getType())) && !"Unknown".equals(each.getStatus())
                        ? unknown(each.edit(), STOPPED, "Kubelet stopped posting node status.", now)
                        : each);
        Stream<NodeCondition> missing = KUBELETS.stream()
                .filter(type -> reported.stream().noneMatch(each -> type.equals(each.getType())))
                .map(type -> new NodeConditionBuilder()
                        .withType(type)
                        .withLastHeartbeatTime(node.getMetadata().getCreationTimestamp()))
                .map(each -> unknown(each, NEVER_STARTED, "Kubelet never posted node status.", now));
        return Stream.concat(stopped, missing).toList();
    }

    private static NodeCondition unknown(NodeConditionBuilder condition, String reason, String message, String now) {
        return condition
                .withStatus("Unknown")
                .withReason(reason)
                .withMessage(message)
                .withLastTransitionTime(now)
                .build();
    }
}
