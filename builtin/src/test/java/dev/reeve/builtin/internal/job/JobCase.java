package dev.reeve.builtin.internal.job;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.lab.Yaml;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.time.Instant;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Jobs as the API server would store them, for the tests of pure code. */
final class JobCase {
    static final Instant NOW = Instant.parse("2026-01-01T12:00:00Z");

    private JobCase() {}

    /** A Job with the server's defaults, and this YAML merged over it. */
    static Job job(String yaml) {
        Job defaults = Yaml.model("""
                {metadata: {namespace: ns, name: work, uid: work, resourceVersion: '1'},
                 spec: {completions: 1, parallelism: 1, backoffLimit: 6,
                        template: {spec: {restartPolicy: Never, containers: [{name: main}]}}},
                 status: {startTime: '2026-01-01T11:00:00Z', ready: 0, terminating: 0, uncountedTerminatedPods: {}}}
                """, Job.class);
        return patched(defaults, Yaml.json("{" + yaml + "}"), Job.class);
    }

    static JobPlanner.Snapshot snapshot(Job job, List<Pod> pods, List<Pod> orphans, Instant now) {
        return new JobPlanner.Snapshot(
                job, new Family<>(Pods.KIND, Owners.controlledBy(Jobs.KIND, job), pods, List.of(), orphans), now);
    }

    static <T> T patched(T object, JsonNode patch, Class<T> type) {
        return Trees.model(merge(Trees.of(object), patch), type);
    }

    private static JsonNode merge(JsonNode target, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        ObjectNode merged = target instanceof ObjectNode object ? object : Trees.object();
        patch.forEachEntry((name, value) -> {
            if (value.isNull()) {
                merged.remove(name);
            } else {
                merged.set(name, merge(merged.path(name), value));
            }
        });
        return merged;
    }
}
