package dev.reeve.aws.internal.crd;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.model.Shape.Scalar;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The OpenAPI schemas of shapes, and those that all kinds share. */
final class Schemas {
    private Schemas() {}

    static ObjectNode of(Shape shape) {
        return switch (shape) {
            case Scalar.STRING -> Json.object("type", "string");
            case Scalar.INTEGER -> Json.object("type", "integer", "format", "int64");
            case Scalar.NUMBER -> Json.object("type", "number");
            case Scalar.BOOLEAN -> Json.object("type", "boolean");
            case Scalar.TIME -> Json.object("type", "string", "format", "date-time");
            case Shape.ListOf(Shape item) -> list(of(item));
            case Shape.MapOf(Shape value) -> Json.object("type", "object", "additionalProperties", of(value));
            case Shape.Struct(Map<String, Shape> members) -> {
                var properties = Json.object();
                members.forEach((name, member) -> properties.set(name, of(member)));
                yield object(properties);
            }
        };
    }

    static ObjectNode object(ObjectNode properties, String... required) {
        return Json.object(
                "type", "object",
                "properties", properties.isEmpty() ? Json.MISSING : properties,
                "required", required.length == 0 ? Json.MISSING : List.of(required));
    }

    static ObjectNode list(JsonNode item) {
        return Json.object("type", "array", "items", item);
    }

    /** An object of strings, the first few of which are required. */
    static ObjectNode strings(int required, String... names) {
        return object(
                (ObjectNode) of(Shape.Struct.ofStrings(names)).path("properties"),
                List.of(names).subList(0, required).toArray(String[]::new));
    }

    static ObjectNode conditions() {
        ObjectNode condition = strings(2, "status", "type", "reason", "message");
        condition.withObjectProperty("properties").set("lastTransitionTime", of(Scalar.TIME));
        return list(condition);
    }

    static ObjectNode immutable(ObjectNode schema, String message) {
        return schema.set(
                "x-kubernetes-validations", Json.array(Json.object("rule", "self == oldSelf", "message", message)));
    }
}
