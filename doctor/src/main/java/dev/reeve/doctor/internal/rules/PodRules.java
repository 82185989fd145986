package dev.reeve.doctor.internal.rules;

import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Kinds;
import dev.reeve.doctor.internal.rules.Finding.Weight;
import dev.reeve.internal.text.Plural;
import dev.reeve.internal.text.Shell;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Why a Pod does not run. The finding is put on its workload, so that fifty replicas make one. */
record PodRules(Scene scene) {
    private static final List<String> STARTING = List.of("", "ContainerCreating", "PodInitializing");
    private static final int RESTARTS_OF_A_LOOP = 3;

    /** The kubelet waits up to five minutes between two starts. */
    private static final Duration LAST_CRASH = Duration.ofMinutes(6);

    Stream<Finding> about(Item pod) {
        if (!pod.is(Kinds.POD)
                || pod.isBeingDeleted()
                || isReady(pod)
                || pod.text("/status/phase").equals("Succeeded")) {
            return Stream.empty();
        }
        Item workload = scene.relations().workload(pod);
        Finding finding = crash(pod, workload, Code.POD_FAILING, workload + " has a container that keeps crashing.")
                .or(() -> blocked(pod, workload))
                .orElseGet(() -> unready(pod, workload));
        return Stream.of(finding);
    }

    static boolean isReady(Item pod) {
        return Condition.of(pod).stream().anyMatch(each -> each.title().equals("Ready=True"));
    }

    static boolean isFinished(Item item) {
        return item.is(Kinds.POD)
                ? List.of("Succeeded", "Failed").contains(item.text("/status/phase"))
                : item.is(Kinds.JOB)
                        && Condition.of(item).stream()
                                .anyMatch(each ->
                                        List.of("Complete=True", "Failed=True").contains(each.title()));
    }

    /** Between two waits a looping container is briefly running, and only its last end gives it away. */
    Optional<Finding> crash(Item pod, Item workload, Code code, String summary) {
        return containers(pod)
                .filter(container ->
                        container.at("/state/waiting/reason").asString("").equals("CrashLoopBackOff")
                                || (container.path("restartCount").asInt(0) >= RESTARTS_OF_A_LOOP
                                        && Item.time(container.at("/lastState/terminated/finishedAt"))
                                                .filter(end -> scene.facts().isWithin(LAST_CRASH, end))
                                                .isPresent()))
                .findFirst()
                .map(container -> crash(pod, container, Finding.of(code, workload.address(), summary)));
    }

    private Finding crash(Item pod, JsonNode container, Finding finding) {
        String name = container.path("name").asString("");
        JsonNode end = container.at("/lastState/terminated");
        String reason = end.path("reason").asString("Error");
        return finding.because(
                        "Container %s of %s has restarted %s."
                                .formatted(
                                        name,
                                        pod,
                                        Plural.count(
                                                container.path("restartCount").asInt(0), "time")),
                        end.isMissingNode()
                                ? ""
                                : "It last ended with exit code %d (%s)."
                                        .formatted(end.path("exitCode").asInt(0), reason))
                .because(Logs.lastWords(scene.facts().log(pod.key(), name, true)).stream()
                        .map(line -> "Its log: " + line)
                        .toList())
                .fix(
                        reason.equals("OOMKilled") ? "Raise its memory limit." : "Its last log says why it ended.",
                        "kubectl logs %s -c %s --previous".formatted(pod.argument(), Shell.word(name)));
    }

    private static Optional<Finding> blocked(Item pod, Item workload) {
        return containers(pod)
                .filter(container ->
                        !STARTING.contains(container.at("/state/waiting/reason").asString("")))
                .findFirst()
                .map(container -> Finding.of(
                                Code.POD_FAILING,
                                workload.address(),
                                "%s has a container that cannot start: %s."
                                        .formatted(
                                                workload,
                                                container
                                                        .at("/state/waiting/reason")
                                                        .asString("")))
                        .because("Container %s of %s: %s"
                                .formatted(
                                        container.path("name").asString(""),
                                        pod,
                                        container.at("/state/waiting/message").asString("no message")))
                        .fix("", StatusRules.describe(pod)));
    }

    private Finding unready(Item pod, Item workload) {
        Optional<Condition> unscheduled = Condition.of(pod).stream()
                .filter(each -> each.title().equals("PodScheduled=False"))
                .findFirst();
        String which = workload.is(Kinds.POD) ? pod.toString() : "A Pod of " + workload;
        Instant made = pod.created().orElse(Instant.EPOCH);
        Finding finding;
        if (unscheduled.isPresent()) {
            finding = Finding.of(Code.POD_FAILING, workload.address(), which + " cannot be scheduled.")
                    .because(pod + ": " + unscheduled.get());
        } else if (isFinished(pod)) {
            // Evicted Pods and a Job's failed attempts stay around after they have been replaced.
            finding = Finding.of(Code.POD_FAILING, workload.address(), which + " has failed.")
                    .atMost(workload.is(Kinds.POD) ? Weight.SUSPICION : Weight.NOTE)
                    .because("%s: %s %s"
                            .formatted(pod, pod.at("/status/reason").asString("Failed"), pod.text("/status/message"))
                            .strip());
        } else {
            finding = Finding.of(Code.NOT_READY, workload.address(), which + " is not ready.")
                    .because("%s is %s, and was made %s ago."
                            .formatted(pod, pod.at("/status/phase").asString("Pending"), scene.age(made)));
        }
        return finding.since(made).because(Complaints.lastWarning(scene, pod)).fix("", StatusRules.describe(pod));
    }

    static Stream<JsonNode> containers(Item pod) {
        return Stream.of("/status/initContainerStatuses", "/status/containerStatuses")
                .flatMap(pointer -> pod.each(pointer).stream());
    }
}
