package dev.reeve.engine.internal;

import java.util.function.Supplier;

/** Tells a {@link Pass} whether an action may start. */
interface Gate {
    long NO_TERM = 0;

    /** Stays the same for as long as this replica leads without a break in which another could have. */
    long term();

    /** Whether other replicas may have led before this one. */
    boolean isElected();

    boolean isStopping();

    /** Runs a plan's actions and their review, for which a stop keeps the Lease. */
    <T> T acting(Supplier<T> actions);

    /** Hears of a cache that a standby should have too. */
    void hasRead(Store<?> store);
}
