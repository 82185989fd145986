package dev.reeve.builtin.internal.storage.binding;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.builtin.internal.storage.facts.Claims;
import dev.reeve.builtin.internal.storage.facts.Volumes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.PersistentVolume;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaimStatus;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * The status writes of the binder; each is empty if it would change nothing. They name a version, because a phase that
 * was decided on an older one could have a deleter remove a volume that is in use.
 */
final class Phases {
    private static final Pattern QUANTITY = Pattern.compile("\\d+(\\.\\d+)?([KMGTPE]i|[mkMGTPE]|[eE]\\d{1,2})?");

    private Phases() {}

    static Optional<Action> ofVolume(PersistentVolume volume, String phase) {
        return ofVolume(volume, phase, null);
    }

    static Optional<Action> ofVolume(PersistentVolume volume, String phase, @Nullable String message) {
        return Volumes.phase(volume).equals(phase)
                ? Optional.empty()
                : write(
                        Target.of(Volumes.KIND, volume),
                        Trees.object().put("phase", phase).put("message", message),
                        "mark the volume " + phase);
    }

    static Optional<Action> bound(PersistentVolumeClaim claim, PersistentVolume volume) {
        ObjectNode status = Trees.object();
        // Once a claim is bound, its capacity and attributes class are the resizer's to report.
        if (!Claims.phase(claim).equals("Bound")) {
            ObjectNode capacity = status.put("phase", "Bound").putObject("capacity");
            volume.getSpec().getCapacity().forEach((name, amount) -> capacity.put(name, amount.toString()));
            Marks.get(volume, Marks.PRE_RESIZE_CAPACITY)
                    .filter(QUANTITY.asMatchPredicate())
                    .ifPresent(size -> capacity.put("storage", size));
        }
        String attributes = volume.getSpec().getVolumeAttributesClassName();
        if (Claims.phase(claim).equals("Pending") && attributes != null) {
            status.put("currentVolumeAttributesClassName", attributes);
        }
        if (!Claims.status(claim).getAccessModes().equals(volume.getSpec().getAccessModes())) {
            status.set("accessModes", Trees.of(volume.getSpec().getAccessModes()));
        }
        return write(Target.of(Claims.KIND, claim), status, "mark the claim Bound");
    }

    /** @param phase Pending or Lost */
    static Optional<Action> unbound(PersistentVolumeClaim claim, String phase) {
        PersistentVolumeClaimStatus stored = Claims.status(claim);
        ObjectNode status = Trees.object();
        if (!Claims.phase(claim).equals(phase)) {
            status.put("phase", phase);
        }
        if (!stored.getAccessModes().isEmpty() || !stored.getCapacity().isEmpty()) {
            status.putNull("accessModes").putNull("capacity");
        }
        if (stored.getCurrentVolumeAttributesClassName() != null) {
            status.putNull("currentVolumeAttributesClassName");
        }
        return write(Target.of(Claims.KIND, claim), status, "mark the claim " + phase);
    }

    private static Optional<Action> write(Target target, ObjectNode status, String why) {
        return status.isEmpty() ? Optional.empty() : Optional.of(Writes.status(target, status, why));
    }
}
