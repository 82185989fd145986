package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.endpoints.Slices.Shape;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.EndpointAddress;
import io.fabric8.kubernetes.api.model.Endpoints;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.discovery.v1.Endpoint;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointBuilder;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Plans the slices that mirror an Endpoints object: one for each subset and IP family. */
final class MirrorPlanner {
    static final String MANAGER = "endpointslicemirroring-controller.k8s.io";

    record Snapshot(Optional<Endpoints> endpoints, Optional<Service> service, List<EndpointSlice> slices) {}

    private MirrorPlanner() {}

    static Plan plan(Snapshot snapshot, int capacity) {
        boolean isManual = snapshot.service()
                .filter(service -> service.getSpec().getSelector().isEmpty())
                .isPresent();
        return snapshot.endpoints()
                .filter(endpoints -> isManual && !isExempt(endpoints.getMetadata()))
                .map(endpoints -> mirror(endpoints, snapshot.slices(), capacity))
                .orElseGet(() -> Plan.of(
                        new Next.Done(),
                        snapshot.slices().stream().map(Slices::delete).toList()));
    }

    /** An Endpoints object that serves as a leader's lock changes every few seconds, and has no addresses. */
    private static boolean isExempt(ObjectMeta metadata) {
        return "true".equals(metadata.getLabels().get("endpointslice.kubernetes.io/skip-mirror"))
                || metadata.getAnnotations().containsKey("control-plane.alpha.kubernetes.io/leader");
    }

    private static Plan mirror(Endpoints endpoints, List<EndpointSlice> slices, int capacity) {
        Map<Shape, List<Endpoint>> wanted = new LinkedHashMap<>();
        int skipped = 0;
        for (Subset subset : Subset.of(endpoints)) {
            skipped += Math.max(0, subset.members().size() - capacity);
            for (Subset.Member member : subset.limitedTo(capacity).members()) {
                var shape = new Shape(Services.familyOf(member.address().getIp()), subset.ports());
                wanted.computeIfAbsent(shape, _ -> new ArrayList<>()).add(endpoint(member));
            }
        }
        Map<String, String> labels = new TreeMap<>(endpoints.getMetadata().getLabels());
        labels.putAll(Slices.marks(endpoints, MANAGER));
        Map<String, String> annotations =
                TriggerTime.without(endpoints.getMetadata().getAnnotations());
        annotations.remove("kubectl.kubernetes.io/last-applied-configuration");

        var heading = new PackingPlanner.Heading(EndpointsPlanner.KIND, endpoints, labels, _ -> annotations);
        Plan plan = Plan.of(new Next.Done(), new PackingPlanner(heading, capacity).actions(slices, wanted));
        return skipped == 0
                ? plan
                : plan.withNotice(Notice.warning(
                        "TooManyAddressesToMirror",
                        "At most %d addresses of a subset are mirrored, which leaves out %d; write EndpointSlices instead"
                                .formatted(capacity, skipped)));
    }

    private static Endpoint endpoint(Subset.Member member) {
        EndpointAddress address = member.address();
        return new EndpointBuilder()
                .withAddresses(address.getIp())
                .withNewConditions()
                .withReady(member.isReady())
                .endConditions()
                .withHostname(address.getHostname())
                .withNodeName(address.getNodeName())
                .withTargetRef(address.getTargetRef())
                .build();
    }
}
