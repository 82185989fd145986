package dev.reeve.builtin.internal.deployment;

import dev.reeve.builtin.internal.common.Stored;
import io.fabric8.kubernetes.api.model.apps.DeploymentCondition;
import io.fabric8.kubernetes.api.model.apps.DeploymentConditionBuilder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A working copy of a Deployment's conditions, which unlike most have a time of last update as well. */
final class ConditionList {
    private final List<DeploymentCondition> conditions;
    private final String now;

    ConditionList(List<DeploymentCondition> stored, Instant now) {
        this.conditions = new ArrayList<>(stored);
        this.now = Stored.time(now);
    }

    Optional<DeploymentCondition> get(String type) {
        return conditions.stream().filter(each -> each.getType().equals(type)).findFirst();
    }

    /** Empty if there is no such condition. */
    String reason(String type) {
        return get(type).map(DeploymentCondition::getReason).orElse("");
    }

    /** Leaves a condition alone that has this status and reason already. */
    void set(String type, String status, String reason, String message) {
        if (!reason(type).equals(reason) || withStatus(type, status).isEmpty()) {
            renew(type, status, reason, message);
        }
    }

    /** Moves the time of last update in any case. */
    void renew(String type, String status, String reason, String message) {
        String since = withStatus(type, status)
                .map(DeploymentCondition::getLastTransitionTime)
                .orElse(now);
        remove(type);
        conditions.add(new DeploymentConditionBuilder()
                .withType(type)
                .withStatus(status)
                .withReason(reason)
                .withMessage(message)
                .withLastUpdateTime(now)
                .withLastTransitionTime(since)
                .build());
    }

    void remove(String type) {
        conditions.removeIf(each -> each.getType().equals(type));
    }

    List<DeploymentCondition> toList() {
        return List.copyOf(conditions);
    }

    private Optional<DeploymentCondition> withStatus(String type, String status) {
        return get(type).filter(each -> status.equals(each.getStatus()));
    }
}
