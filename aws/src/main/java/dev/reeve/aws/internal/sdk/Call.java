package dev.reeve.aws.internal.sdk;

import dev.reeve.aws.internal.json.Json;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One request to AWS, as a value.
 *
 * @param type the SDK's request class, which names the operation
 * @param input keyed by the request's members, in any letter case
 */
public record Call(Class<? extends SdkRequest> type, ObjectNode input) {

    /** A call from members and values in turn. Missing values are left out. */
    public static Call of(Class<? extends SdkRequest> type, Object... membersAndValues) {
        return new Call(type, Json.object(membersAndValues));
    }

    public Call with(String member, Object value) {
        return with(Json.object(member, value));
    }

    public Call with(JsonNode members) {
        return new Call(type, input.deepCopy().setAll(Json.copy(members)));
    }

    public Call without(String... members) {
        var rest = input.deepCopy();
        for (String member : members) {
            rest.remove(member);
        }
        return new Call(type, rest);
    }

    public Operation operation() {
        return Operation.of(type);
    }

    /** The operation alone, since the input may hold a password. */
    @Override
    public String toString() {
        return operation().name();
    }
}
