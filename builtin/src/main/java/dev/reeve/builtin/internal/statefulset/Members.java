package dev.reeve.builtin.internal.statefulset;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.revisions.History;
import dev.reeve.engine.Action;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.Volume;
import io.fabric8.kubernetes.api.model.VolumeBuilder;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** Gives a Pod the identity of its ordinal: its name, host name, labels and volumes. */
final class Members {
    private static final String NAME_LABEL = "statefulset.kubernetes.io/pod-name";
    private static final String INDEX_LABEL = "apps.kubernetes.io/pod-index";

    private Members() {}

    static Pod pod(StatefulSet set, Slot slot, PodTemplateSpec template, String revision) {
        Map<String, Volume> volumes = new LinkedHashMap<>();
        for (var claim : set.getSpec().getVolumeClaimTemplates()) {
            String name = claim.getMetadata().getName();
            volumes.put(
                    name,
                    new VolumeBuilder()
                            .withName(name)
                            .withNewPersistentVolumeClaim(Claims.name(claim, slot.name()), null)
                            .build());
        }
        template.getSpec().getVolumes().forEach(volume -> volumes.putIfAbsent(volume.getName(), volume));
        return Pods.fromTemplate(template, StatefulSetController.KIND, set)
                .edit()
                .editMetadata()
                .withName(slot.name())
                .addToLabels(identity(slot))
                .addToLabels(History.POD_LABEL, revision)
                .endMetadata()
                .editSpec()
                .withHostname(slot.name())
                .withSubdomain(set.getSpec().getServiceName())
                .withVolumes(List.copyOf(volumes.values()))
                .endSpec()
                .build();
    }

    /** Services select single Pods by these labels. A Pod from before the index label existed is left as it is. */
    static Optional<Action> relabel(Slot slot, Pod pod) {
        if (slot.name().equals(pod.getMetadata().getLabels().get(NAME_LABEL))) {
            return Optional.empty();
        }
        ObjectNode patch = Trees.object();
        patch.putObject("metadata").set("labels", Trees.of(identity(slot)));
        return Optional.of(
                new Action.Patch(Target.of(Pods.KIND, pod), patch, "restore the labels of Pod " + slot.name()));
    }

    static String revisionOf(Pod pod) {
        return pod.getMetadata().getLabels().getOrDefault(History.POD_LABEL, "");
    }

    private static Map<String, String> identity(Slot slot) {
        return Map.of(NAME_LABEL, slot.name(), INDEX_LABEL, Long.toString(slot.ordinal()));
    }
}
