package dev.reeve.builtin.internal.namespace;

import dev.reeve.builtin.internal.common.Area;
import dev.reeve.engine.Controller;
import java.util.List;

/** The entry point of this package. */
public final class NamespaceControllers {

    public static final Area AREA = new Area(List.of("namespace-controller"), List.of(), _ -> all());

    private NamespaceControllers() {}

    static List<Controller<?>> all() {
        return List.of(new NamespaceController());
    }
}
