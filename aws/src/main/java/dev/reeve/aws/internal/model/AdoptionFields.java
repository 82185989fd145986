package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Paths;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** For the {@link KindBuilder#list} of a kind that is adopted by one key. */
public final class AdoptionFields {
    private AdoptionFields() {}

    /** The adoption fields of each listed resource: the key, with the value of that resource's member. */
    public static List<Map<String, String>> of(List<JsonNode> listed, String key, String member) {
        return listed.stream()
                .map(resource -> Map.of(key, Paths.text(resource, member)))
                .toList();
    }
}
