package dev.reeve.builtin.internal.replicaset;

import static java.util.Objects.requireNonNullElse;

import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The order in which surplus Pods go: those whose loss costs least come first. */
final class Victims {
    private static final String DELETION_COST = "controller.kubernetes.io/pod-deletion-cost";
    private static final List<String> PHASES = List.of("Pending", "Unknown", "Running");

    private Victims() {}

    static Comparator<Pod> order(Map<String, Integer> podsByNode, Instant now) {
        return Comparator.comparing((Pod pod) -> !node(pod).isEmpty())
                .thenComparingInt(pod -> PHASES.indexOf(Pods.phase(pod)))
                .thenComparing(Pods::isReady)
                .thenComparingInt(Victims::deletionCost)
                .thenComparingInt(pod -> -podsByNode.getOrDefault(node(pod), 0))
                .thenComparingInt(pod -> roughAge(Pods.readySince(pod).orElse(now), now))
                .thenComparingInt(pod -> -mostRestarts(status(pod).getContainerStatuses().stream()))
                .thenComparingInt(pod -> -mostRestarts(sidecars(pod)))
                .thenComparingInt(pod -> roughAge(
                        Optional.ofNullable(pod.getMetadata().getCreationTimestamp())
                                .map(Instant::parse)
                                .orElse(now),
                        now))
                .thenComparing(pod -> pod.getMetadata().getUid());
    }

    private static String node(Pod pod) {
        return requireNonNullElse(pod.getSpec().getNodeName(), "");
    }

    private static int deletionCost(Pod pod) {
        try {
            return Integer.parseInt(pod.getMetadata().getAnnotations().getOrDefault(DELETION_COST, "0"));
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    /**
     * Ages within one power of two of nanoseconds count as equal. Strictly youngest first would undo whatever the
     * scheduler did last to spread the Pods, such as refilling a zone that came back.
     */
    private static int roughAge(Instant since, Instant now) {
        Duration age = Duration.between(since, now);
        return age.isPositive() ? Math.getExponent(age.toSeconds() * 1e9 + age.toNanosPart()) : -1;
    }

    private static Stream<ContainerStatus> sidecars(Pod pod) {
        List<String> names = pod.getSpec().getInitContainers().stream()
                .filter(Pods::isSidecar)
                .map(Container::getName)
                .toList();
        return status(pod).getInitContainerStatuses().stream().filter(each -> names.contains(each.getName()));
    }

    private static int mostRestarts(Stream<ContainerStatus> containers) {
        return containers.mapToInt(ContainerStatus::getRestartCount).max().orElse(0);
    }

    private static PodStatus status(Pod pod) {
        return Optional.ofNullable(pod.getStatus()).orElseGet(PodStatus::new);
    }
}
