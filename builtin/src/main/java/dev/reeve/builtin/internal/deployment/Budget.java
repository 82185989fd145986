package dev.reeve.builtin.internal.deployment;

import dev.reeve.builtin.internal.common.Shares;
import io.fabric8.kubernetes.api.model.apps.Deployment;

/**
 * The bounds of a rollout, in Pods.
 *
 * @param floor how many must stay available
 * @param ceiling how many may be active
 */
record Budget(int floor, int wanted, int ceiling) {
    static boolean isRolling(Deployment deployment) {
        return deployment.getSpec().getStrategy().getType().equals("RollingUpdate");
    }

    static Budget of(Deployment deployment) {
        int wanted = deployment.getSpec().getReplicas();
        if (!isRolling(deployment)) {
            return new Budget(wanted, wanted, wanted);
        }
        var limits = deployment.getSpec().getStrategy().getRollingUpdate();
        long surge = Shares.roundedUp(limits.getMaxSurge(), wanted);
        long unavailable = Shares.roundedDown(limits.getMaxUnavailable(), wanted);
        // Rounding can leave no room on either side, as with no surge and 10% of 5, and then nothing could ever move.
        long slack = surge == 0 ? Math.max(unavailable, 1) : unavailable;
        return new Budget(
                Math.clamp(wanted - slack, 0, wanted), wanted, Math.clamp(wanted + surge, 0, Integer.MAX_VALUE));
    }
}
