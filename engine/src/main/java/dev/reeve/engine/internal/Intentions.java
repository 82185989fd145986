package dev.reeve.engine.internal;

import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import java.util.List;
import org.slf4j.event.Level;

/**
 * What a dry run says that it would do about one key.
 *
 * @param ending empty unless the plan waits, retries or stalls
 */
record Intentions(List<String> actions, String ending) {
    static final Intentions NONE = new Intentions(List.of(), "");

    /** Logs as much of the plan as is new since these, and returns their successor. */
    Intentions revise(Plan plan, PassLog log) {
        Intentions revised = of(plan);
        if (!revised.actions.equals(actions)) {
            plan.actions()
                    .forEach(action -> log.about(action)
                            .addKeyValue("changes", Descriptions.changes(action))
                            .log("Would {}", action.why()));
        }
        if (!revised.ending.isEmpty() && !revised.ending.equals(ending)) {
            log.at(plan.next() instanceof Next.Wait ? Level.INFO : Level.WARN).log("Would {}", revised.ending);
        }
        return revised;
    }

    private static Intentions of(Plan plan) {
        List<String> actions = plan.actions().stream()
                .map(action -> String.join(
                        " ",
                        Descriptions.verb(action),
                        Descriptions.target(action),
                        action.why(),
                        Descriptions.changes(action)))
                .toList();
        String ending = switch (plan.next()) {
            case Next.Done _, Next.Again _ -> "";
            case Next.Wait wait -> "wait: " + wait.reason();
            case Next.Retry retry -> "retry: " + retry.reason();
            case Next.Stalled stalled -> "stall: " + stalled.reason();
        };
        return new Intentions(actions, ending);
    }
}
