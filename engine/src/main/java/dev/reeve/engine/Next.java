package dev.reeve.engine;

import java.time.Duration;

/** What follows a plan. Whatever it says, the key also runs when an input changes and once each resync period. */
public sealed interface Next {
    /** The object is as it should be. */
    record Done() implements Next {}

    /** Observe again at once, to plan what could not be known before these actions. */
    record Again() implements Next {}

    /** Something else is at work; look again after the delay. */
    record Wait(Duration delay, String reason) implements Next {}

    /** Something failed that may pass; try again with this key's backoff. */
    record Retry(String reason) implements Next {}

    /** Nothing will help until somebody changes something. */
    record Stalled(String reason) implements Next {}
}
