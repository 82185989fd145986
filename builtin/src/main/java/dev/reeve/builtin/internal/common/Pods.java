package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodBuilder;
import io.fabric8.kubernetes.api.model.PodCondition;
import io.fabric8.kubernetes.api.model.PodStatus;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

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

    /**
     * The API server deletes a Pod in two writes, a mark and a removal, and leaves out the second if the caller has
     * died. Nothing then holds the Pod, but only another delete removes it.
     */
    public static boolean isHalfDeleted(HasMetadata pod) {
        return Objects.equals(pod.getMetadata().getDeletionGracePeriodSeconds(), 0L)
                && pod.getMetadata().getFinalizers().isEmpty();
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

    /** No write announces that a Pod has been ready for long enough, so the owner waits for the first that will be. */
    public static Optional<Next.Wait> untilAvailable(Stream<Pod> pods, int minReadySeconds, Instant now) {
        return pods.filter(pod -> !isAvailable(pod, minReadySeconds, now))
                .flatMap(pod -> readySince(pod).stream())
                .min(Instant::compareTo)
                .map(since -> new Next.Wait(
                        Duration.between(now, since.plusSeconds(minReadySeconds)),
                        "a Pod has not been ready for minReadySeconds"));
    }

    /** Whether an init container goes on running beside the others. */
    public static boolean isSidecar(Container initContainer) {
        return "Always".equals(initContainer.getRestartPolicy());
    }

    public static Stream<Container> containersAndSidecars(Pod pod) {
        return Stream.concat(
                pod.getSpec().getContainers().stream(),
                pod.getSpec().getInitContainers().stream().filter(Pods::isSidecar));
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
