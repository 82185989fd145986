package dev.reeve.builtin.parity;

import static dev.reeve.builtin.lab.Yaml.json;

import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.DeletionPropagation;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Taint;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.awaitility.Awaitility;

/** One sequence's part of a {@link Side}: a namespace, and the cluster's objects whose label {@code pool} names it. */
record Stage(Side side, String namespace) {
    static final List<Integer> FIRST_NODES = List.of(1, 2);

    void open() {
        side.client()
                .resource(json("{apiVersion: v1, kind: Namespace, metadata: {name: %s, labels: {pool: %<s}}}"
                                .formatted(namespace))
                        .toString())
                .create();
        FIRST_NODES.forEach(this::addNode);
    }

    void apply(String yaml) {
        resource(yaml).fieldManager("user").forceConflicts().serverSideApply();
    }

    void delete(String yaml, String propagation) {
        resource(yaml)
                .withPropagationPolicy(DeletionPropagation.valueOf(propagation.toUpperCase(Locale.ROOT)))
                .delete();
    }

    void delete(String apiVersion, String kind, String name) {
        delete("{apiVersion: %s, kind: %s, metadata: {name: %s}}".formatted(apiVersion, kind, name), "Background");
    }

    void patchStatus(HasMetadata object, String yaml) {
        side.client()
                .resource(object)
                .subresource("status")
                .patch(PatchContext.of(PatchType.STRATEGIC_MERGE), "{\"status\":" + json(yaml) + "}");
    }

    void pod(String name, int node, String spec) {
        apply("""
                {apiVersion: v1, kind: Pod, metadata: {name: %s, labels: {app: %<s}},
                 spec: {nodeName: %s, %s, containers: [{name: c, image: ready}]}}""".formatted(name, nodeName(node), spec));
    }

    List<Pod> podsOf(String app) {
        return side.mirror().of(namespace, Pod.class).stream()
                .filter(pod -> app.equals(pod.getMetadata().getLabels().get("app")))
                .toList();
    }

    /** Chooses by what both sides share. */
    Optional<Pod> firstPodOf(String app) {
        return podsOf(app).stream()
                .filter(Pods::isActive)
                .min(Comparator.<Pod, String>comparing(Summary::line)
                        .thenComparing(pod -> String.valueOf(pod.getSpec().getNodeName())));
    }

    /** A budget may refuse, which the other side's then has to do too. */
    void evict(Pod pod) {
        try {
            side.client()
                    .raw(
                            "/api/v1/namespaces/%s/pods/%s/eviction"
                                    .formatted(namespace, pod.getMetadata().getName()),
                            "POST",
                            json("{apiVersion: policy/v1, kind: Eviction, metadata: {name: %s}}"
                                            .formatted(pod.getMetadata().getName()))
                                    .toString());
        } catch (KubernetesClientException e) {
            if (e.getCode() != 429) {
                throw e;
            }
        }
    }

    void addNode(int number) {
        side.addNode(nodeName(number), namespace);
    }

    void deleteNode(int number) {
        node(number).delete();
    }

    void deletePodsOn(int number) {
        side.client()
                .pods()
                .inNamespace(namespace)
                .withField("spec.nodeName", nodeName(number))
                .withGracePeriod(0)
                .delete();
    }

    /**
     * Wakes kube-controller-manager where it misses a change; docs/builtin.md has the cases. Reeve is never reminded. A
     * Deployment gets a label, since an annotation would raise its generation and be copied to its ReplicaSet.
     */
    void remind() {
        touch(side.mirror().of(namespace, DaemonSet.class), "annotations");
        touch(side.client().services().inNamespace(namespace).list().getItems(), "annotations");
        touch(side.mirror().of(namespace, Deployment.class), "labels");
        touch(side.mirror().of(namespace, Node.class), "labels");
    }

    private void touch(List<? extends HasMetadata> objects, String field) {
        String patch = "{\"metadata\":{\"%s\":{\"reminded\":\"%d\"}}}"
                .formatted(field, Instant.now().toEpochMilli());
        objects.forEach(object -> Neighbours.unlessOvertaken(
                () -> side.client().resource(object).patch(PatchContext.of(PatchType.JSON_MERGE), patch)));
    }

    void cordon(int number, boolean isOn) {
        node(number).patch(PatchContext.of(PatchType.JSON_MERGE), "{\"spec\":{\"unschedulable\":" + isOn + "}}");
    }

    void dedicate(int number, boolean isOn) {
        Awaitility.await()
                .atMost(Duration.ofSeconds(30))
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .ignoreException(KubernetesClientException.class)
                .until(() -> {
                    Node node = node(number).get();
                    node.getSpec().getTaints().removeIf(taint -> taint.getKey().equals("dedicated"));
                    if (isOn) {
                        node.getSpec().getTaints().add(new Taint("NoExecute", "dedicated", null, null));
                    }
                    return side.client().resource(node).update() != null;
                });
    }

    /** As a kubelet that is still there would, which also speaks for its Pods. */
    void report(int number, String condition, boolean holds) {
        String now = "'" + Instant.now().truncatedTo(ChronoUnit.SECONDS) + "'";
        String entry = "{conditions: [{type: %s, status: '%s', lastTransitionTime: %s}]}"
                .formatted(condition, holds ? "True" : "False", now);
        if (condition.equals("Ready") && !holds) {
            side.mirror().of(namespace, Pod.class).stream()
                    .filter(pod -> nodeName(number).equals(pod.getSpec().getNodeName()) && Pods.isReady(pod))
                    .forEach(pod -> patchStatus(pod, entry));
        }
        patchStatus(node(number).get(), entry);
    }

    private String nodeName(int number) {
        return namespace + "-" + number;
    }

    private Resource<Node> node(int number) {
        return side.client().nodes().withName(nodeName(number));
    }

    private Resource<HasMetadata> resource(String yaml) {
        KubernetesClient client = side.client();
        return client.resource(json(yaml).toString()).inNamespace(namespace);
    }
}
