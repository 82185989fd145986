package dev.reeve.doctor.internal.rules;

import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.snapshot.Words;
import dev.reeve.doctor.internal.snapshot.Writer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Two writers that undo each other. The API server takes a field from its owner only when another writer changes its
 * value, so the recent versions of {@code managedFields} show a fight without any value being read.
 */
record FightRules(Scene scene) {
    /** There and back is an edit that was reverted. A third turn is a fight. */
    private static final int TURNS = 3;

    /** It is their job to change all the time. */
    private static final Set<String> RESTLESS = Set.of("Lease", "Pod", "Endpoints", "EndpointSlice");

    private static final Duration RECENT = Duration.ofMinutes(2);
    private static final Pattern CONFLICT =
            Pattern.compile("Apply failed with \\d+ conflicts?: conflicts? with \\\\*\"([^\"\\\\]{1,128})");

    Stream<Finding> about(Item item) {
        return isBusy(item) ? fights(item, scene.facts().history(item.address())) : Stream.empty();
    }

    /** A writer that applies without force loses each time, and says so. */
    Stream<Finding> quoted(List<String> complaints, Item item) {
        return complaints.stream()
                .flatMap(complaint -> CONFLICT.matcher(complaint)
                        .results()
                        .limit(1)
                        .map(conflict -> fight(
                                        item,
                                        "The controller of %s cannot set a field, because \"%s\" owns it."
                                                .formatted(item, conflict.group(1)))
                                .because(complaint)));
    }

    /** A history costs a second, so only an object that could have been fought over has its history read. */
    private boolean isBusy(Item item) {
        Instant edited = Writer.lastEdit(item);
        if (!scene.facts().isWithin(RECENT, edited)
                || RESTLESS.contains(item.kind().name())) {
            return false;
        }
        JsonNode generation = item.at("/metadata/generation");
        return generation.isNumber()
                ? generation.asLong(0) > TURNS
                : Writer.of(item).stream()
                                        .filter(writer -> !writer.ownsStatus())
                                        .count()
                                > 1
                        || item.created().filter(edited::isAfter).isPresent();
    }

    static Stream<Finding> fights(Item item, List<Item> versions) {
        Map<String, List<String>> turns = new TreeMap<>();
        Map<String, Set<String>> before = Map.of();
        for (Item version : versions) {
            Map<String, Set<String>> after = version.uid().equals(item.uid()) ? owners(version) : Map.of();
            for (var field : after.entrySet()) {
                Set<String> earlier = before.getOrDefault(field.getKey(), Set.of());
                if (!earlier.isEmpty() && Collections.disjoint(earlier, field.getValue())) {
                    turns.computeIfAbsent(field.getKey(), _ -> new ArrayList<>())
                            .addAll(field.getValue());
                }
            }
            before = after;
        }
        turns.values()
                .removeIf(takers -> takers.size() < TURNS || Set.copyOf(takers).size() == takers.size());
        return turns.entrySet().stream()
                .limit(1)
                .map(first -> fight(
                                item,
                                "\"%s\" are fighting over %s of %s."
                                        .formatted(
                                                String.join("\" and \"", new TreeSet<>(first.getValue())),
                                                first.getKey(),
                                                item))
                        .because(
                                "managedFields show it change hands %d times in the object's last %d versions."
                                        .formatted(first.getValue().size(), versions.size()),
                                turns.size() == 1 ? "" : "The fields that do so: " + Words.some(turns.keySet()) + "."));
    }

    private static Finding fight(Item item, String summary) {
        return Finding.of(Code.FIELD_FIGHT, item.address(), summary)
                .fix(
                        "Leave the field to one of them: take it out of the other's manifest, or tell that one to ignore it.",
                        "kubectl get " + item.argument() + " -o yaml --show-managed-fields");
    }

    private static Map<String, Set<String>> owners(Item version) {
        Map<String, Set<String>> owners = new HashMap<>();
        for (Writer writer : Writer.of(version)) {
            writer.fields().forEachEntry((field, members) -> {
                // A status is often shared by turns among the loops of one operator.
                if (!field.equals("f:status")) {
                    collect(field.substring("f:".length()), members, writer.name(), owners);
                }
            });
        }
        return owners;
    }

    /** A member is {@code f:name} for a field, {@code k:} or {@code v:} and JSON for an element, or a dot for the whole. */
    private static void collect(String path, JsonNode members, String writer, Map<String, Set<String>> owners) {
        if (members.isEmpty()) {
            owners.computeIfAbsent(path, _ -> new TreeSet<>()).add(writer);
        }
        members.forEachEntry((member, inner) -> {
            if (member.startsWith("f:")) {
                collect(path + "." + member.substring(2), inner, writer, owners);
            } else if (!member.equals(".")) {
                collect(
                        path + "["
                                + member.substring(2).replaceAll("[{}\"]", "").replace(':', '=') + "]",
                        inner,
                        writer,
                        owners);
            }
        });
    }
}
