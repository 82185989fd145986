package dev.reeve.engine;

import dev.reeve.engine.internal.Selector;
import java.util.Map;
import java.util.Set;

/**
 * The share of a cluster that a manager works on.
 *
 * @param namespaces empty for all
 * @param labelSelector in kubectl's syntax, empty for all; it selects the objects that are keys, not what they read
 */
public record Scope(Set<String> namespaces, String labelSelector) {
    public static final Scope EVERYTHING = new Scope(Set.of(), "");

    public Scope {
        namespaces = Set.copyOf(namespaces);
    }

    /** @throws IllegalArgumentException if the label selector cannot be read */
    public boolean selects(Map<String, String> labels) {
        return new Selector(labelSelector).matches(labels);
    }
}
