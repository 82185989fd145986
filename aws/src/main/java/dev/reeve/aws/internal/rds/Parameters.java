package dev.reeve.aws.internal.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Works out which of a group's parameters to set and to reset, and how. */
final class Parameters {
    static final String OVERRIDES = "parameterOverrides";
    static final String STATUSES = "parameterOverrideStatuses";

    private static final int MOST_IN_A_CALL = 20;
    private static final String AT_REBOOT = "pending-reboot";

    private Parameters() {}

    static String name(JsonNode parameter) {
        return Paths.text(parameter, "parameterName");
    }

    static boolean needsReboot(JsonNode parameter) {
        return Paths.text(parameter, "applyMethod").equals(AT_REBOOT);
    }

    /** The parameters to which the spec gives a value. */
    static Set<String> named(Subject group) {
        SortedMap<String, String> values = Json.textMap(group.get(OVERRIDES));
        Json.items(group.get("parameters")).forEach(listed -> values.put(name(listed), value(listed)));
        values.values().removeIf(String::isEmpty);
        return values.keySet();
    }

    /** The spec, with the entries of {@code parameters} among its overrides. */
    static ObjectNode merged(Subject group) {
        ObjectNode spec = group.spec().deepCopy();
        for (JsonNode listed : Json.items(group.get("parameters"))) {
            if (name(listed).isEmpty()) {
                throw Setback.refused("spec.parameters has an entry without a parameterName; give it one.");
            }
            JsonNode other = spec.withObjectProperty(OVERRIDES).putIfAbsent(name(listed), Json.of(value(listed)));
            if (other != null && !Json.text(other).equals(value(listed))) {
                throw Setback.refused("spec.parameters and spec.%s give %s two values; keep one of them."
                        .formatted(OVERRIDES, name(listed)));
            }
        }
        return spec;
    }

    static ObjectNode document(List<JsonNode> parameters) {
        var overrides = Json.object();
        parameters.forEach(
                parameter -> overrides.setAll(Json.object(name(parameter), parameter.path("parameterValue"))));
        return Json.object(OVERRIDES, overrides, STATUSES, parameters);
    }

    /** An empty value asks for the default. Names are for RDS to judge. */
    static List<Call> calls(Edit edit, Call reset, Call modify) {
        Map<String, String> held = Json.textMap(edit.from(OVERRIDES));
        var resets = new ArrayList<JsonNode>();
        var sets = new ArrayList<JsonNode>();
        SortedMap<String, String> wanted = Json.textMap(edit.to(OVERRIDES));
        edit.dropped(OVERRIDES).forEach(name -> wanted.put(name, ""));
        wanted.forEach((name, value) -> {
            if (value.isEmpty() && held.containsKey(name)) {
                resets.add(entry(edit, name));
            } else if (!value.equals(held.getOrDefault(name, ""))) {
                sets.add(entry(edit, name).put("parameterValue", value));
            }
        });
        return Stream.concat(batches(reset.with("resetAllParameters", false), resets), batches(modify, sets))
                .toList();
    }

    private static ObjectNode entry(Edit edit, String name) {
        JsonNode known = find(edit.document().path(STATUSES), name);
        if (Paths.text(known, "isModifiable").equals("false")) {
            throw Setback.refused(
                    "spec.%s sets %s, which RDS does not let anybody change; remove it.".formatted(OVERRIDES, name));
        }
        String asked = Paths.text(find(edit.subject().get("parameters"), name), "applyMethod");
        // Only a dynamic parameter can apply at once; any parameter can wait for a reboot.
        String possible = Paths.text(known, "applyType").equals("dynamic") ? "immediate" : AT_REBOOT;
        return Json.object("parameterName", name, "applyMethod", asked.isEmpty() ? possible : asked);
    }

    private static Stream<Call> batches(Call call, List<JsonNode> entries) {
        return entries.stream()
                .gather(Gatherers.windowFixed(MOST_IN_A_CALL))
                .map(batch -> call.with("parameters", batch));
    }

    private static JsonNode find(JsonNode parameters, String name) {
        return Json.items(parameters).stream()
                .filter(parameter -> name(parameter).equals(name))
                .findFirst()
                .orElse(Json.MISSING);
    }

    private static String value(JsonNode parameter) {
        return Paths.text(parameter, "parameterValue");
    }
}
