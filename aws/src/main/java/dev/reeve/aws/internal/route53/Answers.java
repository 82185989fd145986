package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Answers that many callers want. Those who ask while one is on its way wait for it. Failures are not kept. */
final class Answers {
    static final Duration LONGEST = Duration.ofMinutes(15);

    /** Gets an answer from AWS. */
    interface Fetch {
        ObjectNode get() throws InterruptedException;
    }

    private record Key(Destination destination, Call call) {}

    private static final class Slot {
        final Lock turn = new ReentrantLock(true);

        @Nullable
        ObjectNode answer;

        volatile Duration at;

        Slot(Duration at) {
            this.at = at;
        }
    }

    private final Ticker ticker;
    private final Map<Key, Slot> slots = new ConcurrentHashMap<>();

    Answers(Ticker ticker) {
        this.ticker = ticker;
    }

    /** @param life how long an answer serves, up to {@link #LONGEST} */
    ObjectNode get(Destination destination, Call call, Function<ObjectNode, Duration> life, Fetch fetch)
            throws InterruptedException {
        Slot slot = slots.computeIfAbsent(new Key(destination, call), _ -> new Slot(ticker.now()));
        slot.turn.lockInterruptibly();
        try {
            if (slot.answer == null || ticker.hasPassed(life.apply(slot.answer), slot.at)) {
                slot.answer = fetch.get();
                slot.at = ticker.now();
                slots.values().removeIf(other -> ticker.hasPassed(LONGEST, other.at));
            }
            return slot.answer.deepCopy();
        } finally {
            slot.turn.unlock();
        }
    }
}
