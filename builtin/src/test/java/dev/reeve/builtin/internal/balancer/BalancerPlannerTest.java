package dev.reeve.builtin.internal.balancer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class BalancerPlannerTest {
    private static final Network FLAGS = new Network("vpc-1", List.of("subnet-1"), "internal");
    private static final String SYNCED = "status: {conditions: [{type: ACK.ResourceSynced, status: 'True'}]}";

    /** A Service with one TCP port and one endpoint, whose objects stand and are in sync. */
    static final class World {
        ObjectNode service = (ObjectNode) Yaml.json("""
                metadata: {namespace: shop, name: web, uid: u, finalizers: [other, reeve.dev/nlb-cleanup]}
                spec: {loadBalancerClass: reeve.dev/nlb, ipFamilies: [IPv4], ports: [{name: a, port: 80, protocol: TCP}]}
                status: {loadBalancer: {ingress: [{hostname: h}]}}
                """);
        List<EndpointSlice> slices = new ArrayList<>();
        List<Part> parts = new ArrayList<>();
        Network flags = FLAGS;

        World() {
            slice("[{name: a, port: 8080, protocol: TCP}]", "[{addresses: [10.0.0.1]}]");
            create().part("LoadBalancer", "status: {dnsName: h}");
        }

        World service(String patch) {
            service = merged(service, patch);
            return this;
        }

        World slice(String ports, String endpoints) {
            slices.add(Yaml.model(
                    "{addressType: IPv4, ports: %s, endpoints: %s}".formatted(ports, endpoints), EndpointSlice.class));
            return this;
        }

        /** Carries out the plan's creates. */
        World create() {
            for (Action action : plan().actions()) {
                if (action instanceof Action.Create create) {
                    var target = new Target(create.kind(), Key.of(create.object()), "", "1");
                    parts.add(new Part(target, false, merged(Trees.of(create.object()), SYNCED)));
                }
            }
            return this;
        }

        /** Edits the newest part of a kind. */
        World part(String kind, String patch) {
            Part old = parts.stream()
                    .filter(part -> part.toString().startsWith(kind))
                    .toList()
                    .getLast();
            parts.set(
                    parts.indexOf(old), new Part(old.target(), patch.contains("deletion"), merged(old.json(), patch)));
            return this;
        }

        World without(String kinds) {
            parts.removeIf(part -> part.target().kind().name().matches(kinds));
            return this;
        }

        /** Port 80 has become UDP, its new group stands, and the Listener names that group. */
        World switched() {
            String forward = ((Action.Patch) udp().create().plan().actions().getFirst())
                    .patch()
                    .toString();
            return part("Listener", forward);
        }

        World udp() {
            return service("spec: {ports: [{name: a, port: 80, protocol: UDP}]}");
        }

        Plan plan() {
            return BalancerPlanner.plan(
                    new BalancerPlanner.Snapshot(Trees.model(service, Service.class), flags, slices, parts));
        }

        private static ObjectNode merged(JsonNode json, String patch) {
            return JsonMapper.builder()
                    .withConfigOverride(ArrayNode.class, config -> config.setMergeable(false))
                    .build()
                    .readerForUpdating(json.deepCopy())
                    .readValue(Yaml.json(patch));
        }
    }

    static Stream<Arguments> plans() {
        String deleting = "metadata: {deletionTimestamp: now}";
        String behind = "{metadata: {generation: 2}, status: {observedGeneration: 1}}";
        String publicScheme = "metadata: {annotations: {reeve.dev/nlb-scheme: internet-facing}}";
        return Stream.of(
                row("what stands is left alone", _ -> {}, "h, Done"),
                row(
                        "the finalizer comes before any object",
                        w -> w.without(".*").service("metadata: {finalizers: []}"),
                        "{metadata:{finalizers:[reeve.dev/nlb-cleanup]}}, create LoadBalancer, create TargetGroup, create Listener, EnsuringLoadBalancer, Done"),
                row(
                        "a new hostname is told",
                        w -> w.part("LoadBalancer", "status: {dnsName: i}"),
                        "EnsuredLoadBalancer, i, Done"),
                row(
                        "targets are the ready endpoints of the port, each once and with its own port",
                        w -> w.slice(
                                        "[{name: a, port: 81, protocol: TCP}, {name: b, port: 9, protocol: TCP}]",
                                        "[{addresses: [10.0.0.0], conditions: {ready: true}}, {addresses: [10.0.0.3], conditions: {ready: false}}]")
                                .slice("[{name: a, port: 8080, protocol: TCP}]", "[{addresses: [10.0.0.1]}]")
                                .slice("null", "null"),
                        "{spec:{targets:[{id:10.0.0.0,port:81},{id:10.0.0.1,port:8080}]}}, h, Done"),
                row(
                        "no endpoints are no targets",
                        w -> w.slices.getFirst().setAddressType("IPv6"),
                        "{spec:{targets:[]}}, h, Done"),
                row(
                        "a changed port gets new objects and loses its Listener first",
                        w -> w.service("spec: {ports: [{name: a, port: 81, protocol: TCP}]}"),
                        "create TargetGroup, create Listener, delete Listener, h, Again"),
                row(
                        "and its group after that",
                        w -> w.without("Listener")
                                .service("spec: {ports: [{name: a, port: 81, protocol: TCP}]}")
                                .create(),
                        "delete TargetGroup, h, Again"),
                row("a new protocol starts with its group", World::udp, "create TargetGroup, h, Done"),
                row("for which the Listener waits", w -> w.udp().create().part("TargetGroup", behind), "h, Wait"),
                row("the old group waits for the Listener", w -> w.switched().part("Listener", behind), "h, Wait"),
                row("and then goes", World::switched, "delete TargetGroup, h, Again"),
                row(
                        "SCTP is left out",
                        w -> w.service(
                                "spec: {ports: [{name: a, port: 80, protocol: TCP}, {name: b, port: 80, protocol: SCTP}]}"),
                        "Port 80/SCTP is left out, h, Done"),
                row(
                        "subnets follow the annotation",
                        w -> w.service("metadata: {annotations: {reeve.dev/nlb-subnets: 'subnet-b, subnet-a'}}"),
                        "{spec:{subnets:[subnet-a,subnet-b]}}, h, Done"),
                row(
                        "the scheme cannot",
                        w -> w.service(publicScheme),
                        "The load balancer is internal in vpc-1 and cannot become internet-facing in vpc-1, h, Done"),
                row(
                        "nor can a flag move the balancer",
                        w -> w.flags = new Network("vpc-2", List.of("subnet-2"), "internal"),
                        "The load balancer is internal in vpc-1 and cannot become internal in vpc-2, h, Done"),
                row(
                        "a bad annotation does not freeze the targets",
                        w -> w.service("metadata: {annotations: {reeve.dev/nlb-scheme: public}}")
                                .slices
                                .clear(),
                        "{spec:{targets:[]}}, The annotation reeve.dev/nlb-scheme is wrong, h, Done"),
                row(
                        "a list of ranges that includes everybody limits nobody",
                        w -> w.service(annotatedRanges("10.0.0.0/8, 0.0.0.0/0")),
                        "h, Done"),
                row(
                        "nothing is made without subnets",
                        w -> w.without(".*").flags = new Network("vpc-1", List.of(), "internal"),
                        "Set the annotation reeve.dev/nlb-subnets, or start the manager with --nlb-subnets., Stalled"),
                row(
                        "nor open to more clients than were asked for",
                        w -> w.without(".*").service("spec: {loadBalancerSourceRanges: [10.0.0.0/8]}"),
                        "The class reeve.dev/nlb cannot enforce source ranges, Stalled"),
                row(
                        "nor if the annotation alone limits them",
                        w -> w.without(".*").service(annotatedRanges("10.0.0.0/8")),
                        "The class reeve.dev/nlb cannot enforce source ranges, Stalled"),
                row(
                        "nor if the field limits them and the annotation does not",
                        w -> w.without(".*")
                                .service("spec: {loadBalancerSourceRanges: [10.0.0.0/8]}")
                                .service(annotatedRanges("0.0.0.0/0")),
                        "The class reeve.dev/nlb cannot enforce source ranges, Stalled"),
                row(
                        "nor for IPv6 alone",
                        w -> w.without(".*").service("spec: {ipFamilies: [IPv6]}"),
                        "The class reeve.dev/nlb serves only IPv4; add that to spec.ipFamilies., Stalled"),
                row(
                        "AWS's refusal is passed on",
                        w -> w.part(
                                "Listener",
                                "status: {conditions: [{type: ACK.Terminal, status: 'True', message: No}]}"),
                        "Listener, h, Wait"),
                row(
                        "a deleted LoadBalancer takes its Listeners along",
                        w -> w.part("LoadBalancer", deleting),
                        "delete Listener, Again"),
                row("so does a deleted group", w -> w.part("TargetGroup", deleting), "delete Listener, h, Again"),
                row(
                        "a deleted Service loses its Listeners first",
                        w -> w.service(deleting),
                        "delete Listener, DeletingLoadBalancer, Again"),
                row(
                        "and waits for them",
                        w -> w.service(deleting).part("Listener", deleting),
                        "DeletingLoadBalancer, Wait"),
                row(
                        "then the rest goes, also when the type has changed",
                        w -> w.service("spec: {loadBalancerClass: null}").without("Listener"),
                        "delete LoadBalancer, delete TargetGroup, DeletingLoadBalancer, Again"),
                row(
                        "and last the finalizer",
                        w -> w.service(deleting).without(".*"),
                        "{metadata:{finalizers:[other]}}, DeletedLoadBalancer, Done"));
    }

    /** The expected plan is its actions, its Events (a warning's first clause), its hostname and its next step. */
    @ParameterizedTest(name = "{0}")
    @MethodSource
    void plans(String sentence, Consumer<World> change, String expected) {
        var world = new World();
        change.accept(world);
        Plan plan = world.plan();

        assertThat(Stream.of(
                                plan.actions().stream()
                                        .map(action -> action instanceof Action.Patch patch
                                                ? patch.patch().toString().replace("\"", "")
                                                : action.why()),
                                plan.notices().stream()
                                        .map(notice -> notice.isWarning()
                                                ? notice.message().replaceFirst("[.:] .*", "")
                                                : notice.reason()),
                                plan.status().stream()
                                        .flatMap(status -> status.findValuesAsString("hostname").stream()),
                                Stream.of(plan.next().getClass().getSimpleName()))
                        .flatMap(words -> words)
                        .map(words -> words.replaceAll(" k8s-\\S+", ""))
                        .collect(Collectors.joining(", ")))
                .isEqualTo(expected);
    }

    @Test
    void tcpAndUdpOnOnePortShareTheEndpointsThatServeBoth() {
        var world = new World()
                .service("spec: {ports: [{name: a, port: 53, protocol: TCP}, {name: b, port: 53, protocol: UDP}]}")
                .slice(
                        "[{name: a, port: 1053, protocol: TCP}, {name: b, port: 1053, protocol: UDP}]",
                        "[{addresses: [10.0.0.2]}]");
        List<String> faults = new ArrayList<>();

        assertThat(Route.of(Trees.model(world.service, Service.class), world.slices, faults::add))
                .containsExactly(new Route(53, "TCP_UDP", List.of(new Route.Backend("10.0.0.2", 1053))));
        assertThat(faults).singleElement().asString().startsWith("Port 53 reaches only");
    }

    @Test
    void namesFitAwsAndDifferBetweenServicesOfOneName() {
        List<String> names = new ArrayList<>();
        for (String uid : List.of("u", "v")) {
            var world = new World()
                    .without(".*")
                    .service("metadata: {uid: %s, namespace: internal-%2$s, name: a-%2$s}"
                            .formatted(uid, "x-y".repeat(18)));
            world.create()
                    .udp()
                    .create()
                    .without("Listener")
                    .parts
                    .forEach(part -> names.add(part.spec().path("name").asString()));
        }

        assertThat(names)
                .hasSize(6)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("k8s-intern-axyxyxyx-[0-9a-f]{12}"));
    }

    /** A release that named them otherwise would replace every balancer. */
    @Test
    void namesAreStable() {
        assertThat(new World().parts)
                .extracting(Part::name)
                .containsExactly(
                        "k8s-shop-web-ad4f4f21d34c", "k8s-shop-web-fd0f89500564", "k8s-shop-web-ad4f4f21d34c-80");
    }

    @Test
    void missingCrdsAreNamed() {
        Plan plan = new World().without("Listener").plan();
        var refusal = new KubernetesClientException("not found", 404, null);

        Plan sequel = BalancerPlanner.review(new Outcome(plan, List.of(), Optional.of(refusal), Instant.EPOCH));

        assertThat(sequel.notices())
                .extracting(Notice::message)
                .singleElement()
                .asString()
                .contains("reeve crds");
        assertThat(sequel.status()).isEqualTo(plan.status());
    }

    private static Arguments row(String sentence, Consumer<World> change, String expected) {
        return arguments(sentence, change, expected);
    }

    private static String annotatedRanges(String ranges) {
        return "metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: '" + ranges + "'}}";
    }
}
