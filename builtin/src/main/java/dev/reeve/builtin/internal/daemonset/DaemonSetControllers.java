package dev.reeve.builtin.internal.daemonset;

import dev.reeve.engine.Controller;
import java.util.List;

/** The controller of DaemonSets. */
public final class DaemonSetControllers {
    private DaemonSetControllers() {}

    public static List<Controller<?>> all() {
        return List.of(new DaemonSetController());
    }
}
