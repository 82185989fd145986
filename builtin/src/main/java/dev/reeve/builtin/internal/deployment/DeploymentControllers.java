package dev.reeve.builtin.internal.deployment;

import dev.reeve.engine.Controller;
import java.util.List;

/** The controller of Deployments. */
public final class DeploymentControllers {
    private DeploymentControllers() {}

    public static List<Controller<?>> all() {
        return List.of(new DeploymentController());
    }
}
