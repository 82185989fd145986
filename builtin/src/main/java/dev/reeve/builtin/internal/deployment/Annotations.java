package dev.reeve.builtin.internal.deployment;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;

/** The annotations in which kubectl and every manager find a rollout's history and its sizes. */
final class Annotations {
    static final String REVISION = "deployment.kubernetes.io/revision";
    static final String HISTORY = "deployment.kubernetes.io/revision-history";

    /** The Deployment's replicas when the ReplicaSet was last resized. */
    static final String DESIRED = "deployment.kubernetes.io/desired-replicas";

    /** The same, with the surge. */
    static final String MAX = "deployment.kubernetes.io/max-replicas";

    static final String ROLLBACK = "deprecated.deployment.rollback.to";

    private static final Set<String> NOT_INHERITED =
            Set.of(REVISION, HISTORY, DESIRED, MAX, ROLLBACK, "kubectl.kubernetes.io/last-applied-configuration");
    private static final int LONGEST_HISTORY = 2000;

    private Annotations() {}

    /** Empty if it is absent or no number. */
    static OptionalLong number(HasMetadata object, String annotation) {
        String value = object.getMetadata().getAnnotations().getOrDefault(annotation, "");
        return value.matches("[0-9]{1,18}") ? OptionalLong.of(Long.parseLong(value)) : OptionalLong.empty();
    }

    /** Those that pass between a Deployment and its current ReplicaSet, such as the cause of a change. */
    static Map<String, String> inherited(HasMetadata object) {
        Map<String, String> annotations = new TreeMap<>(object.getMetadata().getAnnotations());
        annotations.keySet().removeAll(NOT_INHERITED);
        return annotations;
    }

    /** The current ReplicaSet has the highest revision. One that an undo has brought back gets a new one. */
    static long revision(Rollout rollout, Cohort current) {
        long last = rollout.old().stream().mapToLong(Cohort::revision).max().orElse(0);
        return Math.max(current.revision(), last + 1);
    }

    static Map<String, String> ofCurrent(Rollout rollout, Cohort current) {
        Map<String, String> annotations = inherited(rollout.deployment());
        long revision = revision(rollout, current);
        annotations.put(REVISION, Long.toString(revision));
        if (current.revision() != revision && current.number(REVISION).isPresent()) {
            String earlier = current.set().getMetadata().getAnnotations().getOrDefault(HISTORY, "");
            String history = (earlier.isEmpty() ? "" : earlier + ",") + current.revision();
            int excess = history.length() - LONGEST_HISTORY;
            annotations.put(HISTORY, excess > 0 ? history.substring(history.indexOf(',', excess - 1) + 1) : history);
        }
        return annotations;
    }

    static Map<String, String> ofSize(Budget budget) {
        return Map.of(DESIRED, Integer.toString(budget.wanted()), MAX, Integer.toString(budget.ceiling()));
    }
}
