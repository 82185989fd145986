package dev.reeve.engine;

import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/**
 * One object from a user's files.
 *
 * @param origin the file and the document, for messages
 * @param lines the line of each field, by a path such as {@code spec.tags[0].key}, where the parser gives one
 */
public record Manifest(ObjectNode content, String origin, Map<String, Integer> lines) {
    public Manifest {
        lines = Map.copyOf(lines);
    }

    /**
     * Which object this is, if it is of that kind.
     *
     * @param namespace for a manifest whose own is missing or empty, as kubectl has it
     */
    public Key key(Kind<?> kind, String namespace) {
        String own = content.at("/metadata/namespace").asString("");
        String name = content.at("/metadata/name").asString("");
        return kind.namespaced() ? new Key(own.isEmpty() ? namespace : own, name) : Key.clusterScoped(name);
    }

    /** Where a field is, for messages. */
    public String place(String path) {
        return lines.containsKey(path) ? origin + ", line " + lines.get(path) : origin;
    }
}
