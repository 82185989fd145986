package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodBuilder;
import io.fabric8.kubernetes.api.model.PodCondition;
import io.fabric8.kubernetes.api.model.PodStatus;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Facts about a Pod, and the making of one from a template. */
public final class Pods {
    public static final Kind<Pod> KIND = Kind.of(Pod.class);

    private Pods() {}

    public static String phase(Pod pod) {
        return Optional.ofNullable(pod.getStatus()).map(PodStatus::getPhase).orElse("Pending");
    }

    public static boolean isFinished(Pod pod) {
        return phase(pod).equals("Succeeded") || phase(pod).equals("Failed");
    }

    /** Neither finished nor being deleted. */
    public static boolean isActive(Pod pod) {
        return !isFinished(pod) && !Owners.isDeleting(pod);
    }

    public static boolean isReady(Pod pod) {
        return readyCondition(pod).isPresent();
    }

    /** When it became ready; empty if it is not, or its condition has no time. */
    public static Optional<Instant> readySince(Pod pod) {
        return readyCondition(pod).map(PodCondition::getLastTransitionTime).map(Instant::parse);
    }

    /** Whether it has been ready for at least that long. */
    public static boolean isAvailable(Pod pod, int minReadySeconds, Instant now) {
        return isReady(pod)
                && (minReadySeconds == 0
                        || readySince(pod)
                                .filter(since ->
                                        !since.plusSeconds(minReadySeconds).isAfter(now))
                                .isPresent());
    }

    /** A Pod that the owner controls, to be named by the API server after it. The caller may change it. */
    public static Pod fromTemplate(PodTemplateSpec template, Kind<?> ownerKind, HasMetadata owner) {
        PodTemplateSpec own = template.edit().editOrNewMetadata().endMetadata().build();
        return new PodBuilder()
                .withNewMetadata()
                .withNamespace(owner.getMetadata().getNamespace())
                .withGenerateName(owner.getMetadata().getName() + "-")
                .withLabels(own.getMetadata().getLabels())
                .withAnnotations(own.getMetadata().getAnnotations())
                .withFinalizers(own.getMetadata().getFinalizers())
                .withOwnerReferences(Owners.controlledBy(ownerKind, owner))
                .endMetadata()
                .withSpec(own.getSpec())
                .build();
    }

    private static Optional<PodCondition> readyCondition(Pod pod) {
        return Optional.ofNullable(pod.getStatus()).map(PodStatus::getConditions).orElse(List.of()).stream()
                .filter(condition -> condition.getType().equals("Ready")
                        && condition.getStatus().equals("True"))
                .findFirst();
    }
}
