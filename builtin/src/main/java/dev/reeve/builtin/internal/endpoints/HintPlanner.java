package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Nodes;
import dev.reeve.engine.Notice;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.Endpoint;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointHints;
import io.fabric8.kubernetes.api.model.discovery.v1.ForNode;
import io.fabric8.kubernetes.api.model.discovery.v1.ForZone;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans the hints by which a proxy prefers endpoints that are near it. Only ready endpoints get any. */
final class HintPlanner {
    /** The endpoints in the order in which they were given. */
    record Hinted(List<Endpoint> endpoints, Optional<Notice> notice) {}

    /** How much more than an even share of the traffic an endpoint may be sent for the sake of staying in a zone. */
    private static final double OVERLOAD = 1.2;

    private HintPlanner() {}

    /** Whether zones get endpoints in proportion to their CPUs. This outranks {@code trafficDistribution}. */
    static boolean isAutomatic(Service service) {
        Map<String, String> annotations = service.getMetadata().getAnnotations();
        String mode = annotations.getOrDefault(
                "service.kubernetes.io/topology-aware-hints",
                annotations.getOrDefault("service.kubernetes.io/topology-mode", ""));
        return mode.equals("Auto") || mode.equals("auto");
    }

    static Optional<String> zoneOf(Node node) {
        return Optional.ofNullable(node.getMetadata().getLabels().get("topology.kubernetes.io/zone"))
                .filter(zone -> !zone.isEmpty());
    }

    static Hinted plan(
            SlicePlanner.Snapshot snapshot, String family, List<Endpoint> endpoints, List<Endpoint> published) {
        if (!isAutomatic(snapshot.service())) {
            String distribution =
                    Objects.requireNonNullElse(snapshot.service().getSpec().getTrafficDistribution(), "");
            return new Hinted(
                    endpoints.stream()
                            .map(endpoint -> preferring(distribution, endpoint))
                            .toList(),
                    Optional.empty());
        }
        List<Endpoint> ready = endpoints.stream().filter(HintPlanner::isReady).toList();
        Map<String, Double> shares = shares(snapshot.nodes(), ready.size());
        Optional<String> obstacle = obstacle(shares, ready);
        if (obstacle.isPresent()) {
            return new Hinted(
                    endpoints,
                    Optional.of(Notice.warning(
                            "TopologyAwareHintsDisabled",
                            "No " + family + " endpoint has a zone hint, as " + obstacle.get())));
        }
        Map<String, String> lent = lend(shares, ready, published);
        return new Hinted(
                endpoints.stream()
                        .map(endpoint -> isReady(endpoint)
                                ? hinted(
                                        endpoint,
                                        lent.getOrDefault(Slices.identity(endpoint), endpoint.getZone()),
                                        null)
                                : endpoint)
                        .toList(),
                Optional.of(
                        Notice.normal("TopologyAwareHintsEnabled", "The " + family + " endpoints have zone hints")));
    }

    private static Endpoint preferring(String distribution, Endpoint endpoint) {
        return switch (isReady(endpoint) ? distribution : "") {
            case "PreferClose", "PreferSameZone" -> hinted(endpoint, endpoint.getZone(), null);
            case "PreferSameNode" -> hinted(endpoint, endpoint.getZone(), endpoint.getNodeName());
            default -> endpoint;
        };
    }

    /** How many endpoints each zone is due. Empty if a Node that counts does not tell its zone or its CPUs. */
    private static Map<String, Double> shares(List<Node> nodes, int endpoints) {
        Map<String, Double> shares = new TreeMap<>();
        for (Node node : nodes.stream().filter(HintPlanner::sendsTraffic).toList()) {
            Quantity cpus = node.getStatus().getAllocatable().get("cpu");
            Optional<String> zone = zoneOf(node);
            if (zone.isEmpty() || cpus == null || cpus.getNumericalAmount().signum() == 0) {
                return Map.of();
            }
            shares.merge(zone.get(), cpus.getNumericalAmount().doubleValue(), Double::sum);
        }
        double total = shares.values().stream().mapToDouble(Double::doubleValue).sum();
        shares.replaceAll((_, cpus) -> cpus * endpoints / total);
        return shares;
    }

    private static boolean sendsTraffic(Node node) {
        Map<String, String> labels = node.getMetadata().getLabels();
        return !labels.containsKey("node-role.kubernetes.io/control-plane")
                && !labels.containsKey("node-role.kubernetes.io/master")
                && Nodes.isReady(node);
    }

    private static Optional<String> obstacle(Map<String, Double> shares, List<Endpoint> ready) {
        if (shares.isEmpty()) {
            return Optional.of("not every ready Node has a zone and allocatable CPU");
        }
        if (shares.size() == 1) {
            return Optional.of("all ready Nodes are in one zone");
        }
        if (shares.values().stream()
                        .mapToDouble(share -> Math.ceil(share / OVERLOAD))
                        .sum()
                > ready.size()) {
            return Optional.of("too few are ready to serve " + shares.size() + " zones without overloading one");
        }
        if (ready.stream().anyMatch(endpoint -> endpoint.getZone() == null)) {
            return Optional.of("one of them is on a Node without a zone");
        }
        return Optional.empty();
    }

    /**
     * The zone for each endpoint that serves another than its own. The zone with the largest surplus lends to the one
     * with the largest lack, while one of the two is off by a whole endpoint and the other by at least half of one.
     */
    private static Map<String, String> lend(
            Map<String, Double> shares, List<Endpoint> ready, List<Endpoint> published) {
        Map<String, EndpointHints> earlier = new HashMap<>();
        published.forEach(endpoint -> earlier.put(Slices.identity(endpoint), endpoint.getHints()));
        Map<String, Double> surplus = new TreeMap<>();
        shares.forEach((zone, share) -> surplus.put(zone, -share));
        ready.forEach(endpoint -> surplus.merge(endpoint.getZone(), 1.0, Double::sum));

        Map<String, String> lent = new HashMap<>();
        while (true) {
            Map.Entry<String, Double> lender = Collections.max(surplus.entrySet(), Map.Entry.comparingByValue());
            Map.Entry<String, Double> borrower = Collections.min(surplus.entrySet(), Map.Entry.comparingByValue());
            double spare = lender.getValue();
            double lack = -borrower.getValue();
            if (Math.max(spare, lack) < 1 || Math.min(spare, lack) < 0.5) {
                return lent;
            }
            // One that already serves the borrower goes on doing so, which saves a write.
            EndpointHints hint = hints(borrower.getKey(), null);
            String chosen = ready.stream()
                    .filter(endpoint -> endpoint.getZone().equals(lender.getKey()))
                    .map(Slices::identity)
                    .filter(identity -> !lent.containsKey(identity))
                    .min(Comparator.comparing(identity -> !hint.equals(earlier.get(identity))))
                    .orElseThrow();
            lent.put(chosen, borrower.getKey());
            lender.setValue(spare - 1);
            borrower.setValue(1 - lack);
        }
    }

    private static boolean isReady(Endpoint endpoint) {
        return endpoint.getConditions().getReady();
    }

    private static Endpoint hinted(Endpoint endpoint, @Nullable String zone, @Nullable String node) {
        return zone == null && node == null
                ? endpoint
                : endpoint.edit().withHints(hints(zone, node)).build();
    }

    private static EndpointHints hints(@Nullable String zone, @Nullable String node) {
        return new EndpointHints(
                Stream.ofNullable(node).map(ForNode::new).toList(),
                Stream.ofNullable(zone).map(ForZone::new).toList());
    }
}
