package dev.reeve.internal.crd;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Holds objects against a schema as the API server does on a write without ratcheting: prune, default, validate. */
final class Inspection {
    /**
     * What an object runs into.
     *
     * @param broken the rules that it fails
     * @param met those that apply to it and are not judged: a default that it would get, a format, CEL
     */
    record Result(Set<Rule> broken, Set<Rule> met) {
        Result() {
            this(new LinkedHashSet<>(), new LinkedHashSet<>());
        }
    }

    /** The API server validates none of these. */
    static final Set<String> IDLE_FORMATS = Set.of("", "int32", "int64", "float", "double", "password");

    private final JsonNode root;
    private final Map<String, Optional<Pattern>> patterns = new HashMap<>();

    Inspection(JsonNode schema) {
        root = schema;
    }

    Result of(JsonNode object) {
        var result = new Result();
        walk(root, Pruning.apply(root, object, result), "", result);
        return result;
    }

    private void walk(JsonNode schema, JsonNode value, String path, Result result) {
        if (value.isNull()) {
            if (schema.has("type") && !schema.path("nullable").asBoolean(false)) {
                result.broken().add(new Rule(path, "nullable"));
            }
            return;
        }
        if (!hasType(schema, value)) {
            result.broken().add(new Rule(path, "type"));
            return;
        }
        schema.forEachEntry((keyword, argument) -> {
            if (!isJudged(keyword, argument)) {
                result.met().add(new Rule(path, keyword));
            } else if (!holds(keyword, argument, schema, value, path)) {
                result.broken().add(new Rule(path, keyword));
            }
        });
        if (value.isArray() && schema.has("items")) {
            value.forEach(item -> walk(schema.path("items"), item, path + "[*]", result));
        }
        if (value.isObject()) {
            walkFields(schema, value, path, result);
        }
    }

    private void walkFields(JsonNode schema, JsonNode object, String path, Result result) {
        JsonNode properties = schema.path("properties");
        JsonNode others = schema.path("additionalProperties");
        object.forEachEntry((name, value) -> {
            if (properties.has(name)) {
                walk(properties.path(name), value, Rule.child(path, name), result);
            } else if (others.isObject()) {
                walk(others, value, Rule.child(path, "*"), result);
            }
        });
        for (JsonNode required : schema.path("required")) {
            if (!object.has(required.asString())) {
                result.broken().add(new Rule(Rule.child(path, required.asString()), "required"));
            }
        }
    }

    private boolean isJudged(String keyword, JsonNode argument) {
        return switch (keyword) {
            case Rule.VALIDATIONS -> false;
            case "format" -> IDLE_FORMATS.contains(argument.asString());
            case "pattern" -> pattern(argument).isPresent();
            default -> true;
        };
    }

    static boolean hasType(JsonNode schema, JsonNode value) {
        if (schema.path(Rule.INT_OR_STRING).asBoolean(false)) {
            return value.isString() || value.canConvertToExactIntegral();
        }
        return switch (schema.path("type").asString("")) {
            case "object" -> value.isObject();
            case "array" -> value.isArray();
            case "string" -> value.isString();
            case "boolean" -> value.isBoolean();
            case "number" -> value.isNumber();
            case "integer" -> value.canConvertToExactIntegral();
            default -> !schema.has("type");
        };
    }

    private boolean holds(String keyword, JsonNode argument, JsonNode schema, JsonNode value, String path) {
        Predicate<JsonNode> fits = alternative -> {
            var trial = new Result();
            walk(alternative, value, path, trial);
            return trial.broken().isEmpty();
        };
        return switch (keyword) {
            case "enum" -> argument.isEmpty() || argument.valueStream().anyMatch(each -> same(each, value));
            case "pattern" ->
                !value.isString()
                        || pattern(argument).stream()
                                .allMatch(each -> each.matcher(value.asString()).find());
            case "minimum" -> !value.isNumber() || isOrdered(argument, value, schema.path("exclusiveMinimum"));
            case "maximum" -> !value.isNumber() || isOrdered(value, argument, schema.path("exclusiveMaximum"));
            case "multipleOf" -> !value.isNumber() || isMultiple(value.decimalValue(), argument.decimalValue());
            case "minLength", "minItems", "minProperties" ->
                !measures(keyword, value) || size(value) >= argument.asLong();
            case "maxLength", "maxItems", "maxProperties" ->
                !measures(keyword, value) || size(value) <= argument.asLong();
            case Rule.EMBEDDED -> !argument.asBoolean(false) || (value.has("apiVersion") && value.has("kind"));
            case Rule.LIST_TYPE -> isFreeOfRepeats(argument.asString(), schema, value);
            case "allOf" -> argument.valueStream().allMatch(fits);
            case "anyOf" -> argument.valueStream().anyMatch(fits);
            case "oneOf" -> argument.valueStream().filter(fits).count() == 1;
            case "not" -> !fits.test(argument);
            default -> true;
        };
    }

    /** Empty for one that is no RE2. */
    private Optional<Pattern> pattern(JsonNode text) {
        return patterns.computeIfAbsent(text.asString(), Inspection::compile);
    }

    private static Optional<Pattern> compile(String pattern) {
        try {
            return Optional.of(Pattern.compile(pattern));
        } catch (PatternSyntaxException e) {
            return Optional.empty();
        }
    }

    static boolean same(JsonNode left, JsonNode right) {
        return (left.isNumber() && right.isNumber())
                ? left.decimalValue().compareTo(right.decimalValue()) == 0
                : left.equals(right);
    }

    private static boolean isOrdered(JsonNode low, JsonNode high, JsonNode isExclusive) {
        int order = low.decimalValue().compareTo(high.decimalValue());
        return isExclusive.asBoolean(false) ? order < 0 : order <= 0;
    }

    private static boolean isMultiple(BigDecimal number, BigDecimal of) {
        return of.signum() == 0 || number.remainder(of).signum() == 0;
    }

    /** A length says nothing of the number in an int-or-string. */
    private static boolean measures(String bound, JsonNode value) {
        return bound.endsWith("Length")
                ? value.isString()
                : bound.endsWith("Items") ? value.isArray() : value.isObject();
    }

    private static long size(JsonNode value) {
        return value.isString() ? value.asString().codePoints().count() : value.size();
    }

    private static boolean isFreeOfRepeats(String listType, JsonNode schema, JsonNode list) {
        List<String> keys = schema.path("x-kubernetes-list-map-keys")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
        return switch (listType) {
            case "set" -> list.valueStream().distinct().count() == list.size();
            case "map" ->
                list.valueStream()
                                .map(item -> keys.stream().map(item::path).toList())
                                .distinct()
                                .count()
                        == list.size();
            default -> true;
        };
    }
}
