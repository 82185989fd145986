package dev.reeve.aws.internal.sdk;

import dev.reeve.aws.internal.json.Json;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.core.protocol.MarshallingKnownType;
import software.amazon.awssdk.core.traits.ListTrait;
import software.amazon.awssdk.core.traits.MapTrait;
import software.amazon.awssdk.core.util.SdkAutoConstructList;
import software.amazon.awssdk.core.util.SdkAutoConstructMap;
import software.amazon.awssdk.utils.builder.Buildable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns JSON into the SDK's objects and back, by the SDK's own description of their members. */
public final class SdkJson {
    private SdkJson() {}

    /** @throws IllegalArgumentException if the input does not fit the request */
    public static SdkRequest request(Call call) {
        return (SdkRequest) build(builder(call.type()), call.input());
    }

    public static ObjectNode json(SdkPojo pojo) {
        var object = Json.object();
        for (SdkField<?> member : pojo.sdkFields()) {
            JsonNode value = value(member.getValueOrDefault(pojo));
            if (Json.isSet(value)) {
                object.set(Spelling.of(pojo.getClass(), member.memberName()), value);
            }
        }
        return object;
    }

    /** The member of the shape that has this name, in any spelling. */
    public static Optional<SdkField<?>> member(Class<? extends SdkPojo> shape, String name) {
        return member(builder(shape), name);
    }

    private static Optional<SdkField<?>> member(SdkPojo shape, String name) {
        return shape.sdkFields().stream()
                .filter(member -> Spelling.same(member.memberName(), name))
                .findFirst();
    }

    private static SdkPojo builder(Class<? extends SdkPojo> shape) {
        try {
            return (SdkPojo) shape.getMethod("builder").invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(shape + " has no builder", e);
        }
    }

    private static Object build(SdkPojo builder, JsonNode object) {
        for (var entry : object.properties()) {
            SdkField<?> member = member(builder, entry.getKey())
                    .orElseThrow(() -> new IllegalArgumentException("AWS has no member " + entry.getKey()));
            try {
                if (Json.isSet(entry.getValue())) {
                    member.set(builder, java(member, entry.getValue()));
                }
            } catch (JacksonException | DateTimeException unfit) {
                throw new IllegalArgumentException(entry.getKey() + " is out of the range that AWS takes", unfit);
            }
        }
        return ((Buildable) builder).build();
    }

    private static Object java(SdkField<?> member, JsonNode node) {
        MarshallingKnownType type = member.marshallingType().getKnownType();
        return switch (type) {
            case STRING -> node.asString();
            case INTEGER -> node.asInt();
            case LONG -> node.asLong();
            case DOUBLE -> node.asDouble();
            case BOOLEAN -> node.asBoolean();
            case INSTANT -> OffsetDateTime.parse(node.asString()).toInstant();
            case SDK_POJO -> build(member.constructor().get(), node);
            case LIST -> {
                SdkField<?> item = member.getTrait(ListTrait.class).memberFieldInfo();
                yield node.valueStream().map(value -> java(item, value)).toList();
            }
            case MAP -> {
                SdkField<?> value = member.getTrait(MapTrait.class).valueFieldInfo();
                var map = new LinkedHashMap<String, Object>();
                node.properties().forEach(entry -> map.put(entry.getKey(), java(value, entry.getValue())));
                yield map;
            }
            default -> throw new IllegalArgumentException(member.memberName() + " has the unsupported type " + type);
        };
    }

    private static JsonNode value(@Nullable Object value) {
        return switch (value) {
            case null -> Json.MISSING;
            case SdkAutoConstructList<?> _, SdkAutoConstructMap<?, ?> _ -> Json.MISSING;
            case SdkPojo pojo -> json(pojo);
            case Instant time -> Json.of(time.truncatedTo(ChronoUnit.SECONDS).toString());
            case List<?> list -> Json.array(list.stream().map(SdkJson::value).toArray());
            case Map<?, ?> map -> {
                var object = Json.object();
                map.forEach((key, item) -> object.setAll(Json.object(key.toString(), value(item))));
                yield object;
            }
            default -> Json.of(value);
        };
    }
}
