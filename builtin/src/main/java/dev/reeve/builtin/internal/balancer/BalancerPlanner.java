package dev.reeve.builtin.internal.balancer;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** One LoadBalancer for the Service, and a TargetGroup and a Listener for each port. Listeners are the first to go. */
final class BalancerPlanner {
    record Snapshot(Service service, Network defaults, List<EndpointSlice> slices, List<Part> parts) {}

    private static final String CLASS = "reeve.dev/nlb";

    /** Not Kubernetes' own for balancers, which a cloud's controller manager would take off. */
    private static final String FINALIZER = "reeve.dev/nlb-cleanup";

    private static final String FAILED = "SyncLoadBalancerFailed";
    private static final String SOURCE_RANGES = "service.beta.kubernetes.io/load-balancer-source-ranges";

    /** A change to any of the objects ends the wait sooner. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Snapshot snapshot;
    private final Service service;
    private final List<Action> actions = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();
    private final Set<Part> wanted = new HashSet<>();

    private BalancerPlanner(Snapshot snapshot) {
        this.snapshot = snapshot;
        this.service = snapshot.service();
    }

    static boolean wantsOne(Service service) {
        return CLASS.equals(service.getSpec().getLoadBalancerClass()) && !Owners.isDeleting(service);
    }

    static boolean isHeld(Service service) {
        return service.getMetadata().getFinalizers().contains(FINALIZER);
    }

    static Plan plan(Snapshot snapshot) {
        var planner = new BalancerPlanner(snapshot);
        snapshot.parts().stream().flatMap(Part::faults).forEach(planner::warn);
        return wantsOne(snapshot.service()) ? planner.build() : planner.dismantle();
    }

    /** One refused write must not keep the hostname or AWS's refusals from the Service. */
    static Plan review(Outcome outcome) {
        Plan sequel = outcome.usualSequel();
        if (outcome.failure().isEmpty()) {
            return sequel;
        }
        var warnings = new ArrayList<>(outcome.plan().notices());
        warnings.removeIf(notice -> !notice.isWarning());
        if (outcome.failure().get() instanceof KubernetesClientException refusal && refusal.getCode() == 404) {
            warnings.add(Notice.warning(FAILED, "The cluster lacks the elbv2 CRDs; apply what `reeve crds` prints."));
        } else {
            warnings.addAll(sequel.notices());
        }
        return new Plan(List.of(), outcome.plan().status(), warnings, sequel.next());
    }

    private Plan build() {
        Optional<Part> balancer = find(Part.BALANCER, new Blueprint(service, snapshot.defaults()).balancerName());
        Optional<Network> network = network(balancer.map(Blueprint::networkOf));
        if (network.isEmpty()) {
            return new Plan(
                    List.of(),
                    Optional.of(status("")),
                    notices,
                    new Next.Stalled(notices.getLast().message()));
        }
        var blueprint = new Blueprint(service, network.get());
        if (!isHeld(service)) {
            setFinalizers(
                    Stream.concat(otherFinalizers(), Stream.of(FINALIZER)), "hold the Service for its load balancer");
        }
        if (balancer.isEmpty()) {
            actions.add(blueprint.balancer());
            notices.add(Notice.normal("EnsuringLoadBalancer", "Asked for LoadBalancer " + blueprint.balancerName()));
        }
        balancer.ifPresent(part -> keep(part, "subnets", blueprint.subnets()));
        for (Route route : Route.of(service, snapshot.slices(), this::warn)) {
            serve(route, blueprint, balancer);
        }
        deleteUnwanted();

        String hostname = balancer.filter(part -> !part.isDeleting())
                .map(part -> part.json().at("/status/dnsName").asString(""))
                .orElse("");
        if (!hostname.isEmpty()
                && !Trees.of(service)
                        .at("/status/loadBalancer/ingress/0/hostname")
                        .asString("")
                        .equals(hostname)) {
            notices.add(Notice.normal("EnsuredLoadBalancer", "The load balancer's hostname is " + hostname));
        }
        return new Plan(actions, Optional.of(status(hostname)), notices, next());
    }

    /** A balancer that stands stays as it is, and keeps its targets current, whatever is wrong with the request. */
    private Optional<Network> network(Optional<Network> standing) {
        try {
            Network asked = snapshot.defaults().overriddenBy(service);
            Optional<String> fault = unsupported().or(() -> standing.flatMap(stands -> immovable(stands, asked)));
            fault.ifPresent(this::warn);
            return fault.isEmpty() ? Optional.of(asked) : standing;
        } catch (IllegalArgumentException e) {
            warn(String.valueOf(e.getMessage()));
            return standing;
        }
    }

    private Optional<String> unsupported() {
        // As in Kubernetes, the older annotation counts only where the field is empty.
        List<String> field = service.getSpec().getLoadBalancerSourceRanges();
        String annotation = service.getMetadata().getAnnotations().getOrDefault(SOURCE_RANGES, "");
        List<String> ranges = (field.isEmpty() ? Stream.of(annotation.split(",", -1)) : field.stream())
                .map(String::strip)
                .filter(range -> !range.isEmpty())
                .toList();
        if (!ranges.isEmpty() && !ranges.contains("0.0.0.0/0")) {
            return Optional.of(
                    "The class " + CLASS
                            + " cannot enforce source ranges. Remove them, and limit clients with the targets' security groups.");
        }
        return service.getSpec().getIpFamilies().contains("IPv4")
                ? Optional.empty()
                : Optional.of("The class " + CLASS + " serves only IPv4; add that to spec.ipFamilies.");
    }

    private static Optional<String> immovable(Network stands, Network asked) {
        if (stands.vpc().equals(asked.vpc()) && stands.scheme().equals(asked.scheme())) {
            return Optional.empty();
        }
        return Optional.of(
                "The load balancer is %s in %s and cannot become %s in %s. For a new one, with another hostname, delete the LoadBalancer object."
                        .formatted(stands.scheme(), stands.vpc(), asked.scheme(), asked.vpc()));
    }

    private void serve(Route route, Blueprint blueprint, Optional<Part> balancer) {
        Optional<Part> group = find(Part.GROUP, blueprint.groupName(route));
        group.ifPresentOrElse(
                part -> keep(part, "targets", Blueprint.targets(route)), () -> actions.add(blueprint.group(route)));
        if (Stream.concat(balancer.stream(), group.stream()).anyMatch(Part::isDeleting)) {
            // The Listener would hold up that deletion for ever. It goes too, and both are made again.
            return;
        }
        Optional<Part> listener = find(Part.LISTENER, blueprint.listenerName(route));
        if (listener.isEmpty()) {
            actions.add(blueprint.listener(route));
            return;
        }
        wanted.add(listener.get());
        // AWS takes a new protocol only together with a group of that protocol, so the group comes first.
        if (!listener.get().group().equals(blueprint.groupName(route))
                && group.filter(Part::isSynced).isPresent()) {
            edit(listener.get(), "protocol and group", blueprint.forwarding(route));
        }
    }

    private Plan dismantle() {
        if (snapshot.parts().isEmpty()) {
            setFinalizers(otherFinalizers(), "release the Service");
            notices.add(Notice.normal("DeletedLoadBalancer", "The load balancer's objects are gone"));
        } else {
            deleteUnwanted();
            notices.add(Notice.normal("DeletingLoadBalancer", "The Service is held until AWS has cleaned up"));
        }
        // The status needs no clearing: the API server does that when the type changes.
        return new Plan(actions, Optional.empty(), notices, next());
    }

    private void deleteUnwanted() {
        snapshot.parts().stream()
                .filter(part -> !wanted.contains(part) && !part.isDeleting() && !isInUse(part))
                .forEach(part -> actions.add(new Action.Delete(part.target(), "delete " + part)));
    }

    /** In AWS, a Listener that has not caught up may still forward to the port's earlier group. */
    private boolean isInUse(Part part) {
        return !part.is(Part.LISTENER)
                && snapshot.parts().stream()
                        .filter(other -> other.is(Part.LISTENER))
                        .anyMatch(listener -> part.is(Part.BALANCER)
                                || listener.group().equals(part.name())
                                || (listener.port() == part.port() && !listener.isSynced()));
    }

    /** Other fields of the spec are the user's to set. */
    private void keep(Part part, String field, ObjectNode spec) {
        wanted.add(part);
        if (!part.spec().path(field).equals(spec.path(field))) {
            edit(part, field, spec);
        }
    }

    private void edit(Part part, String what, ObjectNode spec) {
        if (!part.isDeleting()) {
            actions.add(new Action.Patch(
                    part.target(), Trees.object().set("spec", spec), "set the " + what + " of " + part));
        }
    }

    private Next next() {
        // An object that AWS never had goes at once, and this key's own delete would not wake it.
        if (actions.stream().anyMatch(Action.Delete.class::isInstance)) {
            return new Next.Again();
        }
        return snapshot.parts().stream()
                .filter(part -> part.isDeleting() || !part.isSynced())
                .findFirst()
                .<Next>map(part -> new Next.Wait(PATIENCE, "AWS is not done with " + part))
                .orElseGet(Next.Done::new);
    }

    private Optional<Part> find(Kind<?> kind, String name) {
        return snapshot.parts().stream()
                .filter(part -> part.is(kind) && part.name().equals(name))
                .findFirst();
    }

    private Stream<String> otherFinalizers() {
        return service.getMetadata().getFinalizers().stream().filter(each -> !each.equals(FINALIZER));
    }

    private void setFinalizers(Stream<String> finalizers, String why) {
        actions.add(Writes.finalizers(Target.of(Blueprint.SERVICE, service), finalizers.toList(), why));
    }

    private void warn(String message) {
        notices.add(Notice.warning(FAILED, message));
    }

    private static ObjectNode status(String hostname) {
        ObjectNode status = Trees.object();
        ObjectNode balancer = status.putObject("loadBalancer").putNull("ingress");
        if (!hostname.isEmpty()) {
            balancer.putArray("ingress").addObject().put("hostname", hostname);
        }
        return status;
    }
}
