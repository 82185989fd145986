package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.sdk.Call;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.SetRulePrioritiesRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Moves a rule to its priority. If another rule holds that, and its object asks for another, both move in one call, and
 * so on down the line; that is how rules swap places without a moment in the wrong order.
 */
final class Priorities {
    static final String FIELD = "priority";
    /** In the document of a rule that must move: the ARN of each rule of its listener, by priority. */
    private static final String HOLDERS = "holders";

    private Priorities() {}

    static ObjectNode holders(List<JsonNode> rules) {
        var holders = Json.object();
        rules.forEach(rule -> holders.set(Paths.text(rule, FIELD), rule.path(Rule.ARN)));
        return Json.object(HOLDERS, holders);
    }

    static List<String> consulted(ObjectNode document) {
        return List.copyOf(Json.textMap(document.path(HOLDERS)).values());
    }

    /** @throws Setback if the line ends at a rule that will not move */
    static Call move(String arn, int wanted, JsonNode document) {
        var moves = new LinkedHashMap<>(Map.of(arn, wanted));
        int priority = wanted;
        String holder = holder(document, priority);
        while (!holder.isEmpty() && !moves.containsKey(holder)) {
            int next = document.path("peers").path(holder).path(FIELD).asInt(priority);
            if (moves.containsValue(next)) {
                throw blocked(document, wanted, priority);
            }
            moves.put(holder, next);
            priority = next;
            holder = holder(document, priority);
        }
        return Call.of(
                SetRulePrioritiesRequest.class,
                "rulePriorities",
                moves.entrySet().stream()
                        .map(move -> Json.object(Rule.ARN, move.getKey(), FIELD, move.getValue()))
                        .toList());
    }

    private static Setback blocked(JsonNode document, int wanted, int last) {
        String line = wanted == last
                ? ""
                : ", whose move waits for priority %d, held by %s".formatted(last, name(document, last));
        return new Setback(Problem.recoverable(
                "PriorityInUse",
                "spec.priority %d is held by %s%s; choose a free priority, or give that rule another."
                        .formatted(wanted, name(document, wanted), line)));
    }

    private static String name(JsonNode document, int priority) {
        String arn = holder(document, priority);
        String manager = Json.text(document.path("managers").path(arn));
        return manager.isEmpty() ? arn : "Rule " + manager + " (" + arn + ")";
    }

    private static String holder(JsonNode document, int priority) {
        return Json.text(document.path(HOLDERS).path(Integer.toString(priority)));
    }
}
