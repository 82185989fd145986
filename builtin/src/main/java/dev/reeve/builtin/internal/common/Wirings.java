package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Kind;
import dev.reeve.engine.Wiring;
import java.time.Duration;

/** What the wirings of all built-in controllers share. */
public final class Wirings {
    /** The one that kube-controller-manager holds. */
    public static final String LEASE = "kube-controller-manager";

    /** For the controllers that sum up many Pods, each of which changes several times in a rollout. */
    public static final Duration PATIENCE = Duration.ofSeconds(5);

    private Wirings() {}

    /** Under kube-controller-manager's Lease, so that the two never act at once. */
    public static Wiring of(String name, Kind<?> kind) {
        return Wiring.of(name, kind).withLease(LEASE);
    }
}
