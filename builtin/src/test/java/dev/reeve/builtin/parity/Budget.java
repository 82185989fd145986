package dev.reeve.builtin.parity;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.parity.Step.Workload;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.Watch;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Sees every change of a Deployment's Pods during a rollout, and notes each moment outside its budgets. */
final class Budget implements Watcher<Pod>, AutoCloseable {
    private final Map<String, Pod> pods = new HashMap<>();
    private final List<String> breaches = new CopyOnWriteArrayList<>();
    private final long most;
    private final long leastReady;
    private final Watch watch;

    /** A rollout that starts outside a budget, as after a bad image, must only not go further. */
    Budget(KubernetesClient client, String namespace, Workload deployment) {
        var selected = client.pods().inNamespace(namespace).withLabel("app", deployment.name());
        var before = selected.list();
        before.getItems().forEach(pod -> pods.put(pod.getMetadata().getUid(), pod));
        most = Math.max(active(), deployment.replicas() + deployment.surge());
        leastReady = Math.min(ready(), deployment.replicas() - deployment.unavailable());
        watch = selected.withResourceVersion(before.getMetadata().getResourceVersion())
                .watch(this);
    }

    List<String> breaches() {
        return breaches;
    }

    @Override
    public void eventReceived(Action action, Pod pod) {
        pods.compute(pod.getMetadata().getUid(), (_, _) -> action == Action.DELETED ? null : pod);
        if (active() > most || ready() < leastReady) {
            breaches.add(
                    "%d Pods of at most %d, %d ready of at least %d".formatted(active(), most, ready(), leastReady));
        }
    }

    @Override
    public void onClose(WatcherException cause) {
        breaches.add("The watch ended: " + cause.getMessage());
    }

    @Override
    public void close() {
        watch.close();
    }

    private long active() {
        return pods.values().stream().filter(Pods::isActive).count();
    }

    private long ready() {
        return pods.values().stream()
                .filter(pod -> Pods.isActive(pod) && Pods.isReady(pod))
                .count();
    }
}
