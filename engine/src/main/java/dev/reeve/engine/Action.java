package dev.reeve.engine;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** One write that a plan asks for. The engine logs {@link #why} and the target, never a body. */
public sealed interface Action {
    /** A short phrase for logs and previews. */
    String why();

    /** Creates a Kubernetes object. */
    record Create(Kind<?> kind, HasMetadata object, String why) implements Action {}

    /**
     * Sends a JSON merge patch, provided that nobody else has changed the object since it was observed. If somebody
     * has, the rest of the plan is dropped and the key is observed again.
     */
    record Patch(Target target, ObjectNode patch, String why) implements Action {}

    /**
     * Sends a JSON merge patch to the status, at once and whatever the object's version: for a fact that must not be
     * lost, such as a new resource's ID. Ordinary status goes in {@link Plan#withStatus}.
     */
    record Save(Target target, ObjectNode status, String why) implements Action {}

    /** Sets annotations, whatever the object's version: for the record of something that has already happened. */
    record Annotate(Target target, Map<String, String> annotations, String why) implements Action {
        public Annotate {
            annotations = Map.copyOf(annotations);
        }
    }

    /**
     * Like {@link Patch}, to a subresource such as {@code status} or a Namespace's {@code finalize}: for a write that
     * must build on what was observed.
     */
    record PatchPart(Target target, String subresource, ObjectNode patch, String why) implements Action {}

    /** Deletes a Kubernetes object. One that is already gone counts as done. */
    record Delete(Target target, Manner manner, String why) implements Action {
        /** With its usual grace period, and its dependants in the background. */
        public Delete(Target target, String why) {
            this(target, Manner.USUAL, why);
        }
    }

    /**
     * How to delete.
     *
     * @param propagation {@code Background}, {@code Foreground} or {@code Orphan}
     * @param isImmediate whether a Pod gets no grace period
     * @param isOnlyIfUnchanged whether a change by anybody else is a conflict, as it is for a {@link Patch}
     */
    record Manner(String propagation, boolean isImmediate, boolean isOnlyIfUnchanged) {
        public static final Manner USUAL = new Manner("Background", false, false);
    }

    /**
     * A write outside Kubernetes.
     *
     * @param target what it acts on, for people to read
     */
    record External(Verb verb, String target, List<Change> changes, String why, Effect effect) implements Action {
        public External {
            changes = List.copyOf(changes);
        }
    }

    /** What an {@link External} action does to its target. */
    enum Verb {
        CREATE,
        UPDATE,
        DELETE
    }
}
