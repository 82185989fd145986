package dev.reeve.builtin.internal.garbage;

import dev.reeve.engine.Controller;
import java.util.List;

/** The entry point of this package. */
public final class GarbageControllers {
    private GarbageControllers() {}

    /** @param workers {@code --concurrent-gc-syncs}, usually 20 */
    public static List<Controller<?>> all(int workers) {
        return List.of(new GarbageCollector(workers));
    }
}
