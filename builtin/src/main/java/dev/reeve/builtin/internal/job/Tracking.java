package dev.reeve.builtin.internal.job;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Pod;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** The finalizer that keeps a Pod until its Job has taken note of how it ended. */
final class Tracking {
    static final String FINALIZER = "batch.kubernetes.io/job-tracking";

    private Tracking() {}

    static boolean isOn(Pod pod) {
        return pod.getMetadata().getFinalizers().contains(FINALIZER);
    }

    static List<String> finalizersWith(Pod pod) {
        return Stream.concat(others(pod), Stream.of(FINALIZER)).toList();
    }

    static Action start(Pod pod) {
        return patch(pod, finalizersWith(pod), "track");
    }

    static Action stop(Pod pod) {
        return patch(pod, others(pod).toList(), "stop tracking");
    }

    /** Makes the adoption of a Pod start its tracking in the same write, so that one that has ended is counted. */
    static Action during(Action claim, List<Pod> orphans) {
        for (Pod orphan : orphans) {
            if (claim instanceof Action.Patch(Target target, ObjectNode adoption, String why)
                    && target.uid().equals(orphan.getMetadata().getUid())) {
                ObjectNode both = adoption.deepCopy();
                both.withObjectProperty("metadata").set("finalizers", Trees.of(finalizersWith(orphan)));
                return new Action.Patch(target, both, why);
            }
        }
        return claim;
    }

    private static Stream<String> others(Pod pod) {
        return pod.getMetadata().getFinalizers().stream().filter(name -> !name.equals(FINALIZER));
    }

    private static Action patch(Pod pod, List<String> finalizers, String verb) {
        return Writes.finalizers(
                Target.of(Pods.KIND, pod),
                finalizers,
                verb + " Pod " + pod.getMetadata().getName());
    }
}
