package dev.reeve.directives.internal.keys;

import dev.reeve.directives.internal.format.Format;
import dev.reeve.directives.internal.format.Regex;
import dev.reeve.engine.Kind;
import java.util.List;
import java.util.stream.Stream;

/**
 * An annotation with which users direct Reeve.
 *
 * @param name the part after the prefix
 */
public record DirectiveKey(String name, String description, List<Kind<?>> kinds, Format format) {
    public static final DirectiveKey RESTART = new DirectiveKey(
            "restart",
            "Rolls the workload once for each new value; false or an empty value does nothing.",
            Kinds.WORKLOADS,
            Format.TEXT);

    public static final DirectiveKey RELOAD = new DirectiveKey(
            "reload",
            "Rolls the workload when a ConfigMap or Secret changes: any that it uses (auto), or those that are listed.",
            Kinds.WORKLOADS,
            new Format.Except(
                    listOf(
                            "(?:configmap/|secret/)?[a-z0-9](?:[-.a-z0-9]*[a-z0-9])?",
                            "auto, false, or names such as \"settings, secret/db\""),
                    Regex.of("\\s*true\\s*"),
                    "auto to follow all that the Pods use"));

    public static final DirectiveKey HOSTNAME = new DirectiveKey(
            "hostname",
            "Keeps Route 53 records of these names that point at the object's address.",
            Kinds.ADDRESSED,
            new Format.Except(
                    listOf(
                            "(?:\\*\\.)?(?:\\w(?:[-\\w]*\\w)?\\.)+\\w(?:[-\\w]*\\w)?\\.?",
                            "DNS names such as \"shop.example.com, *.shop.example.com\""),
                    // A final dot does not count.
                    Regex.of("(?s).*(?:[-\\w]{64}|[-\\w.*]{253}[-\\w]).*"),
                    "DNS names of at most 253 characters, and 63 between two dots"));

    public static final List<DirectiveKey> ALL = List.of(RESTART, RELOAD, HOSTNAME);

    public DirectiveKey {
        kinds = List.copyOf(kinds);
    }

    /**
     * The items of a value that is a list.
     *
     * @throws IllegalArgumentException with a phrase, if the value does not have the format
     */
    public List<String> items(String value) {
        format.fault(value).ifPresent(fault -> {
            throw new IllegalArgumentException("it " + fault);
        });
        return split(value);
    }

    /** What stands between the commas, without blanks and repeats. */
    public static List<String> split(String list) {
        return Stream.of(list.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .distinct()
                .toList();
    }

    /** None or more items with commas between them. */
    private static Format.Matching listOf(String item, String expectation) {
        return new Format.Matching(Regex.of("\\s*(?:%1$s(?:\\s*,\\s*%1$s)*\\s*)?".formatted(item)), expectation);
    }
}
