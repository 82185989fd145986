package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.EndpointAddress;
import io.fabric8.kubernetes.api.model.Endpoints;
import io.fabric8.kubernetes.api.model.EndpointsBuilder;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans a Service's Endpoints object, which holds only the Service's first IP family. */
final class EndpointsPlanner {
    static final Kind<Endpoints> KIND = Kind.of(Endpoints.class);

    sealed interface Snapshot {}

    record Selection(Service service, List<Pod> pods, Optional<Endpoints> stored) implements Snapshot {}

    /** The API server deletes Endpoints with their Service, but a pass that was under way may have made them again. */
    record Leftover(Endpoints stored, Duration graceLeft) implements Snapshot {}

    private static final String MANAGED_BY = "endpoints.kubernetes.io/managed-by";
    private static final String MANAGER = "endpoint-controller";
    private static final String OVER_CAPACITY = "endpoints.kubernetes.io/over-capacity";
    private static final int CAPACITY = 1000;

    private EndpointsPlanner() {}

    static Plan plan(Snapshot snapshot) {
        return switch (snapshot) {
            case Selection selection -> publish(selection);
            case Leftover(Endpoints stored, Duration _) when !isManaged(stored) -> Plan.done();
            case Leftover(Endpoints _, Duration left)
            when left.isPositive() -> Plan.of(new Next.Wait(left, "its Service may yet be created"));
            case Leftover(Endpoints stored, Duration _) ->
                Plan.of(
                        new Next.Done(),
                        new Action.Delete(Target.of(KIND, stored), "delete the Endpoints of a Service that is gone"));
        };
    }

    static boolean isManaged(HasMetadata endpoints) {
        return MANAGER.equals(endpoints.getMetadata().getLabels().get(MANAGED_BY));
    }

    private static Plan publish(Selection selection) {
        Service service = selection.service();
        List<Subset> all = Subset.regroup(selection.pods().stream()
                .flatMap(pod -> subset(service, pod).stream())
                .toList());
        boolean isOverCapacity = count(all, true) + count(all, false) > CAPACITY;
        List<Subset> wanted = isOverCapacity ? truncate(all) : all;
        Map<String, String> labels = Services.labels(service, Map.of(MANAGED_BY, MANAGER));

        Endpoints stored = selection
                .stored()
                .orElseGet(() -> new EndpointsBuilder()
                        .withNewMetadata()
                        .withNamespace(service.getMetadata().getNamespace())
                        .withName(service.getMetadata().getName())
                        .endMetadata()
                        .build());
        List<Subset> published = Subset.of(stored);
        Map<String, String> annotations = new TreeMap<>(stored.getMetadata().getAnnotations());
        annotations.compute(OVER_CAPACITY, (_, _) -> isOverCapacity ? "truncated" : null);
        if (published.equals(wanted)
                && labels.equals(stored.getMetadata().getLabels())
                && annotations.equals(stored.getMetadata().getAnnotations())) {
            return Plan.done();
        }

        TriggerTime trigger = selection.stored().isEmpty()
                ? TriggerTime.ofCreation(service)
                : TriggerTime.ofReadiness(changed(selection.pods(), published, wanted));
        Endpoints next = stored.edit()
                .editMetadata()
                .withLabels(labels)
                .withAnnotations(trigger.stamp(annotations))
                .endMetadata()
                .withSubsets(wanted.stream().map(Subset::model).toList())
                .build();
        return Plan.of(
                new Next.Done(),
                selection.stored().isEmpty()
                        ? new Action.Create(KIND, next, "create the Endpoints")
                        : new Action.Patch(Target.of(KIND, stored), Trees.patch(stored, next), "update the Endpoints"));
    }

    private static Optional<Subset> subset(Service service, Pod pod) {
        Set<Port> ports = Services.ports(service, pod);
        boolean isReachable = !ports.isEmpty()
                || (Services.isHeadless(service) && service.getSpec().getPorts().isEmpty());
        if (!isReachable || (Owners.isDeleting(pod) && !Services.publishesUnready(service))) {
            return Optional.empty();
        }
        return Services.address(pod, service.getSpec().getIpFamilies().getFirst())
                .map(ip -> new EndpointAddress(
                        Services.hostname(service, pod), ip, pod.getSpec().getNodeName(), Services.reference(pod)))
                .map(address -> new Subset.Member(address, Services.publishesUnready(service) || Pods.isReady(pod)))
                .map(member -> new Subset(ports, List.of(member)));
    }

    /** Ready addresses are served first. Of the kind that does not fit, each subset keeps its share, rounded up. */
    private static List<Subset> truncate(List<Subset> subsets) {
        boolean cutsReady = count(subsets, true) > CAPACITY;
        int room = cutsReady ? CAPACITY : CAPACITY - count(subsets, true);
        int candidates = count(subsets, cutsReady);
        int left = room;
        List<Subset> kept = new ArrayList<>();
        for (Subset subset : subsets) {
            int share = Math.min(left, Math.ceilDiv(subset.addresses(cutsReady).size() * room, candidates));
            left -= share;
            kept.add(subset.limitedTo(cutsReady ? share : subset.addresses(true).size() + share));
        }
        return Subset.regroup(kept);
    }

    private static int count(List<Subset> subsets, boolean areReady) {
        return subsets.stream()
                .mapToInt(subset -> subset.addresses(areReady).size())
                .sum();
    }

    private static Stream<Pod> changed(List<Pod> pods, List<Subset> published, List<Subset> wanted) {
        Set<Subset.Member> known =
                published.stream().flatMap(subset -> subset.members().stream()).collect(Collectors.toSet());
        Set<String> names = wanted.stream()
                .flatMap(subset -> subset.members().stream())
                .filter(member -> !known.contains(member))
                .map(member -> member.address().getTargetRef().getName())
                .collect(Collectors.toSet());
        return pods.stream().filter(pod -> names.contains(pod.getMetadata().getName()));
    }
}
