package dev.reeve.cli.internal.plan;

import dev.reeve.engine.Forecast;
import java.util.Optional;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.StringNode;

/** Compares and spells JSON values. */
final class Values {
    static final String SENSITIVE = "(sensitive)";
    private static final Set<String> PLACEHOLDERS = Set.of(Forecast.UNKNOWN, SENSITIVE);

    private Values() {}

    static boolean isAbsent(JsonNode value) {
        return value.isNull() || value.isMissingNode();
    }

    /** AWS's SDK and a manifest may hold one number in different types. */
    static boolean same(JsonNode one, JsonNode other) {
        return (isAbsent(one) && isAbsent(other)) || one.equals(Values::compare, other);
    }

    private static int compare(JsonNode one, JsonNode other) {
        if (one.isNumber() && other.isNumber()) {
            return one.decimalValue().compareTo(other.decimalValue());
        }
        return one.equals(other) ? 0 : 1;
    }

    static String show(JsonNode value) {
        return value.isString() && PLACEHOLDERS.contains(value.stringValue()) ? value.stringValue() : value.toString();
    }

    static String member(String path, String name) {
        if (!name.matches("[\\w:/@-]+")) {
            return path + "[" + StringNode.valueOf(name) + "]";
        }
        return path.isEmpty() ? name : path + "." + name;
    }

    /** The JSON object in a string, such as a policy. */
    static Optional<JsonNode> document(JsonNode value) {
        if (!value.isString() || !value.stringValue().stripLeading().startsWith("{")) {
            return Optional.empty();
        }
        try {
            return Optional.of(JsonMapper.shared().readTree(value.stringValue()));
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }
}
