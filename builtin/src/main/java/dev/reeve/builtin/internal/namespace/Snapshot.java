package dev.reeve.builtin.internal.namespace;

import dev.reeve.engine.Census.Gap;
import dev.reeve.engine.Outline;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Instant;
import java.util.List;

/**
 * A Namespace that is being deleted.
 *
 * @param contents without gaps, empty only if the API server has listed every kind as empty since {@code now}
 */
record Snapshot(Namespace namespace, List<Outline> contents, List<Gap> gaps, Instant now) {
    Snapshot {
        contents = List.copyOf(contents);
        gaps = List.copyOf(gaps);
    }
}
