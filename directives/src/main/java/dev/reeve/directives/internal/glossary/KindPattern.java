package dev.reeve.directives.internal.glossary;

import dev.reeve.directives.internal.keys.Keys;
import java.util.Optional;

/**
 * One item of the list that says where an entry's key may be.
 *
 * @param kind empty for every kind, of the group and of the groups below it
 * @param group empty for every group; the core group's name is the empty text
 */
public record KindPattern(Optional<String> kind, Optional<String> group) {
    /** No CRD can take this name, since the group of one needs a dot. */
    private static final String CORE = "core";

    static boolean isValid(String text) {
        String[] parts = text.split("\\.", 2);
        return parts[0].matches("\\*|[A-Z][A-Za-z0-9]*") && (parts.length == 1 || Keys.isPrefix(parts[1]));
    }

    public static KindPattern of(String text) {
        String[] parts = text.split("\\.", 2);
        return new KindPattern(
                parts[0].equals("*") ? Optional.empty() : Optional.of(parts[0]),
                parts.length == 1 ? Optional.empty() : Optional.of(parts[1].equals(CORE) ? "" : parts[1]));
    }

    public static KindPattern of(GroupKind only) {
        return new KindPattern(Optional.of(only.kind()), Optional.of(only.group()));
    }

    boolean isEverything() {
        return kind.isEmpty() && group.isEmpty();
    }

    public boolean matches(GroupKind other) {
        return kind.map(other.kind()::equals).orElse(true)
                && group.map(name -> other.group().equals(name)
                                || (kind.isEmpty() && other.group().endsWith("." + name)))
                        .orElse(true);
    }

    @Override
    public String toString() {
        return kind.orElse("*")
                + group.map(name -> "." + (name.isEmpty() ? CORE : name)).orElse("");
    }
}
