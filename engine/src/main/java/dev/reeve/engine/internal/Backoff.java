package dev.reeve.engine.internal;

import java.time.Duration;
import java.util.random.RandomGenerator;

/** The delays of one controller. Jitter only ever shortens them, so that the resync period is a promise. */
record Backoff(Duration resync, RandomGenerator random) {
    private static final Duration FIRST = Duration.ofMillis(250);
    private static final Duration LONGEST = Duration.ofMinutes(5);

    /** @param failures in a row, from 1 */
    Duration afterFailures(int failures) {
        Duration doubled = FIRST.multipliedBy(1L << Math.min(failures - 1, 20));
        return jittered(shorter(doubled, shorter(LONGEST, resync)));
    }

    /** A wait until a moment that has already passed must not spin. */
    Duration afterWait(Duration asked) {
        return shorter(asked.isPositive() ? asked : FIRST, untilResync());
    }

    Duration untilResync() {
        return jittered(resync);
    }

    static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) <= 0 ? one : other;
    }

    private Duration jittered(Duration delay) {
        return delay.minusNanos(random.nextLong(delay.toNanos() / 10 + 1));
    }
}
