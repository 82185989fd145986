package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Action;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.OwnerReference;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** The writes that many planners make. Each is a conflict if its target has changed since it was read. */
public final class Writes {
    public static final Action.Manner IF_UNCHANGED = new Action.Manner("Background", false, true);

    private Writes() {}

    /** @param status a merge patch of the status alone */
    public static Action status(Target target, ObjectNode status, String why) {
        return new Action.PatchPart(target, "status", Trees.object().set("status", status), why);
    }

    public static Action finalizers(Target target, List<String> finalizers, String why) {
        return metadata(target, "finalizers", finalizers, why);
    }

    public static Action owners(Target target, List<OwnerReference> references, String why) {
        return metadata(target, "ownerReferences", references, why);
    }

    /** Whether a create was refused because its namespace is being deleted. */
    public static boolean metTerminatingNamespace(String refusal) {
        return refusal.contains("because it is being terminated");
    }

    private static Action metadata(Target target, String field, List<?> values, String why) {
        ObjectNode patch = Trees.object();
        patch.putObject("metadata").set(field, Trees.of(values));
        return new Action.Patch(target, patch, why);
    }
}
