package dev.reeve.engine;

import io.fabric8.kubernetes.api.model.Condition;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Builds {@code status.conditions} so that a pass which finds nothing new writes nothing. */
public final class Conditions {
    private Conditions() {}

    /**
     * Returns exactly the wanted conditions, in their order: type, status, and reason and message unless empty. One
     * whose status is as stored keeps its {@code lastTransitionTime}; the others get {@code now}, in whole seconds.
     *
     * @param stored the object's conditions, or a missing or null node
     */
    public static ArrayNode merge(JsonNode stored, List<Condition> wanted, Instant now) {
        ArrayNode merged = JsonNodeFactory.instance.arrayNode();
        for (Condition condition : wanted) {
            ObjectNode node =
                    merged.addObject().put("type", condition.getType()).put("status", condition.getStatus());
            putUnlessEmpty(node, "reason", condition.getReason());
            putUnlessEmpty(node, "message", condition.getMessage());
            String since = stored.valueStream()
                    .filter(old -> old.path("type").equals(node.path("type"))
                            && old.path("status").equals(node.path("status")))
                    .map(old -> old.path("lastTransitionTime"))
                    .filter(JsonNode::isString)
                    .map(JsonNode::asString)
                    .findFirst()
                    .orElseGet(() -> now.truncatedTo(ChronoUnit.SECONDS).toString());
            node.put("lastTransitionTime", since);
        }
        return merged;
    }

    private static void putUnlessEmpty(ObjectNode node, String name, @Nullable String value) {
        if (value != null && !value.isEmpty()) {
            node.put(name, value);
        }
    }
}
