package dev.reeve.builtin.internal.deployment;

import static dev.reeve.builtin.internal.deployment.DeploymentClusterTest.assertComplete;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeploymentTakeoverTest extends ClusterTest {
    @Override
    protected List<Controller<?>> controllers() {
        return DeploymentClusterTest.both();
    }

    @Test
    void eachManagerLeavesTheOthersWorkAsItIs() throws Exception {
        String ours = newNamespace();
        String theirs = newNamespace();
        String probes = newNamespace();
        deploy(ours);
        List<String> madeByUs = versions(ours);
        var madeByThem = new ArrayList<String>();

        whileDown(() -> {
            try (var _ = startPeer()) {
                deploy(theirs);
                madeByThem.addAll(versions(theirs));
            } catch (Exception e) {
                throw new AssertionError(e);
            }
        });
        // By the time that a new Deployment is complete, a manager has seen those that it started with.
        deploy(probes);

        assertThat(versions(ours)).hasSize(4).isEqualTo(madeByUs);
        assertThat(versions(theirs)).hasSize(4).isEqualTo(madeByThem);
    }

    /** The template has what a careless round trip would change: quantities, empty values, and a port by name. */
    private void deploy(String namespace) {
        Deployment deployment = apply(namespace, Deployment.class, """
                metadata: {name: web, annotations: {team: shop}}
                spec:
                  replicas: 2
                  selector: {matchLabels: {app: web}}
                  template:
                    metadata: {labels: {app: web, blank: ''}}
                    spec:
                      volumes: [{name: v, emptyDir: {}}]
                      containers:
                        - {name: c, image: ready, args: [''], readinessProbe: {tcpSocket: {port: http}},
                           resources: {requests: {cpu: '0.1', memory: '1e6', ephemeral-storage: 1.5Gi}}}
                """);
        eventually(() -> assertComplete(now(deployment)));
    }

    private List<String> versions(String namespace) {
        return Stream.of(Deployment.class, ReplicaSet.class, Pod.class)
                .flatMap(type -> list(namespace, type).stream())
                .map(each ->
                        each.getMetadata().getName() + " " + each.getMetadata().getResourceVersion())
                .toList();
    }
}
