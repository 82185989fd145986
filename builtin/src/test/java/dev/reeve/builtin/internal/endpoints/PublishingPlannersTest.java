package dev.reeve.builtin.internal.endpoints;

import static dev.reeve.builtin.internal.endpoints.Fixtures.applied;
import static dev.reeve.builtin.internal.endpoints.Fixtures.node;
import static dev.reeve.builtin.internal.endpoints.Fixtures.pod;
import static dev.reeve.builtin.internal.endpoints.Fixtures.service;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Endpoints;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.Endpoint;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import io.fabric8.kubernetes.api.model.discovery.v1.ForNode;
import io.fabric8.kubernetes.api.model.discovery.v1.ForZone;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is published, written as ports and then addresses. A question mark follows one that is not ready. */
class PublishingPlannersTest {
    private static final String UNREADY = "status: {conditions: []}";
    private static final String LEAVING = "metadata: {deletionTimestamp: '2030-01-01T00:00:00Z'}";
    private static final String AUTO = "metadata: {annotations: {service.kubernetes.io/topology-mode: Auto}}";

    static Stream<Arguments> selections() {
        String named =
                "spec: {ports: [{name: a, targetPort: http, protocol: TCP}, {name: b, targetPort: 9, protocol: TCP}]}";
        String serves = "spec: {%s: [{restartPolicy: %s, ports: [{name: http, containerPort: %d, protocol: %s}]}]}";
        return Stream.of(
                arguments("no Pods make one empty slice", "", List.of(), "", "[] []"),
                arguments("nor does a Pod count without an address", "", List.of("status: {podIPs: []}"), "", "[] []"),
                arguments(
                        "readiness is published",
                        "",
                        List.of("", UNREADY),
                        "[8080] [10.0.0.1, 10.0.0.2?]",
                        "[8080] [10.0.0.1, 10.0.0.2?]"),
                arguments("a terminating Pod is only in the slices", "", List.of(LEAVING), "", "[8080] [10.0.0.1?]"),
                arguments(
                        "unless readiness is ignored",
                        "spec: {publishNotReadyAddresses: true}",
                        List.of(LEAVING, UNREADY),
                        "[8080] [10.0.0.1, 10.0.0.2]",
                        "[8080] [10.0.0.1, 10.0.0.2]"),
                arguments(
                        "slices leave out a Pod whose Node is gone",
                        "",
                        List.of("spec: {nodeName: gone}"),
                        "[8080] [10.0.0.1]",
                        "[] []"),
                arguments(
                        "Endpoints have only the first family",
                        "spec: {ipFamilies: [IPv6, IPv4]}",
                        List.of(""),
                        "[8080] [fd00::1]",
                        "[8080] [fd00::1]; [8080] [10.0.0.1]"),
                arguments(
                        "a headless Service needs no ports",
                        "spec: {clusterIP: None, ports: []}",
                        List.of(""),
                        "[] [10.0.0.1]",
                        "[] [10.0.0.1]"),
                arguments(
                        "each Pod numbers a named port",
                        named,
                        List.of(
                                serves.formatted("containers", null, 1, "TCP"),
                                serves.formatted("initContainers", "Always", 2, "TCP")),
                        "[1] [10.0.0.1]; [2] [10.0.0.2]; [9] [10.0.0.1, 10.0.0.2]",
                        "[1, 9] [10.0.0.1]; [2, 9] [10.0.0.2]"),
                arguments(
                        "but not for another protocol, or before it starts",
                        named,
                        List.of(
                                serves.formatted("containers", null, 1, "UDP"),
                                serves.formatted("initContainers", null, 2, "TCP")),
                        "[9] [10.0.0.1, 10.0.0.2]",
                        "[9] [10.0.0.1, 10.0.0.2]"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void selections(String sentence, String changes, List<String> podChanges, String endpoints, String slices) {
        Service service = service(changes);
        List<Pod> pods = IntStream.range(0, podChanges.size())
                .mapToObj(i -> pod(i + 1, podChanges.get(i)))
                .toList();

        assertThat(Subset.of(settledEndpoints(service, pods)).stream()
                        .map(subset -> numbers(subset.ports()) + " "
                                + subset.members().stream()
                                        .map(member -> member.address().getIp() + (member.isReady() ? "" : "?"))
                                        .toList())
                        .collect(Collectors.joining("; ")))
                .isEqualTo(endpoints);
        assertThat(describe(settledSlices(service, pods, List.of(node("a", 1)), List.of())))
                .isEqualTo(slices);
    }

    @ParameterizedTest(name = "{0} ready and {1} not")
    @CsvSource({
        "600, 400, 600, 400,",
        "900, 200, 900, 100, truncated",
        "1000, 1, 1000, 0, truncated",
        "1100, 5, 1000, 0, truncated"
    })
    void endpointsHoldAThousandAddresses(int ready, int unready, int readyKept, int unreadyKept, String mark) {
        Pod up = pod(1, "");
        Pod down = pod(2, UNREADY);
        List<Pod> pods = IntStream.range(0, ready + unready)
                .mapToObj(i -> new Pod(
                        "v1",
                        "Pod",
                        new ObjectMetaBuilder()
                                .withName("p" + i)
                                .withUid("u" + i)
                                .build(),
                        up.getSpec(),
                        (i < ready ? up : down).getStatus()))
                .toList();

        Endpoints endpoints = settledEndpoints(service(""), pods);

        assertThat(endpoints.getSubsets())
                .extracting(
                        subset -> subset.getAddresses().size(),
                        subset -> subset.getNotReadyAddresses().size())
                .containsExactly(tuple(readyKept, unreadyKept));
        assertThat(endpoints.getMetadata().getAnnotations().get("endpoints.kubernetes.io/over-capacity"))
                .isEqualTo(mark);
    }

    @Test
    void onlyTheControllersOwnEndpointsGoWithTheirService() {
        Endpoints own = settledEndpoints(service(""), List.of());

        assertThat(EndpointsPlanner.plan(new EndpointsPlanner.Leftover(own, Duration.ZERO))
                        .actions())
                .singleElement()
                .isInstanceOf(Action.Delete.class);
        assertThat(EndpointsPlanner.plan(new EndpointsPlanner.Leftover(
                        Yaml.model("metadata: {name: web}", Endpoints.class), Duration.ZERO)))
                .isEqualTo(Plan.done());
        assertThat(EndpointsPlanner.plan(new EndpointsPlanner.Leftover(own, Duration.ofSeconds(7))))
                .isEqualTo(Plan.of(new Next.Wait(Duration.ofSeconds(7), "its Service may yet be created")));
    }

    @Test
    void theTriggerTimeIsThatOfTheChangeWhichIsPassedOn() {
        List<Node> nodes = List.of(node("a", 1));
        var created = settledSlices(service(""), List.of(pod(2, "")), nodes, List.of());
        var grown = settledSlices(service(""), List.of(pod(2, ""), pod(3, ""), pod(4, "")), nodes, created);
        var shrunk = settledSlices(service(""), List.of(pod(2, "")), nodes, grown);

        assertThat(Stream.of(created, grown, shrunk)
                        .map(slices ->
                                slices.getFirst().getMetadata().getAnnotations().get(TriggerTime.ANNOTATION)))
                .containsExactly("2030-01-01T00:00:00Z", "2030-01-03T00:00:00Z", null);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            no preference, no hints               | ''             | 1 1 | a b         | - -
            the same zone                         | PreferSameZone | 1 1 | a b         | a b
            under its older name                  | PreferClose    | 1 1 | a a         | a a
            the same Node, and failing that zone  | PreferSameNode | 1 1 | a b         | a@a b@b
            even zones keep their own             | Auto           | 1 1 | a a b b     | a a b b
            half an endpoint is not worth a loan  | Auto           | 1 1 | a a a b b b b | a a a b b b b
            a zone lends its surplus              | Auto           | 1 1 | a a a b     | b a a b
            by CPUs                               | Auto           | 1 3 | a a b b     | b a b b
            none if one would be overloaded       | Auto           | 1 1 | a a b       | - - -
            none for one zone                     | Auto           | 1   | a a         | - -
            none if a Node does not tell its CPUs | Auto           | 1 0 | a b         | - -
            """)
    void hints(String sentence, String mode, String cpus, String placement, String expected) {
        List<Node> nodes = IntStream.range(0, cpus.split(" ", -1).length)
                .mapToObj(i -> node(Character.toString('a' + i), Integer.parseInt(cpus.split(" ", -1)[i])))
                .toList();
        Service service = service(mode.equals("Auto") ? AUTO : "spec: {trafficDistribution: '" + mode + "'}");

        assertThat(hintsOf(settledSlices(service, placed(placement), nodes, List.of())))
                .isEqualTo(expected);
    }

    @Test
    void aLentEndpointStaysLent() {
        List<Node> nodes = List.of(node("a", 1), node("b", 1));
        List<Pod> pods = placed("a a a b");
        List<EndpointSlice> stored = settledSlices(service(AUTO), pods.reversed(), nodes, List.of());

        assertThat(SlicePlanner.plan(new SlicePlanner.Snapshot(service(AUTO), pods, nodes, stored), 100)
                        .actions())
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            each family has a slice       | {}       | ''  | 3 | [80] [192.0.2.2, 192.0.2.1?]; [80] [fd00::1]
            ready addresses come first    | {}       | ''  | 1 | [80] [192.0.2.2]
            a selector ends the mirroring | {app: x} | ''  | 3 | ''
            so does the label             | {}       | 'labels: {endpointslice.kubernetes.io/skip-mirror: "true"}' | 3 | ''
            a lock is not mirrored        | {}       | 'annotations: {control-plane.alpha.kubernetes.io/leader: x}' | 3 | ''
            """)
    void mirroring(String sentence, String selector, String metadata, int capacity, String expected) {
        var endpoints = Yaml.model("""
                metadata: {name: web, uid: e, %s}
                subsets: [{addresses: [{ip: 192.0.2.2}, {ip: 'fd00::1'}], notReadyAddresses: [{ip: 192.0.2.1}], ports: [{port: 80, protocol: TCP}]}]
                """.formatted(metadata), Endpoints.class);
        var service = Yaml.model("spec: {selector: " + selector + "}", Service.class);

        Plan plan = MirrorPlanner.plan(
                new MirrorPlanner.Snapshot(Optional.of(endpoints), Optional.of(service), List.of()), capacity);

        assertThat(describe(applied(List.of(), plan.actions()))).isEqualTo(expected);
        assertThat(plan.notices().stream().map(Notice::reason).toList())
                .isEqualTo(capacity < 3 ? List.of("TooManyAddressesToMirror") : List.of());
    }

    private static List<Pod> placed(String nodes) {
        String[] names = nodes.split(" ", -1);
        return IntStream.range(0, names.length)
                .mapToObj(i -> pod(i + 1, "spec: {nodeName: " + names[i] + "}"))
                .toList();
    }

    private static Endpoints settledEndpoints(Service service, List<Pod> pods) {
        Plan plan = EndpointsPlanner.plan(new EndpointsPlanner.Selection(service, pods, Optional.empty()));
        var created = (Endpoints) ((Action.Create) plan.actions().getFirst()).object();
        assertThat(EndpointsPlanner.plan(
                        new EndpointsPlanner.Selection(service, pods.reversed(), Optional.of(created))))
                .isEqualTo(Plan.done());
        return created;
    }

    private static List<EndpointSlice> settledSlices(
            Service service, List<Pod> pods, List<Node> nodes, List<EndpointSlice> before) {
        var after = applied(
                before,
                SlicePlanner.plan(new SlicePlanner.Snapshot(service, pods, nodes, before), 100)
                        .actions());
        assertThat(SlicePlanner.plan(new SlicePlanner.Snapshot(service, pods, nodes, after), 100)
                        .actions())
                .isEmpty();
        return after;
    }

    private static String describe(List<EndpointSlice> slices) {
        return slices.stream()
                .map(slice -> numbers(Slices.Shape.of(slice).ports()) + " "
                        + Slices.endpoints(slice).stream()
                                .map(each -> each.getAddresses().getFirst()
                                        + (each.getConditions().getReady() ? "" : "?"))
                                .toList())
                .collect(Collectors.joining("; "));
    }

    private static String hintsOf(List<EndpointSlice> slices) {
        return slices.getFirst().getEndpoints().stream()
                .map(Endpoint::getHints)
                .map(hints -> hints == null
                        ? "-"
                        : Stream.concat(
                                        hints.getForZones().stream().map(ForZone::getName),
                                        hints.getForNodes().stream().map(ForNode::getName))
                                .collect(Collectors.joining("@")))
                .collect(Collectors.joining(" "));
    }

    private static List<Integer> numbers(Set<Port> ports) {
        return ports.stream().map(Port::number).sorted().toList();
    }
}
