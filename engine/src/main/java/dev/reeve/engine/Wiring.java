package dev.reeve.engine;

import java.time.Duration;

/**
 * How the engine runs a controller.
 *
 * @param name unique in a manager; it labels logs and metrics
 * @param kind each object of this kind is a key
 * @param lease the Lease that a replica must hold to run the controller, when leader election is on
 * @param workers how many keys may run at a time
 * @param resync the longest time between two passes over a key
 */
public record Wiring(String name, Kind<?> kind, String lease, int workers, Duration resync) {
    public static Wiring of(String name, Kind<?> kind) {
        return new Wiring(name, kind, "reeve", 16, Duration.ofMinutes(10));
    }

    public Wiring withLease(String lease) {
        return new Wiring(name, kind, lease, workers, resync);
    }

    public Wiring withWorkers(int workers) {
        return new Wiring(name, kind, lease, workers, resync);
    }

    public Wiring withResync(Duration resync) {
        return new Wiring(name, kind, lease, workers, resync);
    }
}
