package dev.reeve.builtin.internal.garbage;

import dev.reeve.builtin.internal.common.Area;
import dev.reeve.builtin.internal.common.Flag;
import dev.reeve.engine.Controller;
import java.util.List;

/** The entry point of this package. */
public final class GarbageControllers {
    private static final Flag<Boolean> ENABLED =
            Flag.bool("enable-garbage-collector", true, "Deletes what has lost its owners.");

    public static final Area AREA = new Area(
            List.of("garbage-collector-controller"), List.of(ENABLED), setup -> setup.get(ENABLED) ? all() : List.of());

    private GarbageControllers() {}

    static List<Controller<?>> all() {
        return List.of(new GarbageCollector());
    }
}
