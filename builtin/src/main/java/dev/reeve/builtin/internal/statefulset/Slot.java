package dev.reeve.builtin.internal.statefulset;

import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import java.util.List;
import java.util.Optional;

/**
 * What exists for one ordinal.
 *
 * @param name its Pod's
 * @param isNameTaken whether a Pod that is no member has that name
 */
record Slot(long ordinal, String name, Optional<Pod> pod, boolean isNameTaken, List<PersistentVolumeClaim> claims) {
    Slot {
        claims = List.copyOf(claims);
    }
}
