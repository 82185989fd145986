package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.OwnerReference;
import java.util.Optional;

/** Owner references. */
public final class Owners {
    private Owners() {}

    public static Optional<OwnerReference> controllerOf(HasMetadata object) {
        return object.getMetadata().getOwnerReferences().stream()
                .filter(reference -> Boolean.TRUE.equals(reference.getController()))
                .findFirst();
    }

    public static boolean controls(HasMetadata owner, HasMetadata object) {
        return controllerOf(object)
                .filter(reference ->
                        reference.getUid().equals(owner.getMetadata().getUid()))
                .isPresent();
    }

    /** The reference by which the owner controls an object, and holds up its own foreground deletion for it. */
    public static OwnerReference controlledBy(Kind<?> kind, HasMetadata owner) {
        return new OwnerReference(
                kind.apiVersion(),
                true,
                true,
                kind.name(),
                owner.getMetadata().getName(),
                owner.getMetadata().getUid());
    }

    public static boolean isDeleting(HasMetadata object) {
        return object.getMetadata().getDeletionTimestamp() != null;
    }
}
