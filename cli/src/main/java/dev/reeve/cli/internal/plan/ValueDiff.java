package dev.reeve.cli.internal.plan;

import dev.reeve.engine.Change;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;

/** Shows a change as the leaves that differ. */
final class ValueDiff {
    private static final JsonNode ABSENT = MissingNode.getInstance();
    private static final List<String> IDENTIFIERS = List.of("id", "name", "key");

    private ValueDiff() {}

    /** Never empty: the planner may know of a difference that masks or ordering hide. */
    static List<Row> of(Change change) {
        List<Row> rows = rows(change.path(), change.from(), change.to());
        if (!rows.isEmpty()) {
            return rows;
        }
        if (Values.same(change.from(), change.to())) {
            boolean isMasked = change.to().toString().contains(Values.SENSITIVE);
            return List.of(
                    new Row(0, Sign.CHANGE, change.path(), isMasked ? Values.SENSITIVE : Values.show(change.to())));
        }
        return List.of(leaf(change.path(), change.from(), change.to()));
    }

    static List<Row> rows(String path, JsonNode from, JsonNode to) {
        if (Values.same(from, to)) {
            return List.of();
        }
        JsonNode before = opened(from, to);
        JsonNode after = opened(to, from);
        boolean wasText = from.isString() || to.isString();
        if (hasParts(before, after) && wasText && (before.has("Statement") || after.has("Statement"))) {
            return PolicyDiff.rows(path, before, after);
        }
        if (hasParts(before, after)) {
            return before.isArray() || after.isArray() ? items(path, before, after) : members(path, before, after);
        }
        return List.of(leaf(path, from, to));
    }

    static List<Row> members(String path, JsonNode from, JsonNode to) {
        return names(from, to).stream()
                .flatMap(name -> rows(Values.member(path, name), from.path(name), to.path(name)).stream())
                .toList();
    }

    static Set<String> names(JsonNode from, JsonNode to) {
        Set<String> names = new LinkedHashSet<>(to.propertyNames());
        names.addAll(from.propertyNames());
        return names;
    }

    private static List<Row> items(String path, JsonNode from, JsonNode to) {
        List<JsonNode> before = from.valueStream().toList();
        List<JsonNode> after = to.valueStream().toList();
        var matching = new Matching(before, after).by(Values::same);
        IDENTIFIERS.forEach(name -> matching.by((one, other) -> Matching.share(one, other, name)));
        matching.by((one, other) -> IDENTIFIERS.stream().noneMatch(one::has) && Matching.resemble(one, other));
        List<Row> rows = new ArrayList<>();
        for (Matching.Pair pair : matching.pairs()) {
            rows.addAll(rows(
                    path + "[" + (pair.isRemoved() ? pair.before() : pair.after()) + "]",
                    pair.isAdded() ? ABSENT : before.get(pair.before()),
                    pair.isRemoved() ? ABSENT : after.get(pair.after())));
        }
        return rows;
    }

    /** Whether the two are objects, or lists, with something in them. One may be absent. */
    private static boolean hasParts(JsonNode one, JsonNode other) {
        return one.size() + other.size() > 0
                && (Values.isAbsent(one) || Values.isAbsent(other) || one.getNodeType() == other.getNodeType());
    }

    /** A value in the form that reads best: JSON in a string as JSON, and a list of tags as a map. */
    private static JsonNode opened(JsonNode value, JsonNode other) {
        if (value.isString()
                && value.stringValue().isEmpty()
                && Values.document(other).isPresent()) {
            return ABSENT;
        }
        boolean otherCanBeMap = !other.isArray() || asMap(other).isPresent();
        return Values.document(value)
                .or(() -> asMap(value).filter(_ -> otherCanBeMap))
                .orElse(value);
    }

    private static Optional<JsonNode> asMap(JsonNode list) {
        Set<JsonNode> keys = new HashSet<>();
        boolean isPairs = list.isArray()
                && list.valueStream()
                        .allMatch(item -> item.path("key").isString()
                                && item.size() == (item.has("value") ? 2 : 1)
                                && keys.add(item.path("key")));
        if (!isPairs) {
            return Optional.empty();
        }
        var map = JsonNodeFactory.instance.objectNode();
        list.forEach(item -> map.set(
                item.path("key").stringValue(), item.hasNonNull("value") ? item.path("value") : map.stringNode("")));
        return Optional.of(map);
    }

    private static Row leaf(String path, JsonNode from, JsonNode to) {
        if (Values.isAbsent(from)) {
            return new Row(0, Sign.ADD, path, Values.show(to));
        }
        if (Values.isAbsent(to)) {
            return new Row(0, Sign.REMOVE, path, Values.show(from));
        }
        return new Row(0, Sign.CHANGE, path, Values.show(from) + " -> " + Values.show(to));
    }
}
