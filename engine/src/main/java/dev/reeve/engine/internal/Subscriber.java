package dev.reeve.engine.internal;

/** Hears of changes to what it read. It is called under the store's lock, so it must not block or read a store. */
interface Subscriber {
    /** The tick is the store's count of changes, this one included. */
    void changed(Subscription subscription, long tick, Revision revision);

    record Subscription(Store<?> store, Topic topic) {}
}
