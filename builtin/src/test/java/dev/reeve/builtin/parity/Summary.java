package dev.reeve.builtin.parity;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Trees;
import io.fabric8.kubernetes.api.model.Endpoints;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.OwnerReference;
import io.fabric8.kubernetes.api.model.PersistentVolume;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ReplicationController;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.api.model.autoscaling.v2.HorizontalPodAutoscaler;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import io.fabric8.kubernetes.api.model.policy.v1.PodDisruptionBudget;
import io.fabric8.kubernetes.api.model.storage.VolumeAttachment;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Objects as sorted lines, without generated names, times and addresses. */
final class Summary {
    static final List<Class<? extends HasMetadata>> KINDS = List.of(
            Deployment.class,
            ReplicaSet.class,
            ReplicationController.class,
            StatefulSet.class,
            DaemonSet.class,
            Job.class,
            ControllerRevision.class,
            Pod.class,
            Endpoints.class,
            EndpointSlice.class,
            Node.class,
            PersistentVolume.class,
            PersistentVolumeClaim.class,
            VolumeAttachment.class,
            ResourceQuota.class,
            PodDisruptionBudget.class,
            HorizontalPodAutoscaler.class);

    private Summary() {}

    static List<String> of(Stream<? extends HasMetadata> objects) {
        return objects.flatMap(Summary::lines).sorted().toList();
    }

    static String line(HasMetadata object) {
        return String.join("; ", lines(object).toList());
    }

    private static Stream<String> lines(HasMetadata object) {
        var metadata = object.getMetadata();
        String head = "%s %s%s %s owned by %s: "
                .formatted(
                        object.getKind(),
                        name(object),
                        metadata.getDeletionTimestamp() == null ? "" : " (going)",
                        metadata.getFinalizers().stream().sorted().toList(),
                        metadata.getOwnerReferences().stream()
                                .map(OwnerReference::getKind)
                                .toList());
        JsonNode tree = Trees.of(object);
        return switch (object) {
            case Endpoints endpoints ->
                endpoints.getSubsets().stream()
                        .map(subset -> head + subset.getAddresses().size() + " ready, "
                                + subset.getNotReadyAddresses().size() + " not");
            // How endpoints are spread over slices depends on timing.
            case EndpointSlice _ ->
                tree.path("endpoints").valueStream().map(endpoint -> head + values(endpoint, "/conditions", "/zone"));
            default -> Stream.of(head + facts(object, tree));
        };
    }

    private static String name(HasMetadata object) {
        var metadata = object.getMetadata();
        return switch (object) {
            case EndpointSlice _ -> metadata.getLabels().get("kubernetes.io/service-name");
            case ReplicaSet _, ControllerRevision _ -> metadata.getLabels().getOrDefault("app", metadata.getName());
            case Pod _
            when metadata.getGenerateName() != null ->
                metadata.getLabels().get("app") + metadata.getLabels().getOrDefault("apps.kubernetes.io/pod-index", "");
            default -> metadata.getName();
        };
    }

    private static List<?> facts(HasMetadata object, JsonNode tree) {
        return switch (object) {
            case Pod pod ->
                List.of(
                        values(tree, "/spec/containers/0/image", "/status/phase"),
                        Pods.isReady(pod) ? "ready" : "unready",
                        names(tree, "/metadata/labels"));
            case ControllerRevision revision -> List.of(revision.getRevision());
            case Node _ ->
                List.of(
                        each(tree, "/spec/taints", "/key", "/effect"),
                        each(tree, "/status/volumesAttached", "/name"),
                        conditions(tree),
                        tree.at("/spec/podCIDR").asString("").replaceFirst(".*/", "/"),
                        // The TTL's value depends on how many Nodes the other sequences had, and when.
                        names(tree, "/metadata/annotations"));
            case PersistentVolume _, PersistentVolumeClaim _ ->
                List.of(
                        values(tree, "/spec/volumeName", "/spec/claimRef/name", "/status/phase", "/status/capacity"),
                        values(tree, "/status/accessModes"),
                        new TreeMap<>(object.getMetadata().getAnnotations()));
            case VolumeAttachment _ -> values(tree, "/spec", "/status/attached");
            case ResourceQuota quota ->
                quota.getStatus() == null
                        ? List.of()
                        : List.of(
                                amounts(quota.getStatus().getUsed()),
                                amounts(quota.getStatus().getHard()));
            case PodDisruptionBudget _ ->
                List.of(
                        counts(tree),
                        conditions(tree),
                        names(tree, "/status/disruptedPods").size());
            case HorizontalPodAutoscaler _ ->
                List.of(counts(tree), conditions(tree), values(tree, "/status/currentMetrics"));
            default ->
                List.of(
                        values(
                                tree,
                                "/spec/replicas",
                                "/spec/template/spec/containers/0/image",
                                "/status/completedIndexes"),
                        tree.at("/metadata/annotations/deployment.kubernetes.io~1revision")
                                .asString(""),
                        tree.at("/status/currentRevision").equals(tree.at("/status/updateRevision")) ? "" : "updating",
                        counts(tree),
                        conditions(tree));
        };
    }

    /** A sum takes the notation of whichever part comes first. */
    private static Map<String, String> amounts(Map<String, Quantity> quantities) {
        Map<String, String> amounts = new TreeMap<>();
        quantities.forEach((name, each) ->
                amounts.put(name, each.getNumericalAmount().stripTrailingZeros().toPlainString()));
        return amounts;
    }

    private static String counts(JsonNode object) {
        var counts = new TreeMap<String, Object>();
        object.path("status").forEachEntry((name, value) -> {
            if (value.isNumber() && value.asInt() != 0) {
                counts.put(name, value);
            }
        });
        // A ReplicaSet's generation counts the steps of a rollout, which depend on timing.
        counts.computeIfPresent(
                "observedGeneration", (_, observed) -> observed.equals(object.at("/metadata/generation")));
        return counts.toString();
    }

    /**
     * kube-controller-manager notes a resumption after it has made the Pods. If that write is lost and they end the Job
     * first, the Job says for good that it is suspended.
     */
    private static List<String> conditions(JsonNode object) {
        boolean hasEnded = object.at("/status/conditions")
                .valueStream()
                .anyMatch(each ->
                        List.of("Complete", "Failed").contains(each.path("type").asString()));
        return object.at("/status/conditions")
                .valueStream()
                .filter(each -> !(hasEnded && each.path("type").asString().equals("Suspended")))
                .map(each ->
                        each.path("type").asString() + "=" + each.path("status").asString() + " "
                                + each.path("reason").asString(""))
                .sorted()
                .toList();
    }

    private static List<String> each(JsonNode object, String list, String... pointers) {
        return object.at(list)
                .valueStream()
                .map(item -> values(item, pointers).toString())
                .sorted()
                .toList();
    }

    private static List<String> names(JsonNode object, String map) {
        return object.at(map).propertyNames().stream().sorted().toList();
    }

    private static List<JsonNode> values(JsonNode object, String... pointers) {
        return Stream.of(pointers)
                .map(object::at)
                .filter(value -> !value.isMissingNode())
                .toList();
    }
}
