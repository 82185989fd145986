package dev.reeve.builtin.internal.daemonset;

import io.fabric8.kubernetes.api.model.Pod;
import java.util.List;

/**
 * A Node, and a DaemonSet's Pods for it. In each list the Pod that is most worth keeping comes first.
 *
 * @param pods all that may still hold the Node's ports and files, those that are being deleted included
 * @param updated the active ones that have the present template
 * @param outdated the other active ones
 */
record Site(String node, Fit fit, List<Pod> pods, List<Pod> updated, List<Pod> outdated) {
    boolean isWanted() {
        return fit == Fit.WANTED;
    }

    boolean isIdle() {
        return updated.isEmpty() && outdated.isEmpty();
    }
}
