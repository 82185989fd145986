package dev.reeve.builtin.internal.replicaset;

import static java.util.Objects.requireNonNullElse;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.LabelSelector;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.ReplicationController;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What a ReplicaSet and a ReplicationController both say, in types that differ. */
record Replicator(
        Kind<?> kind,
        HasMetadata object,
        int replicas,
        int minReadySeconds,
        LabelSelector selector,
        PodTemplateSpec template,
        List<JsonNode> conditions) {
    static final Kind<ReplicaSet> REPLICA_SET = Kind.of(ReplicaSet.class);
    static final Kind<ReplicationController> REPLICATION_CONTROLLER = Kind.of(ReplicationController.class);

    Replicator {
        conditions = List.copyOf(conditions);
    }

    static Replicator of(ReplicaSet set) {
        var spec = set.getSpec();
        return new Replicator(
                REPLICA_SET,
                set,
                spec.getReplicas(),
                requireNonNullElse(spec.getMinReadySeconds(), 0),
                spec.getSelector(),
                spec.getTemplate(),
                conditionsOf(set.getStatus()));
    }

    static Replicator of(ReplicationController controller) {
        var spec = controller.getSpec();
        return new Replicator(
                REPLICATION_CONTROLLER,
                controller,
                spec.getReplicas(),
                requireNonNullElse(spec.getMinReadySeconds(), 0),
                new LabelSelector(List.of(), spec.getSelector()),
                spec.getTemplate(),
                conditionsOf(controller.getStatus()));
    }

    private static List<JsonNode> conditionsOf(@Nullable Object status) {
        return status == null
                ? List.of()
                : Trees.of(status).path("conditions").valueStream().toList();
    }
}
