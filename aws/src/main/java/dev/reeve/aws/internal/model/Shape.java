package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.Spelling;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.traits.ListTrait;
import software.amazon.awssdk.core.traits.MapTrait;
import tools.jackson.databind.JsonNode;

/** The type of a value in a spec or a status. */
public sealed interface Shape {
    enum Scalar implements Shape {
        STRING,
        INTEGER,
        NUMBER,
        BOOLEAN,
        TIME
    }

    record ListOf(Shape item) implements Shape {}

    record MapOf(Shape value) implements Shape {}

    record Struct(Map<String, Shape> members) implements Shape {
        public Struct {
            members = Collections.unmodifiableMap(new TreeMap<>(members));
        }

        public static Struct ofStrings(String... names) {
            var members = new TreeMap<String, Shape>();
            for (String name : names) {
                members.put(name, Scalar.STRING);
            }
            return new Struct(members);
        }
    }

    static Shape of(SdkField<?> member) {
        return switch (member.marshallingType().getKnownType()) {
            case INTEGER, LONG -> Scalar.INTEGER;
            case DOUBLE, FLOAT -> Scalar.NUMBER;
            case BOOLEAN -> Scalar.BOOLEAN;
            case INSTANT -> Scalar.TIME;
            case LIST -> new ListOf(of(member.getTrait(ListTrait.class).memberFieldInfo()));
            case MAP -> new MapOf(of(member.getTrait(MapTrait.class).valueFieldInfo()));
            case SDK_POJO -> of(member.constructor().get());
            default -> Scalar.STRING;
        };
    }

    private static Shape of(SdkPojo pojo) {
        var members = new TreeMap<String, Shape>();
        pojo.sdkFields().forEach(member -> members.put(Spelling.of(pojo.getClass(), member.memberName()), of(member)));
        return new Struct(members);
    }

    /** This shape with a member added, or replaced, at a path such as {@code rules[].roleRef}. */
    default Shape with(String path, Shape member) {
        return edit(path, (members, name) -> members.put(name, member));
    }

    /** This shape without the member at the path. */
    default Shape without(String path) {
        return edit(path, Map::remove);
    }

    private Shape edit(String path, BiConsumer<Map<String, Shape>, String> change) {
        if (this instanceof ListOf(Shape item)) {
            return new ListOf(item.edit(path, change));
        }
        var members = new TreeMap<>(((Struct) this).members());
        if (path.contains(".")) {
            String rest = path.substring(path.indexOf('.') + 1);
            if (members.computeIfPresent(Paths.root(path), (_, child) -> child.edit(rest, change)) == null) {
                throw new IllegalArgumentException("No member " + path);
            }
        } else {
            change.accept(members, path);
        }
        return new Struct(members);
    }

    /** The part of the value that this shape has room for. */
    default JsonNode prune(JsonNode value) {
        if (!Json.isSet(value)) {
            return Json.MISSING;
        }
        return switch (this) {
            case Scalar _, MapOf _ -> value;
            case ListOf(Shape item) ->
                Json.array(value.valueStream().map(item::prune).toArray());
            case Struct(Map<String, Shape> members) -> {
                var pruned = Json.object();
                members.forEach((name, shape) -> pruned.setAll(Json.object(name, shape.prune(value.path(name)))));
                yield pruned;
            }
        };
    }
}
