package dev.reeve.builtin.internal.endpoints;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.lab.ClusterTest;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.Endpoints;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

class EndpointsTest extends ClusterTest {
    private static final String POD = """
            metadata: {name: %s, labels: {app: web, tier: front, name: %1$s}}
            spec: {nodeName: zoned, hostname: %1$s, subdomain: web, containers: [{name: c, image: %s, ports: [{name: http, containerPort: 8080}]}]}
            """;
    private static final String MANUAL = """
            metadata: {name: outside, labels: {team: db}, annotations: {note: kept}}
            subsets: [{addresses: [{ip: 192.0.2.7, hostname: db}, {ip: '2001:db8::7'}], notReadyAddresses: [{ip: 192.0.2.8}], ports: [{port: 80}]}]
            """;

    private Node node;

    @Override
    protected List<Controller<?>> controllers() {
        return EndpointControllers.all(100, 1000, Duration.ofSeconds(1));
    }

    @BeforeAll
    void addNode() {
        node = client.resource(
                        Yaml.model("metadata: {name: zoned, labels: {topology.kubernetes.io/zone: east}}", Node.class))
                .create();
    }

    @AfterAll
    void removeNode() {
        client.resource(node).delete();
    }

    @Test
    void aServiceFollowsItsPods() {
        String namespace = newNamespace();
        Service service = apply(
                namespace,
                Service.class,
                "{metadata: {name: web}, spec: {selector: {app: web, tier: front}, ports: [{port: 80, targetPort: http}]}}");
        eventually(() -> assertThat(list(namespace, EndpointSlice.class)).hasSize(1));
        String placeholder =
                list(namespace, EndpointSlice.class).getFirst().getMetadata().getName();

        Pod up = apply(namespace, Pod.class, POD.formatted("up", "ready"));
        Pod down = apply(namespace, Pod.class, POD.formatted("down", "unready"));
        apply(namespace, Pod.class, POD.formatted("done", "succeed"));
        eventually(() -> assertThat(published(namespace))
                .containsExactlyInAnyOrder("up ready serving", "down", "Endpoints up", "Endpoints down?"));

        patch(up, "metadata: {finalizers: [example.com/hold]}");
        client.resource(up).delete();
        patch(down, "metadata: {labels: {tier: back}}");
        eventually(() -> assertThat(published(namespace)).containsExactly("up serving terminating"));

        patch(service, "spec: {publishNotReadyAddresses: true}");
        eventually(
                () -> assertThat(published(namespace)).containsExactly("up ready serving terminating", "Endpoints up"));
        assertThat(list(namespace, EndpointSlice.class)).singleElement().satisfies(slice -> {
            assertThat(slice.getMetadata().getName()).isEqualTo(placeholder);
            assertThat(Slices.Shape.of(slice).ports()).containsExactly(new Port("", 8080, "TCP", null));
        });
    }

    @Test
    @DisabledIfSystemProperty(named = "peer", matches = ".*", disabledReason = "it looks only at its start")
    void endpointsThatOutlivedTheirServiceUnseenAreDeletedAndManualOnesStay() {
        String namespace = newNamespace();
        apply(namespace, Endpoints.class, MANUAL);
        apply(
                namespace,
                Endpoints.class,
                "metadata: {name: web, labels: {endpoints.kubernetes.io/managed-by: endpoint-controller}}");

        eventually(() -> assertThat(list(namespace, Endpoints.class))
                .extracting(each -> each.getMetadata().getName())
                .containsExactly("outside"));
    }

    @Test
    void manualEndpointsAreMirroredWhileTheirServiceHasNoSelector() {
        String namespace = newNamespace();
        apply(namespace, Endpoints.class, MANUAL);
        Service service = apply(namespace, Service.class, "{metadata: {name: outside}, spec: {ports: [{port: 80}]}}");
        eventually(() -> assertThat(list(namespace, EndpointSlice.class))
                .extracting(
                        EndpointSlice::getAddressType,
                        slice -> slice.getEndpoints().size())
                .containsExactlyInAnyOrder(tuple("IPv4", 2), tuple("IPv6", 1)));
        assertThat(list(namespace, EndpointSlice.class)).allSatisfy(slice -> {
            assertThat(slice.getMetadata().getLabels()).containsEntry("team", "db");
            assertThat(slice.getMetadata().getAnnotations()).isEqualTo(Map.of("note", "kept"));
        });

        patch(service, "spec: {selector: {app: none}}");
        eventually(() -> assertThat(list(namespace, EndpointSlice.class))
                .extracting(slice -> slice.getMetadata().getLabels().get("endpointslice.kubernetes.io/managed-by"))
                .containsExactly(SlicePlanner.MANAGER));
    }

    /** With {@code -Dpeer} this is the handing back, and otherwise the taking over. */
    @Test
    void whatTheOtherManagerWroteIsNotWrittenAgain() throws Exception {
        String namespace = newNamespace();
        List<String> before = new ArrayList<>();
        whileDown(() -> {
            apply(namespace, Pod.class, POD.formatted("up", "ready"));
            apply(namespace, Pod.class, POD.formatted("down", "unready"));
            apply(namespace, Endpoints.class, MANUAL);
            // The Service without ports has one Pod, as kube-controller-manager reshuffles such a slice at every pass.
            Map.of(
                            "web", "clusterIP: None, selector: {name: up}",
                            "near",
                                    "selector: {app: web}, trafficDistribution: PreferSameNode, ports: [{port: 80, targetPort: http}]",
                            "many",
                                    "selector: {app: web}, trafficDistribution: PreferClose, ports: [{name: z, port: 1, appProtocol: h2c}, {name: a, port: 2}, {name: m, port: 3}]",
                            "empty", "selector: {app: none}, ports: [{port: 80}]",
                            "outside", "ports: [{port: 80}]")
                    .forEach((name, spec) -> apply(
                            namespace,
                            Service.class,
                            "{metadata: {name: %s, labels: {team: web}}, spec: {%s}}".formatted(name, spec)));
            eventually(() ->
                    assertThat(list(namespace, Pod.class)).map(Pods::phase).containsOnly("Running"));
            try (var _ = ON_PEER ? startReeve() : startPeer()) {
                eventually(() -> assertThat(versions(namespace)).hasSize(11));
            } catch (Exception e) {
                throw new AssertionError(e);
            }
            before.addAll(versions(namespace));
        });

        // These join each queue after the others, and are done once all three controllers are at work.
        for (int round = 0; round < 2; round++) {
            String later = newNamespace();
            apply(later, Service.class, "{metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}");
            apply(later, Service.class, "{metadata: {name: outside}, spec: {ports: [{port: 80}]}}");
            apply(later, Endpoints.class, MANUAL);
            eventually(() -> assertThat(versions(later)).hasSize(5));
        }
        if (ON_PEER) {
            // kube-controller-manager puts the ports of an Endpoints object in the order of a hash of its own.
            before.removeIf(version -> version.startsWith("many "));
        }
        assertThat(versions(namespace)).hasSize(11).containsAll(before);
    }

    private List<String> versions(String namespace) {
        return Stream.<HasMetadata>concat(
                        list(namespace, Endpoints.class).stream(), list(namespace, EndpointSlice.class).stream())
                .map(object -> object.getMetadata().getName() + " "
                        + object.getMetadata().getResourceVersion())
                .toList();
    }

    private List<String> published(String namespace) {
        Stream<String> inSlices = list(namespace, EndpointSlice.class).stream()
                .flatMap(slice -> Slices.endpoints(slice).stream())
                .map(endpoint -> endpoint.getHostname()
                        + (endpoint.getConditions().getReady() ? " ready" : "")
                        + (endpoint.getConditions().getServing() ? " serving" : "")
                        + (endpoint.getConditions().getTerminating() ? " terminating" : ""));
        Stream<String> inEndpoints = list(namespace, Endpoints.class).stream()
                .flatMap(endpoints -> Subset.of(endpoints).stream())
                .flatMap(subset -> subset.members().stream())
                .map(member -> "Endpoints " + member.address().getHostname() + (member.isReady() ? "" : "?"));
        return Stream.concat(inSlices, inEndpoints).toList();
    }
}
