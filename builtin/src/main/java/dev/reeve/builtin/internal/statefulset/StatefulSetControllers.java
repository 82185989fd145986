package dev.reeve.builtin.internal.statefulset;

import dev.reeve.engine.Controller;
import java.util.List;

/** The controller of StatefulSets. */
public final class StatefulSetControllers {
    private StatefulSetControllers() {}

    public static List<Controller<?>> all() {
        return List.of(new StatefulSetController());
    }
}
