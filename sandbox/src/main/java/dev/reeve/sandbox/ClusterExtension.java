package dev.reeve.sandbox;

import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives a test class a cluster of its own, with controllers running in this process. Keep it in a static field:
 *
 * {@snippet :
 * @RegisterExtension
 * static final ClusterExtension CLUSTER = new ClusterExtension().running(BuiltinControllers::start).withNodes(1);
 * }
 */
public final class ClusterExtension implements BeforeAllCallback, AfterAllCallback {
    private final List<Function<Config, ? extends AutoCloseable>> managers;
    private final int nodes;
    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private @Nullable ControlPlane cluster;

    /** Only an API server. */
    public ClusterExtension() {
        this(List.of(), 0);
    }

    private ClusterExtension(List<Function<Config, ? extends AutoCloseable>> managers, int nodes) {
        this.managers = managers;
        this.nodes = nodes;
    }

    /** Also starts a manager, which is closed after the last test. It acts as the user {@code controller}. */
    public ClusterExtension running(Function<Config, ? extends AutoCloseable> manager) {
        return new ClusterExtension(
                Stream.concat(managers.stream(), Stream.of(manager)).toList(), nodes);
    }

    /** Also runs kube-scheduler and this many simulated Nodes, which mark Pods as running though no container runs. */
    public ClusterExtension withNodes(int count) {
        return new ClusterExtension(managers, count);
    }

    public ControlPlane controlPlane() {
        return Objects.requireNonNull(cluster, "The cluster has not started; put the extension in a static field");
    }

    public KubernetesClient client() {
        return controlPlane().client();
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        ControlPlane fresh = ControlPlane.start();
        cluster = fresh;
        started.push(fresh);
        if (nodes > 0) {
            started.push(new SimulatedNodes(fresh, nodes));
        }
        managers.forEach(manager -> started.push(manager.apply(fresh.configFor("controller"))));
    }

    @Override
    public void afterAll(ExtensionContext context) throws Exception {
        if (!started.isEmpty()) {
            try (var _ = started.pop()) {
                // Nothing to do but close it, and the rest even if that fails.
            } finally {
                afterAll(context);
            }
        }
    }
}
