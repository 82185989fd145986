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

    /** Where a field is, for messages. */
    public String place(String path) {
        return lines.containsKey(path) ? origin + ", line " + lines.get(path) : origin;
    }
}
