package dev.reeve.cli.internal.terminal;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Spells out, as JSON would, the characters that could move the cursor, reorder text or hide in it. */
public final class Printable {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private Printable() {}

    /** Line breaks are spelled out too. */
    public static String line(String text) {
        return UNSAFE.matcher(text)
                .replaceAll(match ->
                        match.group().chars().mapToObj("\\\\u%04x"::formatted).collect(Collectors.joining()));
    }

    public static String lines(String text) {
        return text.lines().map(Printable::line).collect(Collectors.joining("\n"));
    }
}
