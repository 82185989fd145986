package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Action;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodCondition;
import io.fabric8.kubernetes.api.model.PodConditionBuilder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads and writes the conditions of a Pod. */
public final class PodConditions {
    public static final String DISRUPTION = "DisruptionTarget";

    private PodConditions() {}

    public static Stream<PodCondition> all(Pod pod) {
        return Stream.ofNullable(pod.getStatus()).flatMap(status -> status.getConditions().stream());
    }

    public static Optional<PodCondition> get(Pod pod, String type) {
        return all(pod).filter(each -> each.getType().equals(type)).findFirst();
    }

    /** Writes one condition, whose transition time moves only with its status. */
    public static Action set(Pod pod, PodConditionBuilder condition, Instant now, String why) {
        Optional<PodCondition> earlier = get(pod, condition.getType());
        PodCondition wanted = condition
                .withLastTransitionTime(earlier.filter(each -> each.getStatus().equals(condition.getStatus()))
                        .map(PodCondition::getLastTransitionTime)
                        .orElse(Stored.time(now)))
                .build();
        List<PodCondition> conditions = new ArrayList<>(all(pod).toList());
        earlier.ifPresentOrElse(each -> conditions.set(conditions.indexOf(each), wanted), () -> conditions.add(wanted));
        return Writes.status(Target.of(Pods.KIND, pod), Trees.object().set("conditions", Trees.of(conditions)), why);
    }
}
