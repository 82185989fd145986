package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Action;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Objects as the API server would store them, from a few words. */
final class Fixtures {
    private Fixtures() {}

    static Service service(String changes) {
        return changed("""
                metadata: {name: web, namespace: shop, uid: s, creationTimestamp: '2030-01-01T00:00:00Z'}
                spec: {selector: {app: web}, clusterIP: 10.96.0.9, ipFamilies: [IPv4], ports: [{port: 80, targetPort: 8080, protocol: TCP}]}
                """, changes, Service.class);
    }

    /** A ready Pod on Node a, with the addresses 10.0.0.N and fd00::N. */
    static Pod pod(int number, String changes) {
        return changed("""
                metadata: {name: p%d, namespace: shop, uid: u%1$d}
                spec: {nodeName: a}
                status:
                  podIPs: [{ip: 10.0.0.%1$d}, {ip: 'fd00::%1$d'}]
                  conditions: [{type: Ready, status: 'True', lastTransitionTime: '2030-01-0%1$dT00:00:00Z'}]
                """.formatted(number), changes, Pod.class);
    }

    /** A ready Node in the zone of the same name. */
    static Node node(String name, int cpus) {
        return Yaml.model("""
                metadata: {name: %s, labels: {topology.kubernetes.io/zone: %1$s}}
                status: {allocatable: {cpu: '%d'}, conditions: [{type: Ready, status: 'True'}]}
                """.formatted(name, cpus), Node.class);
    }

    /** The slices that there are once the plan has been applied. */
    static List<EndpointSlice> applied(List<EndpointSlice> before, List<Action> actions) {
        Map<String, EndpointSlice> slices = new TreeMap<>();
        before.forEach(slice -> slices.put(slice.getMetadata().getName(), slice));
        for (Action action : actions) {
            switch (action) {
                case Action.Create create -> {
                    String name = IntStream.iterate(0, i -> i + 1)
                            .mapToObj(i -> "s" + i)
                            .filter(each -> !slices.containsKey(each))
                            .findFirst()
                            .orElseThrow();
                    slices.put(
                            name,
                            ((EndpointSlice) create.object())
                                    .edit()
                                    .editMetadata()
                                    .withName(name)
                                    .endMetadata()
                                    .build());
                }
                case Action.Patch patch ->
                    slices.compute(
                            patch.target().key().name(),
                            (_, slice) -> Trees.model(merge(Trees.of(slice), patch.patch()), EndpointSlice.class));
                case Action.Delete delete -> slices.remove(delete.target().key().name());
                default -> throw new AssertionError(action);
            }
        }
        return List.copyOf(slices.values());
    }

    private static <T> T changed(String base, String changes, Class<T> type) {
        return Trees.model(merge(Yaml.json(base), Yaml.json("{" + changes + "}")), type);
    }

    private static JsonNode merge(JsonNode base, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        ObjectNode merged = base instanceof ObjectNode object ? object : Trees.object();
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
