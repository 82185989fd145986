package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Comparison;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A rule's conditions. Their order means nothing, and a host or a path has two forms, of which AWS shows both and takes one. */
final class Conditions {
    static final Comparison BY_MEANING = Comparison.EXACT.after(Conditions::canonical);

    private static final List<String> LISTS = List.of("values", "regexValues");
    private static final Map<String, String> CONFIGS = Map.of(
            "host-header", "hostHeaderConfig", "path-pattern", "pathPatternConfig", "http-header", "httpHeaderConfig");

    private Conditions() {}

    /** Without the short form of a condition wherever the long form says it all. */
    static JsonNode inOneForm(JsonNode given) {
        List<ObjectNode> conditions = given.valueStream().map(Json::copy).toList();
        for (ObjectNode condition : conditions) {
            JsonNode config = condition.path(CONFIGS.getOrDefault(Paths.text(condition, "field"), ""));
            LISTS.stream()
                    .filter(list -> Json.texts(config.path(list)).containsAll(Json.texts(condition.path(list))))
                    .forEach(condition::remove);
        }
        return Json.of(conditions);
    }

    private static JsonNode canonical(JsonNode given) {
        JsonNode conditions = inOneForm(given);
        conditions.forEach(condition -> normalise((ObjectNode) condition));
        return conditions;
    }

    private static void normalise(ObjectNode condition) {
        String name = CONFIGS.get(Paths.text(condition, "field"));
        if (name == null) {
            return;
        }
        ObjectNode config = condition.withObjectProperty(name);
        for (String list : LISTS) {
            boolean anyCase = name.equals("hostHeaderConfig") && list.equals("values");
            config.set(
                    list,
                    Json.of(Stream.concat(
                                    Json.texts(config.path(list)).stream(), Json.texts(condition.path(list)).stream())
                            .map(value -> anyCase ? value.toLowerCase(Locale.ROOT) : value)
                            .distinct()
                            .toList()));
            condition.remove(list);
        }
        config.put("httpHeaderName", Paths.text(config, "httpHeaderName").toLowerCase(Locale.ROOT));
    }
}
