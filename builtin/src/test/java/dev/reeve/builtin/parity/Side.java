package dev.reeve.builtin.parity;

import static dev.reeve.builtin.lab.Yaml.json;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.lab.Kubelet;
import dev.reeve.builtin.parity.Step.Workload;
import dev.reeve.sandbox.ControlPlane;
import io.fabric8.kubernetes.api.model.DeletionPropagation;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.util.Comparator;
import java.util.Locale;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/**
 * A control plane with one of the two managers. Each sequence has a namespace of its own, and Nodes of its own for its DaemonSets.
 * There is no scheduler, whose choices would differ between the sides: other Pods are on one Node that stays.
 */
final class Side implements AutoCloseable {
    private final ControlPlane cluster = ControlPlane.start();
    private final Kubelet kubelet = new Kubelet(cluster.client());
    private final Function<ControlPlane, AutoCloseable> starter;
    private final ReentrantLock restarting = new ReentrantLock();
    private AutoCloseable manager;

    Side(Function<ControlPlane, AutoCloseable> starter) {
        this.starter = starter;
        apply(
                "",
                "{apiVersion: v1, kind: Node, metadata: {name: home}, status: {conditions: [{type: Ready, status: 'True'}]}}");
        this.manager = starter.apply(cluster);
    }

    KubernetesClient client() {
        return cluster.client();
    }

    void open(String namespace) {
        apply("", "{apiVersion: v1, kind: Namespace, metadata: {name: " + namespace + "}}");
    }

    void play(String namespace, Step step) throws Exception {
        switch (step) {
            case Step.Create(Workload workload) -> {
                apply(namespace, manifest(namespace, workload));
                // A Pod that has no Node is no endpoint.
                if (workload.kind().equals("DaemonSet")) {
                    return;
                }
                apply(
                        namespace,
                        "{apiVersion: v1, kind: Service, metadata: {name: %s}, spec: {clusterIP: None, selector: {app: %<s}, ports: [{port: 80}]}}"
                                .formatted(workload.name()));
            }
            case Step.Scale(Workload workload) -> apply(namespace, manifest(namespace, workload));
            case Step.Edit(Workload workload) -> apply(namespace, manifest(namespace, workload));
            case Step.Delete(Workload workload, String propagation) ->
                client().resource(json(manifest(namespace, workload)).toString())
                        .inNamespace(namespace)
                        .withPropagationPolicy(DeletionPropagation.valueOf(propagation.toUpperCase(Locale.ROOT)))
                        .delete();
            case Step.FailPod(Workload workload) -> failPod(namespace, workload);
            case Step.AddNode(int number) ->
                apply(
                        "",
                        "{apiVersion: v1, kind: Node, metadata: {name: %s-%d, labels: {pool: %1$s}}, status: {conditions: [{type: Ready, status: 'True'}]}}"
                                .formatted(namespace, number));
            case Step.DeleteNode(int number) ->
                client().nodes().withName(namespace + "-" + number).delete();
            case Step.Interrupted(Step inner) -> {
                play(namespace, inner);
                restart();
            }
        }
    }

    private void restart() throws Exception {
        restarting.lock();
        try {
            manager.close();
            manager = starter.apply(cluster);
        } finally {
            restarting.unlock();
        }
    }

    /** Chooses by what both sides share: the image, and a name that is not generated. */
    private void failPod(String namespace, Workload workload) {
        client().pods().inNamespace(namespace).withLabel("app", workload.name()).list().getItems().stream()
                .filter(Pods::isActive)
                .min(Comparator.comparing(Summary::image)
                        .thenComparing(pod -> pod.getMetadata().getName()))
                .ifPresent((Pod pod) -> client().resource(pod)
                        .subresource("status")
                        .patch(
                                PatchContext.of(PatchType.JSON_MERGE),
                                json("{status: {phase: Failed, conditions: [{type: Ready, status: 'False'}]}}")
                                        .toString()));
    }

    private void apply(String namespace, String yaml) {
        var resource = client().resource(json(yaml).toString());
        if (yaml.contains("kind: Node")) {
            resource.create();
        } else {
            (namespace.isEmpty() ? resource : resource.inNamespace(namespace))
                    .fieldManager("user")
                    .forceConflicts()
                    .serverSideApply();
        }
    }

    private static String manifest(String namespace, Workload workload) {
        String budget =
                "rollingUpdate: {maxSurge: %d, maxUnavailable: %d}".formatted(workload.surge(), workload.unavailable());
        String replicas = "replicas: " + workload.replicas();
        String own = switch (workload.kind()) {
            case "Deployment" ->
                replicas + ", revisionHistoryLimit: 2, strategy: {" + (workload.recreates() ? "type: Recreate" : budget)
                        + "}";
            case "StatefulSet" ->
                "%s, podManagementPolicy: %s, updateStrategy: {rollingUpdate: {partition: %d}}"
                        .formatted(
                                replicas,
                                workload.variant() % 2 == 0 ? "OrderedReady" : "Parallel",
                                workload.variant() / 3);
            case "DaemonSet" ->
                "updateStrategy: {rollingUpdate: {maxSurge: %d, maxUnavailable: %d}}"
                        .formatted(workload.variant() % 2, 1 - workload.variant() % 2);
            case "Job" ->
                "completions: %d, parallelism: %d, backoffLimit: 0, completionMode: %s"
                        .formatted(
                                workload.replicas(),
                                workload.image().equals("fail") ? 1 : 2,
                                workload.variant() % 2 == 0 ? "Indexed" : "NonIndexed");
            default -> replicas;
        };
        boolean isJob = workload.kind().equals("Job");
        return """
                {apiVersion: %s/v1, kind: %s, metadata: {name: %s}, spec: {%s, %s
                 template: {metadata: {labels: {app: %3$s}}, spec: {%s, restartPolicy: %s, containers: [{name: c, image: '%s'}]}}}}""".formatted(
                isJob ? "batch" : "apps",
                workload.kind(),
                workload.name(),
                own,
                isJob ? "" : "selector: {matchLabels: {app: " + workload.name() + "}},",
                workload.kind().equals("DaemonSet") ? "nodeSelector: {pool: " + namespace + "}" : "nodeName: home",
                isJob ? "Never" : "Always",
                workload.image());
    }

    @Override
    public void close() throws Exception {
        try (cluster;
                kubelet) {
            manager.close();
        }
    }
}
