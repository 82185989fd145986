package dev.reeve.aws.internal.json;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds, reads and compares JSON trees. */
public final class Json {
    public static final JsonNode MISSING = MissingNode.getInstance();
    private static final JsonMapper MAPPER = JsonMapper.shared();

    private Json() {}

    /** An object from names and values in turn. Missing values are left out. */
    public static ObjectNode object(Object... namesAndValues) {
        var object = MAPPER.createObjectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            JsonNode value = of(namesAndValues[i + 1]);
            if (!value.isMissingNode()) {
                object.set((String) namesAndValues[i], value);
            }
        }
        return object;
    }

    public static ArrayNode array(Object... values) {
        var array = MAPPER.createArrayNode();
        for (Object value : values) {
            array.add(of(value));
        }
        return array;
    }

    /** A tree as it is, or the tree of a string, number, collection, map or model object. */
    public static JsonNode of(Object value) {
        return switch (value) {
            case JsonNode node -> node;
            case String text -> MAPPER.stringNode(text);
            default -> MAPPER.valueToTree(value);
        };
    }

    public static JsonNode nullNode() {
        return MAPPER.nullNode();
    }

    /** @throws JacksonException if the text is not one JSON value */
    public static JsonNode parse(String text) {
        return MAPPER.readTree(text);
    }

    public static Optional<ObjectNode> parseObject(String text) {
        try {
            return parse(text) instanceof ObjectNode object ? Optional.of(object) : Optional.empty();
        } catch (JacksonException notJson) {
            return Optional.empty();
        }
    }

    /** A copy of the node if it is an object, and otherwise an empty object. */
    public static ObjectNode copy(JsonNode node) {
        return node instanceof ObjectNode object ? object.deepCopy() : object();
    }

    /** A scalar's text; empty for anything else. */
    public static String text(JsonNode node) {
        return node.isValueNode() && isSet(node) ? node.asString() : "";
    }

    public static List<JsonNode> items(JsonNode array) {
        return array.isArray() ? List.copyOf(array.values()) : List.of();
    }

    public static List<String> texts(JsonNode array) {
        return items(array).stream().map(Json::text).toList();
    }

    /** An object's scalar values as text. */
    public static SortedMap<String, String> textMap(JsonNode object) {
        var map = new TreeMap<String, String>();
        object.properties().forEach(entry -> map.put(entry.getKey(), text(entry.getValue())));
        return map;
    }

    public static boolean isSet(JsonNode node) {
        return !node.isMissingNode() && !node.isNull();
    }

    /** Whether the value says "none": it is unset, empty, or an object of such values. */
    public static boolean isNone(JsonNode node) {
        if (node.isObject()) {
            return node.valueStream().allMatch(Json::isNone);
        }
        return node.isArray() ? node.isEmpty() : text(node).isEmpty();
    }

    /** The same value with every object's keys in order, so that equal values print alike. */
    public static JsonNode sorted(JsonNode node) {
        if (node.isArray()) {
            return array(node.valueStream().map(Json::sorted).toArray());
        }
        if (!node.isObject()) {
            return node;
        }
        var sorted = object();
        node.propertyStream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(entry -> sorted.set(entry.getKey(), sorted(entry.getValue())));
        return sorted;
    }

    /** The least merge patch that turns {@code stored} into {@code wanted}. */
    public static ObjectNode mergePatch(JsonNode stored, JsonNode wanted) {
        var patch = object();
        stored.propertyNames().stream().filter(name -> !wanted.has(name)).forEach(patch::putNull);
        for (var entry : wanted.properties()) {
            JsonNode before = stored.path(entry.getKey());
            JsonNode after = entry.getValue();
            // As text, because a 5 that was parsed and a 5 that the SDK gave are nodes of different types.
            if (!sorted(before).toString().equals(sorted(after).toString())) {
                patch.set(entry.getKey(), before.isObject() && after.isObject() ? mergePatch(before, after) : after);
            }
        }
        return patch;
    }

    /** Whether the value stands anywhere in the tree. */
    public static boolean contains(JsonNode tree, JsonNode value) {
        return tree.equals(value) || tree.valueStream().anyMatch(child -> contains(child, value));
    }
}
