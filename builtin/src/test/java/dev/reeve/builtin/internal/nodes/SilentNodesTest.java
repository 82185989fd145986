package dev.reeve.builtin.internal.nodes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.internal.common.Nodes;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.PodConditions;
import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.NodeCondition;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.coordination.v1.Lease;
import io.fabric8.kubernetes.api.model.coordination.v1.LeaseBuilder;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SilentNodesTest extends NodeAreaTest {
    @Override
    protected Map<String, String> flags() {
        return Map.of(
                "node-monitor-period", "100ms",
                "node-monitor-grace-period", "1500ms",
                "node-startup-grace-period", "1500ms",
                "node-eviction-rate", "100");
    }

    @Test
    void aSilentNodeIsGivenUpAndEmptiedWhileAnotherIsHeard() {
        Node witness = node("witness", "True");
        Node mute = node("metadata: {name: mute}");
        Node silent = node("metadata: {name: silent}");
        Pod victim = pod(
                "victim",
                silent,
                "{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 0}");
        Pod stayer = pod("stayer", silent, "{operator: Exists}");
        patchStatus(
                silent,
                "conditions: [{type: Ready, status: 'True'}, {type: DiskPressure, status: 'False'}, {type: NetworkUnavailable, status: 'False'}]");

        eventually(() -> {
            renew(witness);
            assertThat(Health.condition(now(silent)).orElseThrow().getReason()).isEqualTo("NodeStatusUnknown");
            assertThat(Owners.isDeleting(now(victim))).isTrue();
            assertThat(Pods.isReady(now(stayer))).isFalse();
            assertThat(taints(mute)).containsExactlyInAnyOrder("unreachable:NoSchedule", "unreachable:NoExecute");
        });

        String stopped = "Unknown NodeStatusUnknown Kubelet stopped posting node status.";
        String never = "Unknown NodeStatusNeverUpdated Kubelet never posted node status.";
        assertThat(conditions(silent))
                .isEqualTo(Map.of(
                        "Ready",
                        stopped,
                        "DiskPressure",
                        stopped,
                        "NetworkUnavailable",
                        "False null null",
                        "MemoryPressure",
                        never,
                        "PIDPressure",
                        never));
        assertThat(conditions(mute))
                .isEqualTo(
                        Map.of("Ready", never, "DiskPressure", never, "MemoryPressure", never, "PIDPressure", never));
        assertThat(PodConditions.get(now(stayer), "Ready").orElseThrow().getObservedGeneration())
                .isNull();
        awaitEvent(silent, "Normal", "NodeNotReady", "Node silent status is now: NodeNotReady");
        awaitEvent(stayer, "Warning", "NodeNotReady", "Node is not ready");

        // The witness falls silent too.
        awaitTaints(witness, "unreachable:NoSchedule");
        awaitTaints(silent, "unreachable:NoSchedule");
    }

    private Map<String, String> conditions(Node node) {
        return Health.conditions(now(node)).stream()
                .collect(Collectors.toMap(
                        NodeCondition::getType,
                        each -> each.getStatus() + " " + each.getReason() + " " + each.getMessage()));
    }

    /** As a kubelet does, which also reports again if a slow machine has had it given up. */
    private void renew(Node node) {
        Lease lease = new LeaseBuilder()
                .withNewMetadata()
                .withName(node.getMetadata().getName())
                .endMetadata()
                .withNewSpec()
                .withRenewTime(ZonedDateTime.now(ZoneOffset.UTC))
                .endSpec()
                .build();
        client.resource(lease).inNamespace("kube-node-lease").forceConflicts().serverSideApply();
        if (!Nodes.isReady(now(node))) {
            patchStatus(node, "conditions: [{type: Ready, status: 'True'}]");
        }
    }
}
