package dev.reeve.directives.internal.lint;

import dev.reeve.directives.internal.glossary.Entry;
import dev.reeve.directives.internal.glossary.Glossary;
import dev.reeve.directives.internal.glossary.KindPattern;
import dev.reeve.directives.internal.glossary.Requirement;
import dev.reeve.internal.terminal.Printable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The entries, how many objects and templates have each key, and the keys that no entry explains. */
public final class Usage {
    private final Glossary glossary;
    private final Map<String, Integer> uses;
    private final Optional<Subjects.Coverage> coverage;

    private Usage(Glossary glossary, Map<String, Integer> uses, Optional<Subjects.Coverage> coverage) {
        this.glossary = glossary;
        this.uses = uses;
        this.coverage = coverage;
    }

    /** @param subjects empty for the entries alone */
    public static Usage of(Glossary glossary, Optional<Subjects> subjects) {
        Map<String, Integer> uses = new TreeMap<>();
        Consumer<Holder> counting =
                holder -> holder.annotations().propertyNames().forEach(key -> uses.merge(key, 1, Integer::sum));
        return new Usage(glossary, uses, subjects.map(given -> given.visit(counting)));
    }

    /** A key in use that has no entry. The key is safe to print. */
    record Stray(String key, int uses, Optional<String> nearest) {}

    public String text() {
        return UsageText.of(this);
    }

    public String markdown() {
        return UsagePage.of(this);
    }

    public String json() {
        ObjectNode json = coverage.map(Words::json).orElseGet(JsonNodeFactory.instance::objectNode);
        ArrayNode entries = json.putArray("entries");
        entries().forEach(entry -> describe(entry, entries.addObject()));
        ArrayNode unexplained = json.putArray("unexplained");
        for (Stray stray : strays()) {
            ObjectNode item = unexplained.addObject().put("key", stray.key()).put("uses", stray.uses());
            stray.nearest().ifPresent(nearest -> item.put("nearest", nearest));
        }
        return Printable.json(json);
    }

    private void describe(Entry entry, ObjectNode json) {
        json.put("key", entry.key()).put("dictionary", entry.dictionary());
        uses(entry).ifPresent(count -> json.put("uses", count));
        Entry.About about = entry.about();
        json.put("description", about.description())
                .put("owner", about.owner())
                .put("controller", about.controller())
                .put("controllerVersion", about.version())
                .put("createdBy", about.createdBy())
                .put("createdOn", about.createdOn())
                .put("value", entry.format().expectation())
                .put("required", entry.isRequired())
                .put("deprecated", entry.deprecation().isPresent());
        entry.kinds().stream().map(KindPattern::toString).forEach(json.putArray("kinds")::add);
        entry.deprecation().flatMap(Entry.Deprecation::replacedBy).ifPresent(key -> json.put("replacedBy", key));
        entry.byDefault()
                .ifPresent(given ->
                        json.putObject("default").put("value", given.value()).put("selector", selector(given)));
    }

    /** By dictionary, with the built-in ones last. */
    List<Entry> entries() {
        Stream<Entry> inUse = uses.keySet().stream().flatMap(key -> glossary.entry(key).stream());
        return Stream.concat(glossary.entries().stream(), inUse)
                .distinct()
                .sorted(Comparator.comparing(Entry::isBuiltIn)
                        .thenComparing(Entry::dictionary)
                        .thenComparing(Entry::key))
                .toList();
    }

    /** Empty if nothing was counted. */
    Optional<Integer> uses(Entry entry) {
        return coverage.map(_ -> uses.getOrDefault(entry.key(), 0));
    }

    /** The most used first. */
    List<Stray> strays() {
        var suggestions = new Suggestions(glossary);
        return uses.entrySet().stream()
                .filter(use -> glossary.entry(use.getKey()).isEmpty())
                .map(use -> new Stray(Credentials.masked(use.getKey()), use.getValue(), suggestions.of(use.getKey())))
                .sorted(Comparator.comparingInt(Stray::uses).reversed())
                .toList();
    }

    Glossary glossary() {
        return glossary;
    }

    /** What was counted, and what could not be. */
    List<String> remarks() {
        return coverage.stream()
                .flatMap(counted -> Stream.concat(Words.unchecked(counted), Stream.of("Counted in " + counted + ".")))
                .toList();
    }

    /** What an entry asks beyond a kind and a format, as sentences. */
    static String rules(Entry entry) {
        List<String> rules = new ArrayList<>();
        if (entry.isRequired()) {
            rules.add("Required.");
        }
        entry.byDefault()
                .ifPresent(given -> rules.add("Defaults to \"%s\"%s."
                        .formatted(given.value(), given.selector().isEmpty() ? "" : " where " + selector(given))));
        entry.deprecation()
                .ifPresent(deprecation -> rules.add(deprecation
                        .replacedBy()
                        .map("Deprecated in favour of %s."::formatted)
                        .orElse("Deprecated.")));
        return String.join(" ", rules);
    }

    private static String selector(Entry.Default given) {
        return given.selector().stream().map(Requirement::toString).collect(Collectors.joining(","));
    }
}
