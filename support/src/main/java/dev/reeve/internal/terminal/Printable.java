package dev.reeve.internal.terminal;

import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Spells out, as JSON would, the characters that could move the cursor, reorder text or hide in it. */
public final class Printable {
    private Printable() {}

    /** Line breaks are spelled out too. */
    public static String line(String text) {
        var safe = new StringBuilder(text.length());
        text.codePoints().forEach(character -> {
            if (isSafe(character)) {
                safe.appendCodePoint(character);
            } else {
                Character.toString(character).chars().forEach(unit -> safe.append("\\u%04x".formatted(unit)));
            }
        });
        return safe.toString();
    }

    private static boolean isSafe(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> true;
        };
    }

    /** A whole document. Jackson leaves some of these characters as they are; spelled out, they are the same JSON. */
    public static String json(JsonNode tree) {
        return json(tree.toPrettyString());
    }

    /** A document in its author's layout. A tab there is only ever white space, which may not be spelled out. */
    public static String json(String document) {
        return lines(document.stripTrailing().replace("\t", "  ")) + "\n";
    }

    public static String lines(String text) {
        return text.lines().map(Printable::line).collect(Collectors.joining("\n"));
    }
}
