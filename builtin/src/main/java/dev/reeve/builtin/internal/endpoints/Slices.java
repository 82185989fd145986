package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.engine.Action;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Target;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectReference;
import io.fabric8.kubernetes.api.model.discovery.v1.Endpoint;
import io.fabric8.kubernetes.api.model.discovery.v1.EndpointSlice;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds and reads EndpointSlices. */
final class Slices {
    static final Kind<EndpointSlice> KIND = Kind.of(EndpointSlice.class);

    private static final String SERVICE_NAME = "kubernetes.io/service-name";
    private static final String MANAGED_BY = "endpointslice.kubernetes.io/managed-by";
    private static final Index<EndpointSlice> BY_SERVICE = new Index<>(KIND, "service", slice -> {
        Map<String, String> labels = slice.getMetadata().getLabels();
        var service = new Key(slice.getMetadata().getNamespace(), labels.getOrDefault(SERVICE_NAME, ""));
        return Owners.isDeleting(slice) ? List.of() : List.of(service + " " + labels.get(MANAGED_BY));
    });

    /** What all endpoints of one slice have in common. */
    record Shape(String addressType, Set<Port> ports) {
        static Shape of(EndpointSlice slice) {
            return new Shape(
                    slice.getAddressType(),
                    Stream.ofNullable(slice.getPorts())
                            .flatMap(List::stream)
                            .map(port ->
                                    Port.of(port.getName(), port.getPort(), port.getProtocol(), port.getAppProtocol()))
                            .collect(Collectors.toUnmodifiableSet()));
        }
    }

    private Slices() {}

    /** A manager's slices of a Service, less those that are being deleted. */
    static List<EndpointSlice> find(View view, Key service, String manager) {
        return view.find(BY_SERVICE, service + " " + manager);
    }

    /** The labels by which {@link #find} and the proxies know a slice. */
    static Map<String, String> marks(HasMetadata owner, String manager) {
        return Map.of(SERVICE_NAME, owner.getMetadata().getName(), MANAGED_BY, manager);
    }

    /** The API server writes an empty list as null. */
    static List<Endpoint> endpoints(EndpointSlice slice) {
        return Objects.requireNonNullElse(slice.getEndpoints(), List.of());
    }

    /** What stays the same when an endpoint changes. */
    static String identity(Endpoint endpoint) {
        ObjectReference target = endpoint.getTargetRef();
        return endpoint.getAddresses() + (target == null ? "" : target.getName() + " " + target.getUid());
    }

    static Action delete(EndpointSlice slice) {
        return new Action.Delete(
                Target.of(KIND, slice),
                "delete EndpointSlice " + slice.getMetadata().getName());
    }
}
