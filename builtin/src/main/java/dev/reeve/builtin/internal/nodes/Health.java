package dev.reeve.builtin.internal.nodes;

import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.NodeCondition;
import io.fabric8.kubernetes.api.model.NodeStatus;
import io.fabric8.kubernetes.api.model.Taint;
import java.util.List;
import java.util.Optional;

/** What a Node's Ready condition says. */
enum Health {
    READY,
    NOT_READY,
    UNREACHABLE,
    /** It has no such condition yet. */
    UNREPORTED;

    static final String NOT_READY_TAINT = "node.kubernetes.io/not-ready";
    static final String UNREACHABLE_TAINT = "node.kubernetes.io/unreachable";
    static final String NO_SCHEDULE = "NoSchedule";
    static final String NO_EXECUTE = "NoExecute";

    static Health of(Node node) {
        return condition(node)
                .map(ready -> switch (String.valueOf(ready.getStatus())) {
                    case "True" -> READY;
                    case "False" -> NOT_READY;
                    default -> UNREACHABLE;
                })
                .orElse(UNREPORTED);
    }

    static Optional<NodeCondition> condition(Node node) {
        return conditions(node).stream()
                .filter(each -> "Ready".equals(each.getType()))
                .findFirst();
    }

    static List<NodeCondition> conditions(Node node) {
        return Optional.ofNullable(node.getStatus())
                .map(NodeStatus::getConditions)
                .orElse(List.of());
    }

    /** Whether it is one of the two taints by which a failed Node is emptied. */
    static boolean empties(Taint taint) {
        return taint.getEffect().equals(NO_EXECUTE)
                && (taint.getKey().equals(NOT_READY_TAINT) || taint.getKey().equals(UNREACHABLE_TAINT));
    }

    boolean hasFailed() {
        return this == NOT_READY || this == UNREACHABLE;
    }
}
