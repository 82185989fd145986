package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.List;

/** Decides whether an object carries the finalizer that keeps it while it is in use. */
public final class ProtectionPlanner {
    /** @param isInUse matters only while the object is being deleted */
    public record Snapshot<T extends HasMetadata>(Kind<T> kind, T object, String finalizer, boolean isInUse) {}

    private ProtectionPlanner() {}

    public static <T extends HasMetadata> Plan plan(Snapshot<T> snapshot) {
        T object = snapshot.object();
        List<String> finalizers = new ArrayList<>(object.getFinalizers());
        if (!Owners.isDeleting(object) && !finalizers.contains(snapshot.finalizer())) {
            finalizers.add(snapshot.finalizer());
            return write(snapshot, finalizers, "protect the " + snapshot.kind());
        }
        if (Owners.isDeleting(object) && !snapshot.isInUse() && finalizers.removeIf(snapshot.finalizer()::equals)) {
            return write(snapshot, finalizers, "release the " + snapshot.kind() + ", which nothing uses");
        }
        return Plan.done();
    }

    private static <T extends HasMetadata> Plan write(Snapshot<T> snapshot, List<String> finalizers, String why) {
        return Plan.of(
                new Next.Done(), Writes.finalizers(Target.of(snapshot.kind(), snapshot.object()), finalizers, why));
    }
}
