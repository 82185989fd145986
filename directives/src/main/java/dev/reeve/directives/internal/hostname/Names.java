package dev.reeve.directives.internal.hostname;

import dev.reeve.directives.internal.keys.DirectiveKey;
import java.util.List;
import java.util.Locale;

/** The spellings of DNS names and of Route 53's IDs. */
final class Names {
    private Names() {}

    /** @throws IllegalArgumentException with a phrase, if the value is no list of DNS names */
    static List<String> parse(String value) {
        return DirectiveKey.HOSTNAME.items(value).stream()
                .map(Names::plain)
                .distinct()
                .toList();
    }

    /** In lower case, without the final dot. */
    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
    }

    static String bareId(String id) {
        return id.substring(id.lastIndexOf('/') + 1);
    }
}
