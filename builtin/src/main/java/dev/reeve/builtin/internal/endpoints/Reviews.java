package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;

/** Reports a refused write under the reason that Kubernetes gives it. */
final class Reviews {
    private Reviews() {}

    static Plan warning(String reason, Outcome outcome) {
        Plan sequel = outcome.usualSequel();
        if (outcome.failure().isEmpty() || !(sequel.next() instanceof Next.Retry retry)) {
            return sequel;
        }
        // A namespace that is being deleted takes no new objects, and this one is about to go too.
        return Writes.metTerminatingNamespace(retry.reason())
                ? Plan.done()
                : Plan.of(retry).withNotice(Notice.warning(reason, retry.reason()));
    }
}
