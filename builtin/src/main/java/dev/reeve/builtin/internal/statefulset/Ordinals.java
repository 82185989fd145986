package dev.reeve.builtin.internal.statefulset;

import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.api.model.apps.StatefulSetOrdinals;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The ordinals that a StatefulSet asks for, and the names that go with them.
 *
 * @param end the first one past them
 */
record Ordinals(String prefix, long start, long end) {
    private static final Pattern NUMBER = Pattern.compile("0|[1-9][0-9]{0,9}");

    static Ordinals of(StatefulSet set) {
        long start = Optional.ofNullable(set.getSpec().getOrdinals())
                .map(StatefulSetOrdinals::getStart)
                .orElse(0);
        return new Ordinals(
                set.getMetadata().getName() + "-", start, start + set.getSpec().getReplicas());
    }

    boolean contains(long ordinal) {
        return start <= ordinal && ordinal < end;
    }

    String podName(long ordinal) {
        return prefix + ordinal;
    }

    boolean isNamedLikeOne(Pod pod) {
        String name = pod.getMetadata().getName();
        return name.startsWith(prefix)
                && NUMBER.matcher(name.substring(prefix.length())).matches();
    }

    /** For a Pod that {@link #isNamedLikeOne}. */
    long of(Pod pod) {
        return Long.parseLong(pod.getMetadata().getName().substring(prefix.length()));
    }
}
