package dev.reeve.cli;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The values of flags that take comma-separated lists and may be repeated. */
final class Lists {
    private Lists() {}

    /** An empty value is an empty list, but an empty item is a mistake. */
    static List<String> items(String flag, List<String> values) {
        List<String> items = values.stream()
                .filter(value -> !value.isBlank())
                .flatMap(value -> Stream.of(value.split(",", -1)))
                .map(String::strip)
                .toList();
        if (items.contains("")) {
            throw new Failure(flag + " has an empty item; remove the extra comma.");
        }
        return items;
    }

    static Map<String, String> pairs(String flag, List<String> values) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String item : items(flag, values)) {
            String[] parts = item.split("=", -1);
            if (parts.length != 2 || parts[0].isBlank()) {
                throw new Failure("%s takes items of the form NAME=VALUE, not '%s'.".formatted(flag, item));
            }
            pairs.put(parts[0].strip(), parts[1].strip());
        }
        return pairs;
    }

    /** The proper spelling of a kind that a flag names in any letter case. */
    static String kind(String flag, String name, Collection<String> kinds) {
        return kinds.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new Failure("%s names '%s', which is no chosen controller's kind; choose from %s."
                        .formatted(flag, name, String.join(", ", new TreeSet<>(kinds)))));
    }
}
