package dev.reeve.engine.internal;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** JSON merge patches (RFC 7386). No argument is changed. */
final class MergePatch {
    private MergePatch() {}

    static ObjectNode apply(JsonNode document, ObjectNode patch) {
        ObjectNode result = document instanceof ObjectNode object ? object.deepCopy() : Json.object();
        patch.forEachEntry((name, value) -> {
            if (value.isNull()) {
                result.remove(name);
            } else {
                result.set(name, value instanceof ObjectNode nested ? apply(result.path(name), nested) : value);
            }
        });
        return result;
    }

    /** The smallest patch that turns one document into the other. */
    static ObjectNode between(JsonNode from, ObjectNode to) {
        ObjectNode patch = Json.object();
        from.forEachEntry((name, value) -> {
            if (!value.isNull() && !to.has(name)) {
                patch.putNull(name);
            }
        });
        to.forEachEntry((name, value) -> {
            JsonNode old = from.path(name);
            if (!old.equals(MergePatch::compareByValue, value)) {
                patch.set(name, old.isObject() && value instanceof ObjectNode nested ? between(old, nested) : value);
            }
        });
        return patch;
    }

    private static int compareByValue(JsonNode left, JsonNode right) {
        if (left.isNumber() && right.isNumber()) {
            return left.decimalValue().compareTo(right.decimalValue());
        }
        return left.equals(right) ? 0 : 1;
    }
}
