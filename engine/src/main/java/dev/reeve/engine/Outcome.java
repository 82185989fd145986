package dev.reeve.engine;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * How a plan's actions went.
 *
 * @param results one for each action that succeeded, in order: what {@link Controller#perform} returned, or the
 *     object as the API server stored it (a null node once it is gone)
 * @param failure why the action after those did not succeed
 */
public record Outcome(Plan plan, List<JsonNode> results, Optional<RuntimeException> failure, Instant endedAt) {
    public Outcome {
        results = List.copyOf(results);
    }

    /** The rest of the plan if all went well; otherwise a warning and a retry. */
    public Plan usualSequel() {
        if (failure.isEmpty()) {
            return new Plan(List.of(), plan.status(), plan.notices(), plan.next());
        }
        String message = "Could not " + plan.actions().get(results.size()).why() + ": "
                + failure.get().getMessage();
        return Plan.of(new Next.Retry(message)).withNotice(Notice.warning("ActionFailed", message));
    }
}
