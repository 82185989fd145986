package dev.reeve.aws.internal.sns;

import static dev.reeve.aws.internal.model.Comparison.DOCUMENT;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Attributes;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Field;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Compares delivery policies without the defaults, which SNS fills in when it stores one. */
record DeliveryPolicy() implements Comparison {
    static final Field FIELD =
            Attributes.field("DeliveryPolicy").comparedAs(new DeliveryPolicy()).usually("{}");

    private static final Map<String, String> DEFAULTS = Map.of(
            "minDelayTarget", "20",
            "maxDelayTarget", "20",
            "numRetries", "3",
            "numNoDelayRetries", "0",
            "numMinDelayRetries", "0",
            "numMaxDelayRetries", "0",
            "backoffFunction", "linear",
            "headerContentType", "text/plain; charset=UTF-8",
            "disableSubscriptionOverrides", "false",
            "guaranteed", "false");

    @Override
    public boolean matches(JsonNode wanted, JsonNode observed) {
        return DOCUMENT.after(DeliveryPolicy::shortest).matches(wanted, observed);
    }

    @Override
    public Optional<String> fault(JsonNode wanted) {
        return DOCUMENT.fault(wanted);
    }

    private static JsonNode shortest(JsonNode text) {
        return Json.parseObject(Json.text(text))
                .map(policy -> Json.of(withoutDefaults(policy).toString()))
                .orElse(text);
    }

    /** A retry policy of defaults alone stays, since on a subscription it overrides the topic's. */
    private static ObjectNode withoutDefaults(JsonNode policy) {
        var rest = Json.object();
        for (var entry : policy.properties()) {
            String name = entry.getKey();
            JsonNode value = entry.getValue().isObject() ? withoutDefaults(entry.getValue()) : entry.getValue();
            boolean idle = !Json.isSet(value)
                    || Json.text(value).equalsIgnoreCase(DEFAULTS.get(name))
                    || (name.matches("requestPolicy|defaultRequestPolicy") && Json.isNone(value));
            if (!idle) {
                rest.set(name, value);
            }
        }
        return rest;
    }
}
