package dev.reeve.builtin.internal.namespace;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Census.Gap;
import dev.reeve.engine.Conditions;
import io.fabric8.kubernetes.api.model.Condition;
import io.fabric8.kubernetes.api.model.ConditionBuilder;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The five conditions that say why a Namespace is still there, with the reasons and messages that tools match on. */
final class NamespaceStatus {
    private static final String CONTENT_FAILURE = "NamespaceDeletionContentFailure";

    private NamespaceStatus() {}

    /** @param refusal why a deletion failed */
    static ObjectNode of(Snapshot snapshot, Optional<String> refusal) {
        List<Condition> wanted = List.of(
                discovery(snapshot),
                condition(
                        "NamespaceDeletionGroupVersionParsingFailure",
                        false,
                        "ParsedGroupVersions",
                        "All legacy kube types successfully parsed"),
                deletion(snapshot, refusal),
                contents(snapshot),
                finalizers(snapshot));
        JsonNode stored = stored(snapshot.namespace());
        ArrayNode conditions = Conditions.merge(stored, wanted, snapshot.now());
        stored.valueStream()
                .filter(other -> wanted.stream()
                        .noneMatch(
                                own -> own.getType().equals(other.path("type").asString(""))))
                .forEach(conditions::add);
        return Trees.object().put("phase", "Terminating").set("conditions", conditions);
    }

    static boolean showsFailure(Namespace namespace) {
        return stored(namespace)
                .valueStream()
                .anyMatch(condition -> condition.path("type").asString("").equals(CONTENT_FAILURE)
                        && condition.path("status").asString("").equals("True"));
    }

    private static JsonNode stored(Namespace namespace) {
        return Trees.of(namespace).path("status").path("conditions");
    }

    private static Condition discovery(Snapshot snapshot) {
        String type = "NamespaceDeletionDiscoveryFailure";
        List<String> failures = snapshot.gaps().stream()
                .filter(Gap::isOfDiscovery)
                .map(Gap::toString)
                .toList();
        return failures.isEmpty()
                ? condition(type, false, "ResourcesDiscovered", "All resources successfully discovered")
                : condition(
                        type,
                        true,
                        "DiscoveryFailed",
                        "Discovery failed for some groups, " + failures.size() + " failing: "
                                + String.join(", ", failures));
    }

    private static Condition deletion(Snapshot snapshot, Optional<String> refusal) {
        List<String> failures = Stream.concat(
                        snapshot.gaps().stream()
                                .filter(gap -> !gap.isOfDiscovery())
                                .map(Gap::toString),
                        refusal.stream())
                .toList();
        return failures.isEmpty()
                ? condition(
                        CONTENT_FAILURE,
                        false,
                        "ContentDeleted",
                        "All content successfully deleted, may be waiting on finalization")
                : condition(
                        CONTENT_FAILURE,
                        true,
                        "ContentDeletionFailed",
                        "Failed to delete all resource types, " + failures.size() + " remaining: "
                                + String.join(", ", failures));
    }

    private static Condition contents(Snapshot snapshot) {
        String type = "NamespaceContentRemaining";
        String counts = count(
                snapshot.contents().stream()
                        .map(object ->
                                object.kind().plural() + "." + object.kind().group()),
                " has ");
        return counts.isEmpty()
                ? condition(type, false, "ContentRemoved", "All content successfully removed")
                : condition(type, true, "SomeResourcesRemain", "Some resources are remaining: " + counts);
    }

    private static Condition finalizers(Snapshot snapshot) {
        String type = "NamespaceFinalizersRemaining";
        String counts = count(
                snapshot.contents().stream().flatMap(object -> object.metadata().getFinalizers().stream()), " in ");
        return counts.isEmpty()
                ? condition(type, false, "ContentHasNoFinalizers", "All content-preserving finalizers finished")
                : condition(
                        type,
                        true,
                        "SomeFinalizersRemain",
                        "Some content in the namespace has finalizers remaining: " + counts);
    }

    private static String count(Stream<String> names, String link) {
        return names
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(entry -> entry.getKey() + link + entry.getValue() + " resource instances")
                .collect(Collectors.joining(", "));
    }

    private static Condition condition(String type, boolean holds, String reason, String message) {
        return new ConditionBuilder()
                .withType(type)
                .withStatus(holds ? "True" : "False")
                .withReason(reason)
                .withMessage(message)
                .build();
    }
}
