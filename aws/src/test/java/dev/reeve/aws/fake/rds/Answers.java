package dev.reeve.aws.fake.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.sdk.Spelling;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.core.traits.ListTrait;
import software.amazon.awssdk.utils.builder.SdkBuilder;
import tools.jackson.databind.JsonNode;

/** Fills the SDK's answers from JSON. What an answer has no member for is left out, as a password is. */
final class Answers {
    private Answers() {}

    static <T> T of(SdkBuilder<?, T> builder, JsonNode json) {
        for (SdkField<?> member : ((SdkPojo) builder).sdkFields()) {
            JsonNode value = json.path(Spelling.of(member.memberName()));
            if (Json.isSet(value)) {
                member.set(builder, value(member, value));
            }
        }
        return builder.build();
    }

    private static Object value(SdkField<?> member, JsonNode json) {
        return switch (member.marshallingType().getKnownType()) {
            case INTEGER -> json.asInt();
            case LONG -> json.asLong();
            case DOUBLE -> json.asDouble();
            case BOOLEAN -> json.asBoolean();
            case SDK_POJO -> of((SdkBuilder<?, ?>) member.constructor().get(), json);
            case LIST ->
                json.valueStream()
                        .map(item -> value(member.getTrait(ListTrait.class).memberFieldInfo(), item))
                        .toList();
            default -> json.asString();
        };
    }
}
