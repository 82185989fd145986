package dev.reeve.directives.internal.typos;

import dev.reeve.directives.internal.keys.DirectiveKey;
import dev.reeve.directives.internal.keys.Keys;
import dev.reeve.directives.internal.keys.Prefixes;
import dev.reeve.directives.internal.keys.RecordKey;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.internal.text.Nearest;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the keys that nothing reads, and those of directives that are in the wrong place. */
final class KeyPlanner {
    /** Well below the number of Events that the engine remembers for an object, past which it would repeat them. */
    private static final int MOST_WARNINGS = 10;

    /**
     * @param own the object's keys under the prefixes
     * @param ofTemplate the same of its Pod template
     */
    record Snapshot(Kind<?> kind, Prefixes prefixes, List<String> own, List<String> ofTemplate, Set<String> known) {}

    private KeyPlanner() {}

    static Plan plan(Snapshot snapshot) {
        List<Notice> warnings = Stream.concat(
                        snapshot.own().stream().map(key -> check(key, false, snapshot)),
                        snapshot.ofTemplate().stream().map(key -> check(key, true, snapshot)))
                .flatMap(Optional::stream)
                .limit(MOST_WARNINGS)
                .toList();
        return warnings.isEmpty()
                ? Plan.done()
                : new Plan(
                        List.of(),
                        Optional.empty(),
                        warnings,
                        new Next.Stalled(warnings.getFirst().message()));
    }

    private static Optional<Notice> check(String key, boolean isOnTemplate, Snapshot snapshot) {
        if (!snapshot.known().contains(key)) {
            String place = isOnTemplate ? ", on the Pod template" : "";
            return Optional.of(
                    Notice.warning("UnknownKey", "Reeve does not know " + key + place + advice(key, snapshot)));
        }
        return DirectiveKey.ALL.stream()
                .filter(directive -> directive.name().equals(Keys.name(key)))
                .filter(directive -> isOnTemplate || !directive.kinds().contains(snapshot.kind()))
                .findAny()
                .map(directive -> Notice.warning(
                        "MisplacedKey",
                        "%s does nothing on %s; it belongs in metadata.annotations of one of these kinds: %s."
                                .formatted(
                                        key,
                                        isOnTemplate ? "a Pod template" : "this " + snapshot.kind(),
                                        directive.kinds().stream()
                                                .map(Kind::name)
                                                .collect(Collectors.joining(", ")))));
    }

    /** Keys are compared by what follows the prefix, so {@code paused} under any prefix leads to the engine's. */
    private static String advice(String key, Snapshot snapshot) {
        List<String> settable = snapshot.known().stream()
                .filter(known ->
                        RecordKey.ALL.stream().noneMatch(record -> record.key().equals(known)))
                .sorted(Comparator.comparing((String known) ->
                                !known.startsWith(snapshot.prefixes().current() + "/"))
                        .thenComparing(known -> !snapshot.prefixes().covers(known))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        List<String> covered =
                settable.stream().filter(snapshot.prefixes()::covers).toList();
        return Nearest.to(Keys.name(key), names(settable))
                .map(name -> "; did you mean " + first(name, settable) + "?")
                .or(() -> Nearest.within(Integer.MAX_VALUE, Keys.name(key), names(covered))
                        .map(name -> "; the nearest key that it knows is " + first(name, covered)
                                + ". An AnnotationDictionary can define a key of your own."))
                .orElse(".");
    }

    private static String first(String name, List<String> keys) {
        return keys.stream()
                .filter(key -> Keys.name(key).equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> names(List<String> keys) {
        return keys.stream().map(Keys::name).toList();
    }
}
