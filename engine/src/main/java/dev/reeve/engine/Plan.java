package dev.reeve.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a controller wants done about one object. The actions run in order and stop at the first failure; the status
 * and the notices follow only when all of them succeeded.
 *
 * @param status a JSON merge patch for the object's status; what would change nothing is not written
 */
public record Plan(List<Action> actions, Optional<ObjectNode> status, List<Notice> notices, Next next) {
    public Plan {
        actions = List.copyOf(actions);
        notices = List.copyOf(notices);
    }

    public static Plan done() {
        return of(new Next.Done());
    }

    public static Plan of(Next next, Action... actions) {
        return of(next, List.of(actions));
    }

    public static Plan of(Next next, List<? extends Action> actions) {
        return new Plan(List.copyOf(actions), Optional.empty(), List.of(), next);
    }

    public Plan withStatus(ObjectNode status) {
        return new Plan(actions, Optional.of(status), notices, next);
    }

    public Plan withNotice(Notice notice) {
        return new Plan(
                actions,
                status,
                Stream.concat(notices.stream(), Stream.of(notice)).toList(),
                next);
    }
}
