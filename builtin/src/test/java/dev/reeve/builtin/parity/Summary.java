package dev.reeve.builtin.parity;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Trees;
import io.fabric8.kubernetes.api.model.Endpoints;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.OwnerReference;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The state of a namespace as sorted lines, without generated names, times and addresses. */
final class Summary {
    private static final List<Class<? extends HasMetadata>> KINDS = List.of(
            Deployment.class,
            ReplicaSet.class,
            StatefulSet.class,
            DaemonSet.class,
            Job.class,
            ControllerRevision.class,
            Pod.class,
            Endpoints.class,
            EndpointSlice.class);

    private Summary() {}

    static List<String> of(KubernetesClient client, String namespace) {
        return KINDS.stream()
                .flatMap(kind -> client.resources(kind).inNamespace(namespace).list().getItems().stream())
                .flatMap(Summary::lines)
                .sorted()
                .toList();
    }

    static String image(Pod pod) {
        return pod.getSpec().getContainers().getFirst().getImage();
    }

    private static Stream<String> lines(HasMetadata object) {
        var metadata = object.getMetadata();
        String head = "%s %s%s owned by %s: "
                .formatted(
                        object.getKind(),
                        metadata.getLabels()
                                .getOrDefault(
                                        "app",
                                        metadata.getLabels()
                                                .getOrDefault("kubernetes.io/service-name", metadata.getName())),
                        metadata.getDeletionTimestamp() == null ? metadata.getFinalizers() : " (going)",
                        metadata.getOwnerReferences().stream()
                                .map(OwnerReference::getKind)
                                .toList());
        return switch (object) {
            case Pod pod ->
                Stream.of(head
                        + List.of(
                                metadata.getLabels().getOrDefault("apps.kubernetes.io/pod-index", ""),
                                image(pod),
                                Pods.phase(pod),
                                Pods.isReady(pod),
                                metadata.getLabels().keySet().stream().sorted().toList()));
            case ControllerRevision revision -> Stream.of(head + revision.getRevision());
            case Endpoints endpoints ->
                endpoints.getSubsets().stream()
                        .map(subset -> head + subset.getAddresses().size() + " ready, "
                                + subset.getNotReadyAddresses().size() + " not");
            // How endpoints are spread over slices depends on timing.
            case EndpointSlice slice ->
                Trees.of(slice).path("endpoints").valueStream().map(endpoint -> head + endpoint.path("conditions"));
            default -> Stream.of(head + workload(Trees.of(object)));
        };
    }

    private static String workload(JsonNode object) {
        var facts = new TreeMap<String, Object>();
        JsonNode status = object.path("status");
        status.forEachEntry((name, value) -> {
            if (value.isNumber() && value.asInt() != 0) {
                facts.put(name, value);
            }
        });
        // A ReplicaSet's generation counts the steps of a rollout, which depend on timing.
        facts.put(
                "observedGeneration",
                status.path("observedGeneration").asInt(0)
                        == object.at("/metadata/generation").asInt());
        facts.put(
                "spec",
                object.at("/spec/replicas").asString("") + " of "
                        + object.at("/spec/template/spec/containers/0/image").asString());
        facts.put("updated", status.path("currentRevision").equals(status.path("updateRevision")));
        facts.put("indexes", status.path("completedIndexes").asString(""));
        facts.put(
                "revision",
                object.at("/metadata/annotations")
                        .path("deployment.kubernetes.io/revision")
                        .asString(""));
        status.path("conditions")
                .forEach(condition -> facts.put(
                        condition.path("type").asString(),
                        condition.path("status").asString() + " "
                                + condition.path("reason").asString("")));
        return facts.toString();
    }
}
