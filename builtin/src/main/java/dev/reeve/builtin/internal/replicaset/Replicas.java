package dev.reeve.builtin.internal.replicaset;

import dev.reeve.builtin.internal.common.Family;
import io.fabric8.kubernetes.api.model.Pod;
import java.time.Instant;
import java.util.Map;

/**
 * A replicator and its Pods at one moment.
 *
 * @param pods the active ones only
 * @param podsByNode the active Pods on each node of all replicators with this one's controller, such as a Deployment's
 *     ReplicaSets; empty unless there are Pods to delete
 */
record Replicas(Replicator owner, Family<Pod> pods, Map<String, Integer> podsByNode, Instant now) {
    Replicas {
        podsByNode = Map.copyOf(podsByNode);
    }
}
