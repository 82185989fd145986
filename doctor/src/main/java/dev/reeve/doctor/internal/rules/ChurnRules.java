package dev.reeve.doctor.internal.rules;

import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Kinds;
import dev.reeve.doctor.internal.snapshot.Event;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pods that are made again and again. Those that have gone leave only Events behind. */
record ChurnRules(Scene scene) {
    private static final Duration WINDOW = Duration.ofMinutes(10);

    /** More than a rollout, a drained Node or somebody's second try explains. */
    private static final int TOO_OFTEN = 5;

    Stream<Finding> about(Item item) {
        Optional<String> evidence = switch (item.kind().name()) {
            case "Deployment" -> revisions(item);
            case "ReplicaSet", "DaemonSet" -> surplus(item);
            case "StatefulSet" -> sameName(item);
            case "Pod" -> rescheduled(item);
            default -> Optional.<String>empty();
        };
        return evidence.stream().map(sentence -> finding(scene.relations().workload(item), sentence));
    }

    private Finding finding(Item workload, String evidence) {
        String summary = workload.is(Kinds.POD)
                ? workload + " is recreated again and again."
                : "The Pods of " + workload + " are recreated again and again.";
        Optional<Item> owner = scene.relations().owner(workload);
        return Finding.of(Code.PODS_RECREATED, workload.address(), summary)
                .because(
                        evidence,
                        owner.map(found -> "It belongs to " + found + ", whose controller may be replacing it.")
                                .orElse(""))
                .fix(
                        "Find what deletes or evicts them, or keeps changing their template.",
                        "kubectl events -n " + workload.namespace() + " --watch");
    }

    /** A template that flips between two states reuses its ReplicaSets, and only the revision counts on. */
    private Optional<String> revisions(Item deployment) {
        if (!deployment.is(Kinds.DEPLOYMENT)
                || deployment.at("/metadata/generation").asLong(0) < TOO_OFTEN) {
            return Optional.empty();
        }
        List<Item> sets = scene.relations().children(deployment).stream()
                .filter(this::isNew)
                .toList();
        long rollouts = sets.size()
                + sets.stream()
                        .map(set -> set.annotation("deployment.kubernetes.io/revision-history"))
                        .filter(history -> !history.isEmpty())
                        .mapToLong(history -> history.split(",", -1).length)
                        .sum();
        return tooOften(rollouts, "Its template has been rolled out %d times");
    }

    /** What it deleted itself, as it does when it is scaled in, does not count. */
    private Optional<String> surplus(Item set) {
        int wanted = set.at("/spec/replicas")
                .asInt(set.at("/status/desiredNumberScheduled").asInt(0));
        if (wanted == 0 || !Kinds.POD_MAKERS.contains(set.kind())) {
            return Optional.empty();
        }
        int made = count(scene.relations().withReason("SuccessfulCreate", set.address()));
        if (made - wanted < Math.max(TOO_OFTEN, wanted)) {
            return Optional.empty();
        }
        int replaced = made - wanted - count(scene.relations().withReason("SuccessfulDelete", set.address()));
        return tooOften(replaced, set + " has had to replace %d Pods");
    }

    /** The message names the Pod. The Events of earlier sets count too, since an operator may be replacing the set. */
    private Optional<String> sameName(Item set) {
        return scene.relations().withReason("SuccessfulCreate", set.address()).stream()
                .filter(_ -> set.is(Kinds.STATEFUL_SET))
                .collect(Collectors.groupingBy(
                        Event::message, Collectors.summingInt(event -> event.countSince(start()))))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .flatMap(most -> tooOften(most.getValue(), "It has created the same Pod %d times"));
    }

    /** For a Pod that an operator makes itself. */
    private Optional<String> rescheduled(Item pod) {
        if (!pod.is(Kinds.POD)
                || !isNew(pod)
                || !scene.relations().workload(pod).is(Kinds.POD)) {
            return Optional.empty();
        }
        return tooOften(
                count(scene.relations().withReason("Scheduled", pod.address())),
                "A Pod of this name has been scheduled %d times");
    }

    private boolean isNew(Item item) {
        return item.created().filter(start()::isBefore).isPresent();
    }

    private int count(List<Event> events) {
        return events.stream().mapToInt(event -> event.countSince(start())).sum();
    }

    private Instant start() {
        return scene.facts().now().minus(WINDOW);
    }

    private static Optional<String> tooOften(long times, String sentence) {
        return times < TOO_OFTEN
                ? Optional.empty()
                : Optional.of(sentence.replace("%d", Long.toString(times)) + " in the last " + WINDOW.toMinutes()
                        + " minutes.");
    }
}
