package dev.reeve.directives.internal.glossary;

import dev.reeve.directives.internal.format.Format;
import dev.reeve.directives.internal.keys.Keys;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Optional;

/** Reads an item of {@code spec.entries}. Each method throws {@link Field.Misfit}. */
final class EntryReader {
    private EntryReader() {}

    static String key(Field field) {
        Optional<String> fault = Keys.fault(field.text());
        if (fault.isPresent()) {
            throw field.misfit("is no annotation key: " + fault.get());
        }
        return field.text(key -> key.startsWith(Keys.prefix(key)), "in lower case before the slash");
    }

    static Entry.About about(Field entry) {
        Field controller = entry.get("controller").having("name", "version");
        return new Entry.About(
                entry.get("description").textOr("").strip(),
                entry.get("owner").textOr(""),
                controller.get("name").textOr(""),
                controller.get("version").textOr(""),
                entry.get("createdBy").textOr(""),
                entry.get("createdOn")
                        .ifSet()
                        .map(date -> date.text(EntryReader::isDate, "a date such as 2026-01-31"))
                        .orElse(""));
    }

    static Entry entry(Field field, String dictionary) {
        field.having(
                "key",
                "description",
                "owner",
                "controller",
                "createdBy",
                "createdOn",
                "kinds",
                "format",
                "required",
                "default",
                "deprecated");
        String key = key(field.get("key"));
        Format format = field.get("format").ifSet().map(EntryReader::format).orElse(Format.TEXT);
        var entry = new Entry(
                key,
                dictionary,
                about(field),
                field.get("kinds").items().stream().map(EntryReader::kind).toList(),
                format,
                field.get("required").flag(),
                field.get("default").ifSet().map(given -> byDefault(given, format)),
                field.get("deprecated").ifSet().map(given -> deprecation(given, key)));
        boolean isWanted = entry.isRequired() || entry.byDefault().isPresent();
        if (isWanted && entry.namedKinds().isEmpty()) {
            throw field.get("kinds").misfit("must name a kind, since the key is required or has a default");
        }
        if (isWanted && entry.deprecation().isPresent()) {
            throw field.get("deprecated").misfit("cannot go with required or default; move those to the new key");
        }
        return entry;
    }

    private static KindPattern kind(Field field) {
        return KindPattern.of(
                field.text(KindPattern::isValid, "a kind such as Deployment, Deployment.apps or *.example.com"));
    }

    private static Format format(Field field) {
        Field type =
                field.having("type", "minimum", "maximum", "values", "pattern").get("type");
        return switch (type.text()) {
            case "string" -> bare(field, Format.TEXT);
            case "boolean" -> bare(field, Format.BOOLEAN);
            case "duration" -> bare(field, Format.DURATION);
            case "json" -> bare(field, Format.JSON);
            case "integer" -> range(field.having("type", "minimum", "maximum"));
            case "enum" -> oneOf(field.having("type", "values").get("values"));
            case "pattern" -> matching(field.having("type", "pattern").get("pattern"));
            default -> throw type.misfit("must be string, boolean, integer, duration, enum, pattern or json");
        };
    }

    private static Format bare(Field field, Format format) {
        field.having("type");
        return format;
    }

    private static Format range(Field field) {
        long minimum = Math.max(-Format.Range.LARGEST, field.get("minimum").numberOr(Long.MIN_VALUE));
        long maximum = Math.min(Format.Range.LARGEST, field.get("maximum").numberOr(Long.MAX_VALUE));
        if (minimum > maximum) {
            throw field.misfit("allows no integer of up to 18 digits; lower the minimum or raise the maximum");
        }
        return new Format.Range(minimum, maximum);
    }

    private static Format oneOf(Field values) {
        if (values.items().isEmpty()) {
            throw values.misfit("is missing; list the values");
        }
        return new Format.OneOf(values.texts());
    }

    private static Format matching(Field pattern) {
        try {
            return Format.matching(pattern.text());
        } catch (IllegalArgumentException e) {
            throw pattern.misfit(Objects.requireNonNull(e.getMessage()));
        }
    }

    private static Entry.Default byDefault(Field field, Format format) {
        String value = field.having("value", "selector").get("value").text(format::accepts, format.expectation());
        return new Entry.Default(value, Requirement.read(field.get("selector")));
    }

    private static Entry.Deprecation deprecation(Field field, String key) {
        Field successor = field.having("replacedBy").get("replacedBy");
        Optional<String> replacedBy = successor.ifSet().map(EntryReader::key);
        if (replacedBy.equals(Optional.of(key))) {
            throw successor.misfit("must be another key");
        }
        return new Entry.Deprecation(replacedBy);
    }

    private static boolean isDate(String text) {
        try {
            var _ = LocalDate.parse(text);
            return true;
        } catch (DateTimeParseException _) {
            return false;
        }
    }
}
