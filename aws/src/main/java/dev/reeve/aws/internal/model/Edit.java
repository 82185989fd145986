package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a facet must bring about.
 *
 * @param document what the kind's reads returned
 * @param differences the facet's fields that must change; never empty
 */
public record Edit(Subject subject, ObjectNode document, List<Difference> differences) {

    /**
     * @param to the spec's value, or the usual one for a field that was removed; it may be "none"
     * @param dropped see {@link Edit#dropped}
     */
    public record Difference(Field field, JsonNode from, JsonNode to, Set<String> dropped) {
        public Difference {
            dropped = Set.copyOf(dropped);
        }
    }

    public Edit {
        differences = List.copyOf(differences);
    }

    public boolean changes(String field) {
        return differences.stream()
                .anyMatch(difference -> difference.field().name().equals(field));
    }

    /** The value that the field must have afterwards: the wanted one if it changes, and otherwise AWS's. */
    public JsonNode to(String field) {
        return differences.stream()
                .filter(difference -> difference.field().name().equals(field))
                .map(Difference::to)
                .findFirst()
                .orElseGet(() -> from(field));
    }

    /** The value that AWS holds now. */
    public JsonNode from(String field) {
        return subject.fields().stream()
                .filter(declared -> declared.name().equals(field))
                .map(declared -> declared.in(document))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No field " + field));
    }

    /** The text at a path in the document. */
    public String read(String path) {
        return Paths.text(document, path);
    }

    /** The items of a list of strings that AWS lacks. */
    public List<String> added(String field) {
        return minus(to(field), from(field));
    }

    /** The items of a list of strings that AWS must lose. */
    public List<String> removed(String field) {
        return minus(from(field), to(field));
    }

    /** The keys of a {@link Field.Trait#KEYED} field that Reeve set earlier and that have left the spec. */
    public List<String> dropped(String field) {
        return differences.stream()
                .filter(difference -> difference.field().name().equals(field))
                .flatMap(difference -> difference.dropped().stream())
                .sorted()
                .toList();
    }

    /** The new value of each field that changes, under its name in requests. */
    public ObjectNode members() {
        var members = Json.object();
        differences.forEach(difference -> members.set(difference.field().member(), difference.to()));
        return members;
    }

    private static List<String> minus(JsonNode all, JsonNode except) {
        Set<String> excepted = Set.copyOf(Json.texts(except));
        return Json.texts(all).stream()
                .distinct()
                .filter(item -> !excepted.contains(item))
                .toList();
    }
}
