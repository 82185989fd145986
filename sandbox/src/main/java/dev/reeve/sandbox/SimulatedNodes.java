package dev.reeve.sandbox;

import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.ContainerStatusBuilder;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.NodeBuilder;
import io.fabric8.kubernetes.api.model.NodeCondition;
import io.fabric8.kubernetes.api.model.NodeConditionBuilder;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodBuilder;
import io.fabric8.kubernetes.api.model.PodConditionBuilder;
import io.fabric8.kubernetes.api.model.PodIP;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The real kube-scheduler, and Nodes that only pretend: no container runs. A Pod that lands on one is marked as running
 * and ready, or as succeeded if it is not meant to run for ever.
 */
final class SimulatedNodes implements AutoCloseable {
    private static final String LABEL = "reeve.dev/simulated";
    private static final String NOTICE = "This node is simulated; no container runs.";
    /** A Pod whose update was lost to an outage is seen again after this long. */
    private static final long RESYNC_MILLIS = 5000;

    /** One at a time, starting Pods would take longer than making them. */
    private static final int AT_ONCE = 16;

    private final KubernetesClient client;
    private final Set<String> names;
    private final Child scheduler;
    private final SharedIndexInformer<Pod> pods;
    private final SimulatedHeartbeats heartbeats;
    private final ExecutorService steps =
            Executors.newFixedThreadPool(AT_ONCE, Thread.ofVirtual().factory());
    private final AtomicInteger addresses = new AtomicInteger();

    SimulatedNodes(ControlPlane cluster, int count) {
        client = cluster.client();
        names = IntStream.rangeClosed(1, count)
                .mapToObj(number -> "simulated-" + number)
                .collect(Collectors.toSet());
        client.nodes()
                .withLabel(LABEL)
                .resources()
                .filter(node -> !names.contains(node.get().getMetadata().getName()))
                .forEach(node -> node.delete());
        // First, as registering many Nodes can take longer than the first may be silent.
        heartbeats = new SimulatedHeartbeats(client, names, SimulatedHeartbeats.ROUND);
        names.forEach(this::register);
        pods = client.pods().inAnyNamespace().runnableInformer(RESYNC_MILLIS);
        pods.addEventHandler(new Kubelets()).run();
        var flags = List.of("--kubeconfig=" + cluster.kubeconfig(), "--secure-port=0", "--leader-elect=false");
        scheduler = Child.server(Programs.find("kube-scheduler"), flags, Map.of(), cluster.folder());
    }

    void requireRunning() {
        scheduler.requireRunning();
    }

    @Override
    public void close() {
        heartbeats.close();
        pods.close();
        steps.shutdownNow();
        scheduler.close();
    }

    private void register(String name) {
        var room = Map.of("cpu", new Quantity("64"), "memory", new Quantity("256Gi"), "pods", new Quantity("1000"));
        Node node = new NodeBuilder()
                .withNewMetadata()
                .withName(name)
                .withLabels(Map.of(LABEL, "true", "kubernetes.io/hostname", name, "kubernetes.io/os", "linux"))
                .endMetadata()
                .withNewStatus()
                .withCapacity(room)
                .withAllocatable(room)
                .withConditions(ready())
                .endStatus()
                .build();
        if (client.resource(node).get() == null) {
            client.resource(node).create();
        }
    }

    /** A deleted Pod that nothing holds is about to go. If a resync finds it, its deletion was cut short. */
    static boolean hasStep(Pod pod, boolean isResync) {
        var metadata = pod.getMetadata();
        return metadata.getDeletionTimestamp() == null
                ? pod.getStatus().getPhase().equals("Pending")
                : metadata.getDeletionGracePeriodSeconds() > 0
                        || (isResync && metadata.getFinalizers().isEmpty());
    }

    private void step(Pod pod) {
        var metadata = pod.getMetadata();
        if (metadata.getDeletionTimestamp() != null) {
            String options = "{\"gracePeriodSeconds\": 0, \"preconditions\": {\"uid\": \"" + metadata.getUid() + "\"}}";
            client.raw(
                    "/api/v1/namespaces/" + metadata.getNamespace() + "/pods/" + metadata.getName(), "DELETE", options);
        } else {
            client.resource(started(pod)).updateStatus();
        }
    }

    private Pod started(Pod pod) {
        boolean runs = pod.getSpec().getRestartPolicy().equals("Always");
        String address = freeAddress();
        return new PodBuilder(pod)
                .editStatus()
                .withPhase(runs ? "Running" : "Succeeded")
                .withMessage(NOTICE)
                .withStartTime(now())
                .withPodIP(address)
                .withPodIPs(new PodIP(address))
                .addAllToConditions(Stream.of("Initialized", "ContainersReady", "Ready")
                        .map(type -> new PodConditionBuilder()
                                .withType(type)
                                .withStatus(runs || type.equals("Initialized") ? "True" : "False")
                                .withLastTransitionTime(now())
                                .build())
                        .toList())
                .withContainerStatuses(pod.getSpec().getContainers().stream()
                        .map(each -> status(each.getName(), each.getImage(), runs))
                        .toList())
                .endStatus()
                .build();
    }

    private static ContainerStatus status(String name, String image, boolean runs) {
        var status = new ContainerStatusBuilder()
                .withName(name)
                .withImage(image)
                .withImageID("")
                .withReady(runs)
                .withStarted(runs)
                .withRestartCount(0);
        return runs
                ? status.withNewState().withNewRunning(now()).endState().build()
                : status.withNewState()
                        .withNewTerminated()
                        .withExitCode(0)
                        .withReason("Completed")
                        .withStartedAt(now())
                        .withFinishedAt(now())
                        .endTerminated()
                        .endState()
                        .build();
    }

    private String freeAddress() {
        int number = addresses.incrementAndGet();
        return "10.244." + number / 250 % 250 + "." + (number % 250 + 1);
    }

    static NodeCondition ready() {
        return new NodeConditionBuilder()
                .withType("Ready")
                .withStatus("True")
                .withReason("Simulated")
                .withMessage(NOTICE)
                .withLastHeartbeatTime(now())
                .withLastTransitionTime(now())
                .build();
    }

    static String now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private final class Kubelets implements ResourceEventHandler<Pod> {
        /** The resource versions that wait for their step, which each resync would add again. */
        private final Set<String> due = ConcurrentHashMap.newKeySet();

        @Override
        public void onAdd(Pod pod) {
            // A cluster that was kept between runs has Pods with addresses already.
            String address = pod.getStatus().getPodIP();
            if (address != null && address.startsWith("10.244.")) {
                String[] parts = address.split("\\.", -1);
                addresses.accumulateAndGet(
                        Integer.parseInt(parts[2]) * 250 + Integer.parseInt(parts[3]) - 1, Math::max);
            }
            onUpdate(pod, pod);
        }

        @Override
        public void onUpdate(Pod before, Pod pod) {
            String version = pod.getMetadata().getResourceVersion();
            boolean isResync = version.equals(before.getMetadata().getResourceVersion());
            if (names.contains(pod.getSpec().getNodeName()) && hasStep(pod, isResync) && due.add(version)) {
                steps.execute(() -> {
                    try {
                        if (isLatest(pod)) {
                            step(pod);
                        }
                    } catch (KubernetesClientException overtaken) {
                        // The Pod's next event or the resync brings it back.
                    } finally {
                        due.remove(version);
                    }
                });
            }
        }

        private boolean isLatest(Pod pod) {
            Pod latest = pods.getStore().get(pod);
            return latest != null
                    && latest.getMetadata()
                            .getResourceVersion()
                            .equals(pod.getMetadata().getResourceVersion());
        }

        @Override
        public void onDelete(Pod pod, boolean unseen) {}
    }
}
