package dev.reeve.engine.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Status patches that wait for the end of a burst, or for another try. */
final class HeldStatus {
    // Kept apart, since no one merge patch says both "remove this field" and then "set a part of it".
    private final List<ObjectNode> patches = new ArrayList<>();

    boolean isEmpty() {
        return patches.isEmpty();
    }

    void add(ObjectNode patch) {
        patches.add(patch);
    }

    /** Keeps an older patch from undoing one that has been written past it. */
    void supersede(ObjectNode written) {
        if (!isEmpty()) {
            add(written);
        }
    }

    /**
     * Writes what is held, and forgets it unless another try could succeed.
     *
     * @param object the newest known version, or none if the object has gone
     */
    void write(Writes writes, Optional<? extends Version<?>> object) {
        try {
            if (!isEmpty() && object.isPresent()) {
                writes.reviseStatus(object.get(), this::patchFor);
            }
        } catch (Writes.Outdated e) {
            clear();
            throw e;
        } catch (ApiException e) {
            // Kept if at all possible, since the next pass cannot plan again what a review said.
            if (e.isHopeless()) {
                clear();
            } else {
                compact(object.orElseThrow().status());
            }
            throw e;
        }
        clear();
    }

    /** The smallest patch that does to the stored status what all of these would. */
    ObjectNode patchFor(JsonNode stored) {
        ObjectNode wanted = MergePatch.apply(stored, Json.object());
        for (ObjectNode patch : patches) {
            wanted = MergePatch.apply(wanted, patch);
        }
        return MergePatch.between(stored, wanted);
    }

    /** Keeps a long outage from piling patches up. */
    void compact(JsonNode stored) {
        ObjectNode all = patchFor(stored);
        clear();
        add(all);
    }

    void clear() {
        patches.clear();
    }
}
