package dev.reeve.directives.internal.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.directives.internal.glossary.Entry;
import dev.reeve.directives.internal.glossary.Glossary;
import dev.reeve.directives.internal.keys.Keys;
import dev.reeve.directives.internal.lint.Finding.Check;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** Finds the faults of one set of annotations. */
final class Checks {
    /** The API server's limit on the bytes of all keys and values together. */
    private static final int LIMIT = 256 * 1024;

    private static final int NEAR_LIMIT = LIMIT / 4 * 3;

    /** A copy of the whole manifest, whose other annotations are checked where they stand. */
    private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

    private final Glossary glossary;
    private final Suggestions suggestions;
    private final List<Entry> required;

    Checks(Glossary glossary) {
        this.glossary = glossary;
        this.suggestions = new Suggestions(glossary);
        this.required = glossary.entries().stream().filter(Entry::isRequired).toList();
    }

    List<Finding> of(Holder holder) {
        JsonNode annotations = holder.annotations();
        if (!annotations.isObject() && !annotations.isMissingNode() && !annotations.isNull()) {
            return List.of(Finding.of(
                    Check.NOT_TEXT, holder, "", "annotations must be a mapping; write each as key: \"value\""));
        }
        List<Finding> findings = new ArrayList<>();
        for (var annotation : annotations.properties()) {
            String key = annotation.getKey();
            BiConsumer<Check, String> report =
                    (check, message) -> findings.add(Finding.of(check, holder, key, message));
            checkKey(holder, key, report);
            checkValue(holder, key, annotation.getValue(), report);
        }
        required.stream()
                .filter(entry -> isMissing(entry, holder))
                .forEach(entry -> findings.add(Finding.of(Check.MISSING, holder, entry.key(), entry.whenMissing())));
        size(holder).ifPresent(findings::add);
        if (holder.manifest().isPresent() && holder.path().isEmpty()) {
            misspeltKind(holder).ifPresent(findings::add);
        }
        return findings;
    }

    private void checkKey(Holder holder, String key, BiConsumer<Check, String> report) {
        Optional<String> fault = Keys.fault(key);
        Optional<Entry> entry = glossary.entry(key);
        if (fault.isPresent()) {
            report.accept(Check.INVALID_KEY, "is no annotation key: " + fault.get());
        } else if (holder.isGoverned() && entry.isEmpty()) {
            checkUnknown(key, report);
        } else if (holder.isGoverned()) {
            if (!entry.get().isAllowedAnywhere() && !entry.get().names(holder.makes())) {
                report.accept(Check.WRONG_KIND, entry.get().whenMisplaced());
            }
            if (entry.get().deprecation().isPresent()) {
                report.accept(Check.DEPRECATED, entry.get().whenDeprecated());
            }
        }
    }

    private void checkUnknown(String key, BiConsumer<Check, String> report) {
        Optional<String> meant = suggestions.of(key);
        if (meant.filter(key::equalsIgnoreCase).isPresent()) {
            report.accept(Check.WRONG_CASE, "has the wrong case; write " + meant.get());
        } else if (meant.isPresent()) {
            report.accept(Check.NEAR_MISS, "is in no dictionary; the nearest key is " + meant.get());
        } else if (glossary.isClosed(Keys.prefix(key))) {
            report.accept(Check.UNKNOWN_KEY, Entry.WHEN_UNKNOWN);
        }
    }

    private void checkValue(Holder holder, String key, JsonNode value, BiConsumer<Check, String> report) {
        if (!value.isString()) {
            report.accept(Check.NOT_TEXT, whenNotText(value));
        } else if (holder.isGoverned()) {
            glossary.entry(key)
                    .flatMap(entry -> entry.format().fault(value.stringValue()))
                    .ifPresent(fault -> report.accept(Check.BAD_VALUE, fault));
        }
        if (!key.equals(LAST_APPLIED)) {
            Credentials.in(key, text(value))
                    .ifPresent(shape -> report.accept(
                            Check.CREDENTIAL,
                            "has a value that looks like " + shape + "; move it to a Secret, and replace it"));
        }
    }

    private static String whenNotText(JsonNode value) {
        if (value.isNull()) {
            return "has no value; write \"\" for an empty one, and put one that starts with # in quotes";
        }
        String type =
                value.isBoolean() ? "boolean" : value.isNumber() ? "number" : value.isArray() ? "list" : "mapping";
        return "is an unquoted " + type + ", and the API server takes only text; put it in quotes";
    }

    /** Such an object would pass unseen by the rules for its kind. */
    private Optional<Finding> misspeltKind(Holder holder) {
        return suggestions
                .ofKind(holder.kind())
                .map(meant ->
                        Finding.ofKind(holder, "its kind is misspelt, so it is not fully checked; write " + meant));
    }

    private static boolean isMissing(Entry entry, Holder holder) {
        return holder.isGoverned()
                && entry.names(holder.makes())
                && !holder.annotations().has(entry.key())
                && entry.byDefault()
                        .filter(given -> given.selects(holder.labels()))
                        .isEmpty();
    }

    private static Optional<Finding> size(Holder holder) {
        var annotations = holder.annotations().properties();
        long total = annotations.stream().mapToLong(Checks::bytes).sum();
        boolean isDoubledByApply = holder.manifest().isPresent()
                && holder.path().isEmpty()
                && !holder.annotations().has(LAST_APPLIED);
        if (total < (isDoubledByApply ? LIMIT / 2 : NEAR_LIMIT)) {
            return Optional.empty();
        }
        String standing =
                total > LIMIT ? "over" : total >= NEAR_LIMIT ? "near" : "which kubectl apply's copy takes over";
        String largest = Collections.max(annotations, Comparator.comparingLong(Checks::bytes))
                .getKey();
        String remedy = largest.equals(LAST_APPLIED) ? "apply with --server-side" : "move the data to a ConfigMap";
        return Optional.of(Finding.of(
                Check.SIZE,
                holder,
                largest,
                "is the largest of annotations that take %s KiB, %s the limit of 256 KiB; %s"
                        .formatted(Math.ceilDiv(total, 1024), standing, remedy)));
    }

    private static long bytes(Map.Entry<String, JsonNode> annotation) {
        return (annotation.getKey() + text(annotation.getValue())).getBytes(UTF_8).length;
    }

    private static String text(JsonNode value) {
        return value.isContainer() ? value.toString() : value.asString("");
    }
}
