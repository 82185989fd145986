package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Kind;
import dev.reeve.engine.Wiring;

/** What the wirings of all built-in controllers share. */
public final class Wirings {
    private Wirings() {}

    /** Under kube-controller-manager's Lease, so that the two never act at once. */
    public static Wiring of(String name, Kind<?> kind) {
        return Wiring.of(name, kind).withLease("kube-controller-manager");
    }
}
