package dev.reeve.builtin.internal.endpoints;

import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Service;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** When the change happened that a write passes on. Proxies measure from it how long the network took to follow. */
record TriggerTime(Optional<String> time) {
    static final String ANNOTATION = "endpoints.kubernetes.io/last-change-trigger-time";

    static TriggerTime ofCreation(Service service) {
        return new TriggerTime(Optional.ofNullable(service.getMetadata().getCreationTimestamp()));
    }

    /** The earliest change of readiness among Pods that are not yet published as they are. */
    static TriggerTime ofReadiness(Stream<Pod> changed) {
        return new TriggerTime(changed.flatMap(pod -> pod.getStatus().getConditions().stream())
                .filter(condition -> condition.getType().equals("Ready"))
                .flatMap(condition -> Stream.ofNullable(condition.getLastTransitionTime()))
                .min(Comparator.naturalOrder()));
    }

    /** Without a time the annotation goes, since an old one would count as a very slow change. */
    Map<String, String> stamp(Map<String, String> annotations) {
        Map<String, String> stamped = without(annotations);
        time.ifPresent(value -> stamped.put(ANNOTATION, value));
        return stamped;
    }

    static Map<String, String> without(Map<String, String> annotations) {
        Map<String, String> others = new TreeMap<>(annotations);
        others.remove(ANNOTATION);
        return others;
    }
}
