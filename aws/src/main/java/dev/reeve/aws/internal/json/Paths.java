package dev.reeve.aws.internal.json;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Dotted paths into JSON trees. A step that ends in {@code []} stands for each item of a list. */
public final class Paths {
    private Paths() {}

    public static List<String> steps(String path) {
        return path.isEmpty() ? List.of() : List.of(path.split("\\.", -1));
    }

    /** The first step, without its brackets: the field that the path lies in. */
    public static String root(String path) {
        return steps(path).getFirst().replace("[]", "");
    }

    public static String parent(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('.')));
    }

    public static String last(String path) {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    /** The first value at the path, or a missing node. */
    public static JsonNode get(JsonNode tree, String path) {
        List<JsonNode> values = all(tree, path);
        return values.isEmpty() ? Json.MISSING : values.getFirst();
    }

    public static String text(JsonNode tree, String path) {
        return Json.text(get(tree, path));
    }

    /** Every value that is set at the path. */
    public static List<JsonNode> all(JsonNode tree, String path) {
        List<JsonNode> nodes = List.of(tree);
        for (String step : steps(path)) {
            nodes = step.endsWith("[]")
                    ? nodes.stream()
                            .flatMap(node -> Json.items(node.path(step.replace("[]", ""))).stream())
                            .toList()
                    : nodes.stream().map(node -> node.path(step)).toList();
        }
        return nodes.stream().filter(Json::isSet).toList();
    }

    /** Sets the value at a path without lists, making the objects on the way. A missing value removes it. */
    public static ObjectNode set(ObjectNode tree, String path, JsonNode value) {
        if (value.isMissingNode()) {
            if (get(tree, parent(path)) instanceof ObjectNode parent) {
                parent.remove(last(path));
            }
            return tree;
        }
        ObjectNode parent = tree;
        for (String step : steps(parent(path))) {
            parent = parent.get(step) instanceof ObjectNode child ? child : parent.putObject(step);
        }
        parent.set(last(path), value);
        return tree;
    }
}
