package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Comparison;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Compares documents that S3 replaces whole. A member that S3 has and the spec lacks is drift there: an expiration
 * that somebody added to a rule deletes objects.
 */
final class Whole {
    private Whole() {}

    /** Exact, but for the members that S3 fills in. Those are compared only where the spec gives them. */
    static Comparison butForFilledIn(String... paths) {
        Comparison rest = Comparison.EXACT.after(document -> without(document, paths));
        return (wanted, observed) -> Comparison.COVERED.matches(wanted, observed) && rest.matches(wanted, observed);
    }

    /** Exact, and the order of one list counts too, because its first match wins. */
    static Comparison inOrderOf(String list) {
        return Comparison.EXACT.after(document -> {
            JsonNode numbered = document.deepCopy();
            List<JsonNode> items = Json.items(numbered.path(list));
            for (int place = 0; place < items.size(); place++) {
                ((ObjectNode) items.get(place)).put("place", place);
            }
            return numbered;
        });
    }

    static JsonNode without(JsonNode document, String... paths) {
        JsonNode rest = document.deepCopy();
        for (String path : paths) {
            Paths.all(rest, Paths.parent(path)).forEach(parent -> ((ObjectNode) parent).remove(Paths.last(path)));
        }
        return rest;
    }
}
