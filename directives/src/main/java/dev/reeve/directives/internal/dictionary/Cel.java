package dev.reeve.directives.internal.dictionary;

import dev.reeve.directives.internal.format.Format;
import dev.reeve.directives.internal.format.Regex;
import dev.reeve.directives.internal.glossary.Entry;
import dev.reeve.directives.internal.glossary.KindPattern;
import dev.reeve.directives.internal.glossary.Requirement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Spells values and formulas in CEL. Users' text gets into an expression only through {@link #string}. */
final class Cel {
    private Cel() {}

    static String string(String text) {
        var literal = new StringBuilder("'");
        text.codePoints().forEach(character -> {
            if (character == '\'' || character == '\\') {
                literal.append('\\').appendCodePoint(character);
            } else if ((character >= ' ' && character <= '~') || Character.isLetterOrDigit(character)) {
                literal.appendCodePoint(character);
            } else {
                literal.append((Character.isBmpCodePoint(character) ? "\\u%04x" : "\\U%08x").formatted(character));
            }
        });
        return literal.append('\'').toString();
    }

    static String list(Collection<String> texts) {
        return texts.stream().map(Cel::string).collect(Collectors.joining(", ", "[", "]"));
    }

    /** A map for {@code in}, which costs 1 where a list costs its length. */
    static String set(Collection<String> texts) {
        return texts.stream().map(text -> string(text) + ": true").collect(Collectors.joining(", ", "{", "}"));
    }

    static String has(String map, String key) {
        return string(key) + " in " + map;
    }

    static String at(String map, String key) {
        return map + "[" + string(key) + "]";
    }

    /** The map at a dotted path, or an empty one if any step is missing. */
    static String mapAt(String root, String path) {
        return root + ".?" + path.replace(".", ".?") + ".orValue({})";
    }

    static String not(String formula) {
        return "!(" + formula + ")";
    }

    static String all(List<String> formulas) {
        return formulas.isEmpty() ? "true" : String.join(" && ", formulas);
    }

    /** In parentheses, so that it can stand in {@link #all}. */
    static String any(List<String> formulas) {
        return formulas.size() == 1 ? formulas.getFirst() : "(" + String.join(" || ", formulas) + ")";
    }

    /** The twin of {@link Format#accepts}. Empty where CEL has nothing to check, or no way to. */
    static Optional<String> accepts(Format format, String value) {
        return switch (format) {
            case Format.Text _, Format.Json _ -> Optional.empty();
            case Format.OneOf(List<String> values) -> Optional.of(value + " in " + list(values));
            case Format.Matching matching ->
                Optional.of(all(
                        List.of("size(" + value + ") <= " + Regex.LONGEST_VALUE, matches(value, matching.regex()))));
            case Format.Except except ->
                accepts(except.format(), value).map(fits -> all(List.of(fits, not(matches(value, except.refused())))));
            case Format.Range(long minimum, long maximum) ->
                Optional.of(all(List.of(
                        matches(value, Format.Range.DIGITS),
                        "int(" + value + ") >= " + minimum,
                        "int(" + value + ") <= " + maximum)));
        };
    }

    /** The twin of {@link Entry#names}. */
    static String names(Entry entry, String group, String kind) {
        return any(entry.namedKinds().stream()
                .map(pattern -> isOf(pattern, group, kind))
                .toList());
    }

    /** The twin of {@link Entry.Default#selects}. */
    static String selects(Entry.Default byDefault, String labels) {
        return all(byDefault.selector().stream()
                .map(requirement -> holds(requirement, labels))
                .toList());
    }

    private static String matches(String value, Regex regex) {
        return value + ".matches(" + string(regex.anchored()) + ")";
    }

    private static String isOf(KindPattern pattern, String group, String kind) {
        List<String> terms = new ArrayList<>();
        pattern.kind().ifPresent(name -> terms.add(kind + " == " + string(name)));
        pattern.group().ifPresent(name -> {
            String isSame = group + " == " + string(name);
            String isBelow = group + ".endsWith(" + string("." + name) + ")";
            terms.add(pattern.kind().isPresent() ? isSame : any(List.of(isSame, isBelow)));
        });
        return all(terms);
    }

    private static String holds(Requirement requirement, String labels) {
        String formula = has(labels, requirement.label());
        if (!requirement.values().isEmpty()) {
            formula += " && " + at(labels, requirement.label()) + " in " + list(requirement.values());
        }
        return requirement.isNegated() ? not(formula) : formula;
    }
}
