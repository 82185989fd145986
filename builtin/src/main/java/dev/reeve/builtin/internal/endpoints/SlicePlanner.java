package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.endpoints.Slices.Shape;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.Endpoint;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointBuilder;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointConditions;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans a Service's EndpointSlices: an endpoint for each Pod and IP family, then its hints, then its slice. */
final class SlicePlanner {
    static final String MANAGER = "endpointslice-controller.k8s.io";
    static final String FAILED = "FailedToUpdateEndpointSlices";

    /** The Nodes are those of the Pods, or all if the Service's hints depend on the size of the zones. */
    record Snapshot(Service service, List<Pod> pods, List<Node> nodes, List<EndpointSlice> slices) {}

    private SlicePlanner() {}

    static Plan plan(Snapshot snapshot, int capacity) {
        Service service = snapshot.service();
        Map<String, Node> nodes = snapshot.nodes().stream()
                .collect(Collectors.toMap(node -> node.getMetadata().getName(), node -> node));
        List<Endpoint> published = snapshot.slices().stream()
                .flatMap(slice -> Slices.endpoints(slice).stream())
                .toList();
        Set<Notice> notices = new LinkedHashSet<>();
        Map<Shape, List<Endpoint>> wanted = new LinkedHashMap<>();
        for (String family : service.getSpec().getIpFamilies()) {
            List<Shape> shapes = new ArrayList<>();
            List<Endpoint> endpoints = new ArrayList<>();
            for (Pod pod : snapshot.pods()) {
                Optional<String> address = Services.address(pod, family);
                Optional<Node> node =
                        Optional.ofNullable(pod.getSpec().getNodeName()).map(nodes::get);
                if (address.isPresent() && (node.isPresent() || Services.publishesUnready(service))) {
                    shapes.add(new Shape(family, Services.ports(service, pod)));
                    endpoints.add(endpoint(service, pod, address.get(), node));
                } else if (address.isPresent()) {
                    notices.add(Notice.warning(
                            FAILED, "Pods whose Node does not exist are left out of the EndpointSlices"));
                }
            }
            HintPlanner.Hinted hinted = HintPlanner.plan(snapshot, family, endpoints, published);
            hinted.notice().ifPresent(notices::add);
            for (int i = 0; i < shapes.size(); i++) {
                wanted.computeIfAbsent(shapes.get(i), _ -> new ArrayList<>())
                        .add(hinted.endpoints().get(i));
            }
            if (shapes.isEmpty()) {
                // An empty slice tells "no endpoints" from "not looked at yet".
                wanted.put(new Shape(family, Set.of()), List.of());
            }
        }
        TriggerTime trigger = snapshot.slices().isEmpty()
                ? TriggerTime.ofCreation(service)
                : TriggerTime.ofReadiness(changed(snapshot.pods(), published, wanted.values()));
        var heading = new PackingPlanner.Heading(
                Services.KIND, service, Services.labels(service, Slices.marks(service, MANAGER)), trigger::stamp);
        List<Action> actions = new PackingPlanner(heading, capacity).actions(snapshot.slices(), wanted);
        return new Plan(actions, Optional.empty(), List.copyOf(notices), new Next.Done());
    }

    private static Endpoint endpoint(Service service, Pod pod, String address, Optional<Node> node) {
        return new EndpointBuilder()
                .withAddresses(address)
                .withNewConditions()
                .withReady(Services.publishesUnready(service) || (Pods.isReady(pod) && !Owners.isDeleting(pod)))
                .withServing(Pods.isReady(pod))
                .withTerminating(Owners.isDeleting(pod))
                .endConditions()
                .withHostname(Services.hostname(service, pod))
                .withNodeName(pod.getSpec().getNodeName())
                .withZone(node.flatMap(HintPlanner::zoneOf).orElse(null))
                .withTargetRef(Services.reference(pod))
                .build();
    }

    private static Stream<Pod> changed(List<Pod> pods, List<Endpoint> published, Collection<List<Endpoint>> wanted) {
        Set<String> known = published.stream().map(SlicePlanner::readiness).collect(Collectors.toSet());
        Set<String> names = wanted.stream()
                .flatMap(List::stream)
                .filter(endpoint -> !known.contains(readiness(endpoint)))
                .map(endpoint -> endpoint.getTargetRef().getName())
                .collect(Collectors.toSet());
        return pods.stream().filter(pod -> names.contains(pod.getMetadata().getName()));
    }

    private static String readiness(Endpoint endpoint) {
        return Slices.identity(endpoint)
                + Optional.ofNullable(endpoint.getConditions()).map(EndpointConditions::getServing);
    }
}
