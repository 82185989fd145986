package dev.reeve.aws.lab;

import dev.reeve.aws.internal.lifecycle.Snapshot;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Cuts one object's controller off after a number of writes, to Kubernetes or AWS, and loses the last one's answer.
 * Reeve keeps nothing outside the API server, so this leaves exactly what a crash at that point would.
 */
public final class Breaker {
    private static final Plan DOWN = Plan.of(new Next.Wait(Duration.ofMillis(50), "cut off"));

    private int allowed = Integer.MAX_VALUE;
    private int writes;
    private boolean tripped;
    private boolean down;
    private Snapshot last;
    private final List<Action.External> calls = new ArrayList<>();

    /** Lets this many more writes through. */
    public synchronized void cutAfter(int count) {
        allowed = count;
        writes = 0;
        tripped = false;
        down = false;
        calls.clear();
    }

    public void restore() {
        cutAfter(Integer.MAX_VALUE);
    }

    /** Whether the cut has come, and the writes before it have ended. */
    public synchronized boolean isDown() {
        return down;
    }

    /** The writes since the last cut or restore. */
    public synchronized int writes() {
        return writes;
    }

    /** The calls that the controller has planned since the last cut or restore. */
    public synchronized List<Action.External> calls() {
        return List.copyOf(calls);
    }

    /** What the controller last planned from. */
    public synchronized Snapshot last() {
        return last;
    }

    synchronized Plan limit(Snapshot snapshot, Plan plan, boolean isReview) {
        last = snapshot;
        if (tripped) {
            down |= !isReview;
            return DOWN;
        }
        plan.actions().stream()
                .filter(Action.External.class::isInstance)
                .forEach(action -> calls.add((Action.External) action));
        // A plan with actions writes its status through its review.
        boolean writesStatus = (isReview || plan.actions().isEmpty())
                && !plan.status().map(status -> status.isEmpty()).orElse(true);
        int wanted = plan.actions().size() + (writesStatus ? 1 : 0);
        int left = allowed - writes;
        if (wanted == 0 || wanted < left) {
            writes += wanted;
            return plan;
        }
        tripped = true;
        writes = allowed;
        return new Plan(
                plan.actions().subList(0, Math.min(left, plan.actions().size())),
                writesStatus && wanted == left ? plan.status() : Optional.empty(),
                List.of(),
                DOWN.next());
    }
}
