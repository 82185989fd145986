package dev.reeve.builtin.internal.daemonset;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.revisions.History;
import io.fabric8.kubernetes.api.model.Affinity;
import io.fabric8.kubernetes.api.model.NodeAffinity;
import io.fabric8.kubernetes.api.model.NodeSelector;
import io.fabric8.kubernetes.api.model.NodeSelectorRequirement;
import io.fabric8.kubernetes.api.model.NodeSelectorTerm;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.Toleration;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a DaemonSet adds to its template to make a Pod for one Node, and the reading of that from a Pod. */
final class DaemonPods {
    private static final String NAME_FIELD = "metadata.name";

    // The API server counts edits of the template in this annotation.
    private static final String GENERATION_ANNOTATION = "deprecated.daemonset.template.generation";
    private static final String GENERATION_LABEL = "pod-template-generation";

    private DaemonPods() {}

    static Pod pod(DaemonSet set, String node, String hash) {
        var template = set.getSpec().getTemplate();
        var onlyThere =
                new NodeSelectorTerm(List.of(), List.of(new NodeSelectorRequirement(NAME_FIELD, "In", List.of(node))));
        var pod = Pods.fromTemplate(template, DaemonSetController.KIND, set).edit();
        generation(set)
                .ifPresent(generation -> pod.editMetadata()
                        .addToLabels(GENERATION_LABEL, generation)
                        .endMetadata());
        return pod.editMetadata()
                .addToLabels(History.POD_LABEL, hash)
                .endMetadata()
                .editSpec()
                .withTolerations(tolerations(template.getSpec()))
                .editOrNewAffinity()
                .editOrNewNodeAffinity()
                .withRequiredDuringSchedulingIgnoredDuringExecution(new NodeSelector(List.of(onlyThere)))
                .endNodeAffinity()
                .endAffinity()
                .endSpec()
                .build();
    }

    /** The template's, and those that keep a daemon on a Node that is unwell or cordoned. */
    static List<Toleration> tolerations(PodSpec spec) {
        List<Toleration> tolerations = new ArrayList<>(spec.getTolerations());
        tolerate(tolerations, "NoExecute", "not-ready", "unreachable");
        tolerate(tolerations, "NoSchedule", "disk-pressure", "memory-pressure", "pid-pressure", "unschedulable");
        if (Boolean.TRUE.equals(spec.getHostNetwork())) {
            tolerate(tolerations, "NoSchedule", "network-unavailable");
        }
        return tolerations;
    }

    /** The Node that it runs on or waits for; empty if it names none. */
    static String nodeOf(Pod pod) {
        return Optional.ofNullable(pod.getSpec().getNodeName())
                .or(() -> requiredAffinity(pod.getSpec()).stream()
                        .flatMap(selector -> selector.getNodeSelectorTerms().stream())
                        .flatMap(term -> term.getMatchFields().stream())
                        .filter(field -> field.getKey().equals(NAME_FIELD)
                                && field.getOperator().equals("In"))
                        .flatMap(field -> field.getValues().stream())
                        .findFirst())
                .orElse("");
    }

    static Optional<NodeSelector> requiredAffinity(PodSpec spec) {
        return Optional.ofNullable(spec.getAffinity())
                .map(Affinity::getNodeAffinity)
                .map(NodeAffinity::getRequiredDuringSchedulingIgnoredDuringExecution);
    }

    static String hashOf(Pod pod) {
        return pod.getMetadata().getLabels().getOrDefault(History.POD_LABEL, "");
    }

    /** @param hashes of the revisions that hold the present template; the generation serves if they were deleted */
    static boolean isUpdated(DaemonSet set, Set<String> hashes, Pod pod) {
        return hashes.contains(hashOf(pod))
                || generation(set)
                        .filter(generation ->
                                generation.equals(pod.getMetadata().getLabels().get(GENERATION_LABEL)))
                        .isPresent();
    }

    private static Optional<String> generation(DaemonSet set) {
        return Optional.ofNullable(set.getMetadata().getAnnotations().get(GENERATION_ANNOTATION));
    }

    private static void tolerate(List<Toleration> tolerations, String effect, String... troubles) {
        for (String trouble : troubles) {
            var forEver = new Toleration(effect, "node.kubernetes.io/" + trouble, "Exists", null, null);
            tolerations.replaceAll(
                    own -> own.edit().withTolerationSeconds(null).build().equals(forEver) ? forEver : own);
            if (!tolerations.contains(forEver)) {
                tolerations.add(forEver);
            }
        }
    }
}
