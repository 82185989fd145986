package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** AWS spells a map of strings either as an object or as a list of keys and values. */
public final class Pairs {
    private Pairs() {}

    public static SortedMap<String, String> read(JsonNode objectOrList) {
        var map = Json.textMap(objectOrList);
        Json.items(objectOrList).forEach(pair -> map.put(Json.text(pair.path("key")), Json.text(pair.path("value"))));
        return map;
    }

    public static JsonNode list(Map<String, String> map) {
        return Json.array(new TreeMap<>(map)
                .entrySet().stream()
                        .map(entry -> Json.object("key", entry.getKey(), "value", entry.getValue()))
                        .toArray());
    }
}
