package dev.reeve.builtin.internal.garbage;

import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Outline;
import io.fabric8.kubernetes.api.model.OwnerReference;
import java.util.List;
import java.util.stream.Stream;

/** Reads and rewrites a dependant's owner references. */
final class References {
    private References() {}

    static Stream<OwnerReference> of(Outline dependant) {
        return dependant.metadata().getOwnerReferences().stream();
    }

    static boolean names(OwnerReference reference, Outline owner) {
        return reference.getUid().equals(owner.metadata().getUid());
    }

    static boolean isBlocking(OwnerReference reference) {
        return Boolean.TRUE.equals(reference.getBlockOwnerDeletion());
    }

    /** A namespaced owner can have dependants only in its own namespace. */
    static boolean blocks(Outline dependant, Outline owner) {
        boolean isInReach = !owner.kind().namespaced()
                || owner.metadata().getNamespace().equals(dependant.metadata().getNamespace());
        return isInReach && of(dependant).anyMatch(reference -> names(reference, owner) && isBlocking(reference));
    }

    static Action replace(Outline dependant, List<OwnerReference> references, String why) {
        return Writes.owners(dependant.target(), references, why);
    }
}
