package dev.reeve.builtin.internal.daemonset;

import dev.reeve.builtin.internal.common.Shares;
import io.fabric8.kubernetes.api.model.IntOrString;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.DaemonSetUpdateStrategy;
import io.fabric8.kubernetes.api.model.apps.RollingUpdateDaemonSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Chooses the Nodes that a rolling update may turn to now. Replacing a Pod that is unavailable anyway is always allowed.
 * Each Node is assumed to have at most one updated and one outdated Pod.
 */
record Rollout(DaemonSetUpdateStrategy strategy, List<Site> sites, Predicate<Pod> isAvailable) {
    boolean isRolling() {
        return "RollingUpdate".equals(strategy.getType());
    }

    /** Whether the new Pod starts beside the old one. */
    boolean surges() {
        return isRolling() && budget(RollingUpdateDaemonSet::getMaxSurge, 100) > 0;
    }

    /** The outdated Pods to delete. */
    List<Pod> toStop() {
        if (!isRolling()) {
            return List.of();
        }
        if (surges()) {
            // No successor can start on these Nodes, so they give way once the others are enough.
            long available = sites.stream()
                    .flatMap(site -> Stream.concat(site.updated().stream(), site.outdated().stream()))
                    .filter(isAvailable)
                    .count();
            return outdatedOf(awaiting().filter(site -> !site.isWanted() && serves(site)))
                    .limit(Math.max(0, available - desired()))
                    .toList();
        }
        long down = sites.stream()
                .filter(site -> (site.isWanted() || !site.pods().isEmpty()) && !serves(site))
                .count();
        long allowed = Math.max(1, budget(RollingUpdateDaemonSet::getMaxUnavailable, desired()));
        return outdatedOf(within(allowed - down, awaiting().toList())).toList();
    }

    /** The Nodes that get an updated Pod beside their outdated one. */
    List<Site> toSurge() {
        if (!surges()) {
            return List.of();
        }
        long doubled = sites.stream()
                .filter(site -> !site.updated().isEmpty() && !site.outdated().isEmpty())
                .count();
        return within(
                        budget(RollingUpdateDaemonSet::getMaxSurge, desired()) - doubled,
                        awaiting().filter(Site::isWanted).toList())
                .toList();
    }

    long desired() {
        return sites.stream().filter(Site::isWanted).count();
    }

    private Stream<Site> within(long room, List<Site> candidates) {
        return Stream.concat(
                candidates.stream().filter(site -> !serves(site)),
                candidates.stream().filter(this::serves).limit(Math.max(0, room)));
    }

    private Stream<Site> awaiting() {
        return sites.stream()
                .filter(site -> site.updated().isEmpty() && !site.outdated().isEmpty());
    }

    private boolean serves(Site site) {
        return site.updated().stream().anyMatch(isAvailable)
                || site.outdated().stream().anyMatch(isAvailable);
    }

    private static Stream<Pod> outdatedOf(Stream<Site> sites) {
        return sites.flatMap(site -> site.outdated().stream());
    }

    private long budget(Function<RollingUpdateDaemonSet, IntOrString> field, long total) {
        return Optional.ofNullable(strategy.getRollingUpdate())
                .map(field)
                .map(amount -> Shares.roundedUp(amount, total))
                .orElse(0L);
    }
}
