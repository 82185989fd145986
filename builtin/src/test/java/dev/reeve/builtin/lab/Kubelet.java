package dev.reeve.builtin.lab;

import static dev.reeve.builtin.lab.Yaml.json;

import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/**
 * Stands in for the kubelets, with or without a scheduler. A Pod's first image, whatever its tag, names its fate:
 * {@code ready}, {@code unready}, {@code succeed} or {@code fail}. With any other image it is left to the test.
 */
public final class Kubelet implements AutoCloseable, ResourceEventHandler<Pod> {
    private final KubernetesClient client;
    private final Predicate<Pod> mayStart;
    private final AtomicInteger addresses = new AtomicInteger();
    private final SharedIndexInformer<Pod> pods;

    public Kubelet(KubernetesClient client) {
        this(client, _ -> true);
    }

    public Kubelet(KubernetesClient client, Predicate<Pod> mayStart) {
        this.client = client;
        this.mayStart = mayStart;
        this.pods = client.pods().inAnyNamespace().inform(this);
    }

    @Override
    public void onAdd(Pod pod) {
        String fate = pod.getSpec().getContainers().getFirst().getImage().replaceFirst(":.*", "");
        if (!fate.matches("ready|unready|succeed|fail")) {
            return;
        }
        try {
            if (pod.getMetadata().getDeletionTimestamp() == null
                    && pod.getStatus().getPhase().equals("Pending")
                    && mayStart.test(pod)) {
                client.resource(pod)
                        .subresource("status")
                        .patch(PatchContext.of(PatchType.JSON_MERGE), started(pod, fate));
            } else if (pod.getMetadata().getDeletionTimestamp() != null
                    && (pod.getMetadata().getDeletionGracePeriodSeconds() > 0 || Pods.isHalfDeleted(pod))) {
                String path = "/api/v1/namespaces/" + pod.getMetadata().getNamespace() + "/pods/"
                        + pod.getMetadata().getName();
                client.raw(
                        path,
                        "DELETE",
                        json("{gracePeriodSeconds: 0, preconditions: {uid: '"
                                        + pod.getMetadata().getUid() + "'}}")
                                .toString());
            }
        } catch (KubernetesClientException e) {
            // The Pod has changed or gone, and its next event follows.
        }
    }

    @Override
    public void onUpdate(Pod before, Pod pod) {
        onAdd(pod);
    }

    @Override
    public void onDelete(Pod pod, boolean unseen) {}

    @Override
    public void close() {
        pods.close();
    }

    private String started(Pod pod, String fate) {
        String now = "'" + Instant.now().truncatedTo(ChronoUnit.SECONDS) + "'";
        int number = addresses.incrementAndGet();
        String address = "10.244." + number / 250 + "." + (number % 250 + 1);
        boolean runs = fate.endsWith("ready");
        String state = runs
                ? "{running: {startedAt: " + now + "}}"
                : "{terminated: {exitCode: " + (fate.equals("fail") ? 42 : 0) + ", startedAt: " + now + ", finishedAt: "
                        + now + "}}";
        return json("""
                metadata: {resourceVersion: '%s'}
                status:
                  {phase: %s, startTime: %s, podIP: %s, podIPs: [{ip: %4$s}], conditions: [{type: Ready, status: '%s', lastTransitionTime: %3$s}],
                   containerStatuses: [{name: %s, image: %s, imageID: '', ready: %s, restartCount: 0, state: %s}]}
                """.formatted(
                                pod.getMetadata().getResourceVersion(),
                                runs ? "Running" : fate.equals("fail") ? "Failed" : "Succeeded",
                                now,
                                address,
                                fate.equals("ready") ? "True" : "False",
                                pod.getSpec().getContainers().getFirst().getName(),
                                fate,
                                fate.equals("ready"),
                                state))
                .toString();
    }
}
