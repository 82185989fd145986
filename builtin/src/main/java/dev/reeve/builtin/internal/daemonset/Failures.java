package dev.reeve.builtin.internal.daemonset;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The failed Pods that have been seen on each Node. A kubelet that refuses a Pod fails each replacement at once, so
 * replacements are spaced out: the first is immediate, and the gap then doubles from a second to 15 minutes.
 *
 * @param version the DaemonSet's UID and generation; an edit may be the cure, so it starts over
 */
record Failures(String version, Map<String, Streak> byNode) {
    static final Failures NONE = new Failures("", Map.of());

    private static final Duration LONGEST_GAP = Duration.ofMinutes(15);
    private static final Duration REMEMBERED = LONGEST_GAP.multipliedBy(2);

    /**
     * @param pod the UID of the latest to fail
     * @param due when it may be deleted
     * @param gap how long after that the next one may
     */
    record Streak(String pod, Instant due, Duration gap) {}

    Failures {
        byNode = Map.copyOf(byNode);
    }

    Failures seeing(DaemonSet set, List<Pod> pods, Instant now) {
        String present = set.getMetadata().getUid() + "/" + set.getMetadata().getGeneration();
        Map<String, Streak> streaks = new HashMap<>(present.equals(version) ? byNode : Map.of());
        streaks.values().removeIf(streak -> streak.due().plus(REMEMBERED).isBefore(now));
        Map<String, String> failed = new HashMap<>();
        pods.stream()
                .filter(pod -> Pods.phase(pod).equals("Failed") && !Owners.isDeleting(pod))
                .forEach(pod ->
                        failed.put(DaemonPods.nodeOf(pod), pod.getMetadata().getUid()));
        failed.forEach(
                (node, pod) -> streaks.merge(node, new Streak(pod, now, Duration.ofSeconds(1)), Failures::lengthened));
        return new Failures(present, streaks);
    }

    /** How much longer a failed Pod on the Node stays; not positive if it may go. */
    Duration remaining(String node, Instant now) {
        Streak streak = byNode.get(node);
        return streak == null ? Duration.ZERO : Duration.between(now, streak.due());
    }

    private static Streak lengthened(Streak streak, Streak latest) {
        return streak.pod().equals(latest.pod())
                ? streak
                : new Streak(
                        latest.pod(),
                        Collections.max(List.of(latest.due(), streak.due().plus(streak.gap()))),
                        Collections.min(List.of(streak.gap().multipliedBy(2), LONGEST_GAP)));
    }
}
