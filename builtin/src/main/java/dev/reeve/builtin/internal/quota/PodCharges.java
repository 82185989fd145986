package dev.reeve.builtin.internal.quota;

import dev.reeve.builtin.internal.common.Amount;
import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceRequirements;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a Pod takes from a quota. */
final class PodCharges {
    private static final Set<String> COMPUTE = Set.of("cpu", "memory", "ephemeral-storage");
    private static final String REQUESTS = "requests.";
    private static final String LIMITS = "limits.";
    private static final String HUGE_PAGES = "hugepages-";

    private enum Bound {
        REQUEST,
        LIMIT;

        Tally of(@Nullable ResourceRequirements resources) {
            Map<String, Quantity> quantities =
                    resources == null ? null : this == REQUEST ? resources.getRequests() : resources.getLimits();
            return Tally.of(quantities);
        }
    }

    private PodCharges() {}

    static boolean covers(String name) {
        if (name.startsWith(LIMITS)) {
            return COMPUTE.contains(name.substring(LIMITS.length()));
        }
        boolean isRequest = name.startsWith(REQUESTS);
        String resource = isRequest ? name.substring(REQUESTS.length()) : name;
        return name.equals("pods")
                || name.equals("count/pods")
                || COMPUTE.contains(resource)
                || resource.startsWith(HUGE_PAGES)
                || (isRequest && resource.contains("/") && !resource.contains("kubernetes.io/"));
    }

    /** One that has ended or is written off still counts as an object. */
    static Tally of(Pod pod, Instant now) {
        Map<String, Amount> charges = new HashMap<>(Map.of("count/pods", Amount.of(1)));
        if (!Pods.isFinished(pod) && writtenOffAt(pod).map(now::isBefore).orElse(true)) {
            charges.put("pods", Amount.of(1));
            demand(pod, Bound.REQUEST).amounts().forEach((name, amount) -> {
                charges.put(REQUESTS + name, amount);
                if (COMPUTE.contains(name) || name.startsWith(HUGE_PAGES)) {
                    charges.put(name, amount);
                }
            });
            demand(pod, Bound.LIMIT).amounts().forEach((name, amount) -> charges.put(LIMITS + name, amount));
        }
        return new Tally(charges);
    }

    /**
     * When a Pod that is being deleted stops counting, so that a lost Node cannot block its replacement. The time of
     * deletion already includes the grace period, so this allows it twice.
     */
    static Optional<Instant> writtenOffAt(Pod pod) {
        var metadata = pod.getMetadata();
        return metadata.getDeletionTimestamp() == null || metadata.getDeletionGracePeriodSeconds() == null
                ? Optional.empty()
                : Optional.of(Instant.parse(metadata.getDeletionTimestamp())
                        .plusSeconds(Math.min(metadata.getDeletionGracePeriodSeconds(), Integer.MAX_VALUE)));
    }

    /** The most that the Pod needs at any one time. An init container runs beside the sidecars that precede it. */
    private static Tally demand(Pod pod, Bound bound) {
        Tally running = Tally.NONE;
        Tally peak = Tally.NONE;
        for (Container container : pod.getSpec().getInitContainers()) {
            if (Pods.isSidecar(container)) {
                running = running.plus(held(pod, container, bound));
            } else {
                peak = peak.max(bound.of(container.getResources()).plus(running));
            }
        }
        for (Container container : pod.getSpec().getContainers()) {
            running = running.plus(held(pod, container, bound));
        }
        Tally whole = running.max(peak).with(bound.of(pod.getSpec().getResources()));
        // Overhead does not put a limit on what has none.
        return whole.plus(Tally.of(pod.getSpec().getOverhead())
                .only(name -> bound == Bound.REQUEST || whole.get(name).exceeds(Amount.ZERO)));
    }

    /** During a resize, the larger of the old and the new size, unless the Node has refused the new. */
    private static Tally held(Pod pod, Container container, Bound bound) {
        Tally asked = bound.of(container.getResources());
        Optional<ContainerStatus> found = Stream.ofNullable(pod.getStatus())
                .flatMap(status -> Stream.concat(
                        status.getContainerStatuses().stream(), status.getInitContainerStatuses().stream()))
                .filter(status -> status.getName().equals(container.getName()) && status.getResources() != null)
                .findFirst();
        if (found.isEmpty()) {
            return asked;
        }
        Tally given = bound.of(found.get().getResources())
                .max(bound == Bound.REQUEST ? Tally.of(found.get().getAllocatedResources()) : Tally.NONE);
        boolean isRefused = pod.getStatus().getConditions().stream()
                .anyMatch(condition -> condition.getType().equals("PodResizePending")
                        && Objects.equals(condition.getReason(), "Infeasible"));
        return isRefused ? given : asked.max(given);
    }
}
