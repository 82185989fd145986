package dev.reeve.doctor.internal.operators;

import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.snapshot.Words;
import java.time.Instant;

/** A leader's Lease. */
public record Lease(Item item) {
    /** A standby needs a moment to take over from a leader that has ended. */
    private static final int SLACK_SECONDS = 10;

    public String holder() {
        return item.text("/spec/holderIdentity");
    }

    public boolean isHeld(Instant now) {
        long seconds = item.at("/spec/leaseDurationSeconds").asLong(0) + SLACK_SECONDS;
        return !holder().isEmpty() && renewed().plusSeconds(seconds).isAfter(now);
    }

    public String describe(Instant now) {
        String age = Words.age(renewed(), now);
        if (holder().isEmpty()) {
            return "%s has had no holder for %s.".formatted(item, age);
        }
        return isHeld(now)
                ? "%s is held by %s.".formatted(item, holder())
                : "%s has run out: %s last renewed it %s ago.".formatted(item, holder(), age);
    }

    /** Whether its name says that it guards the API group. Reeve's own controllers share the Lease {@code reeve}. */
    boolean isFor(String group) {
        return item.name().contains(group) || (group.equals("reeve.dev") && (item.name() + "-").startsWith("reeve-"));
    }

    private Instant renewed() {
        return Item.time(item.at("/spec/renewTime")).or(item::created).orElse(Instant.EPOCH);
    }
}
