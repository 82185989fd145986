package dev.reeve.builtin.internal.revisions;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How the owners of revisions report on a rollout: in status and in Events. */
public final class Progress {
    private Progress() {}

    /**
     * Counts that the API server leaves out at zero. Each is named all the same, since the patch must overrule those of
     * earlier passes that are still held.
     */
    public static ObjectNode counts(Map<String, Long> counts) {
        ObjectNode status = Trees.object();
        counts.forEach((name, count) -> status.put(name, count == 0 ? null : count));
        return status;
    }

    /**
     * Tells of each action, and keeps the status after a failure: a set that may make no Pod still has to say so.
     *
     * @param success the Event for an action and the object that it left, if it has one
     * @param failure the Event for an action and the cause of its failure, if it has one of its own
     */
    public static Plan review(
            Outcome outcome,
            BiFunction<Action, JsonNode, Optional<Notice>> success,
            BiFunction<Action, String, Optional<Notice>> failure) {
        List<Action> actions = outcome.plan().actions();
        List<Notice> notices = new ArrayList<>(outcome.plan().notices());
        int done = outcome.results().size();
        for (int i = 0; i < done; i++) {
            success.apply(actions.get(i), outcome.results().get(i)).ifPresent(notices::add);
        }
        Plan usual = outcome.usualSequel();
        outcome.failure()
                .ifPresent(cause -> notices.add(failure.apply(actions.get(done), String.valueOf(cause.getMessage()))
                        .orElseGet(() -> usual.notices().getFirst())));
        return new Plan(List.of(), outcome.plan().status(), notices, usual.next());
    }
}
