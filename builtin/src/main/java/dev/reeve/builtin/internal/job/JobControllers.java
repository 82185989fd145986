package dev.reeve.builtin.internal.job;

import dev.reeve.engine.Controller;
import java.util.List;

/** The controllers of Jobs. */
public final class JobControllers {
    private JobControllers() {}

    /** {@code job-controller/orphans} is a part of {@code job-controller}, and must run whenever that does. */
    public static List<Controller<?>> all() {
        return List.of(new JobController(), new OrphanController(), new TtlController());
    }
}
