package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.engine.Index;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.ContainerPort;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectReference;
import io.fabric8.kubernetes.api.model.ObjectReferenceBuilder;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodIP;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.ServicePort;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a Service selects, and how it reaches each Pod. */
final class Services {
    static final Kind<Service> KIND = Kind.of(Service.class);

    private static final String HEADLESS = "service.kubernetes.io/headless";

    private Services() {}

    static boolean selectsPods(Service service) {
        return !service.getSpec().getSelector().isEmpty()
                && !"ExternalName".equals(service.getSpec().getType());
    }

    /**
     * The selected Pods that have not finished. Services whose selectors have the same keys share an index of those
     * labels' values, so a Pod wakes exactly the Services that select it, or did until now.
     */
    static List<Pod> pods(Service service, View view) {
        Map<String, String> selector = service.getSpec().getSelector();
        List<String> keys = selector.keySet().stream().sorted().toList();
        var index = new Index<>(Pods.KIND, "selected by " + keys, pod -> {
            Map<String, String> labels = pod.getMetadata().getLabels();
            return labels.keySet().containsAll(keys) && !Pods.isFinished(pod)
                    ? List.of(term(pod, keys, labels))
                    : List.of();
        });
        return view.find(index, term(service, keys, selector));
    }

    private static String term(HasMetadata object, List<String> keys, Map<String, String> labels) {
        return object.getMetadata().getNamespace()
                + keys.stream().map(labels::get).toList();
    }

    static boolean isHeadless(Service service) {
        return "None".equals(service.getSpec().getClusterIP());
    }

    static boolean publishesUnready(Service service) {
        return Boolean.TRUE.equals(service.getSpec().getPublishNotReadyAddresses());
    }

    /** The Service's labels, the given ones, and the mark by which proxies skip a headless Service. */
    static Map<String, String> labels(Service service, Map<String, String> reserved) {
        Map<String, String> labels = new TreeMap<>(service.getMetadata().getLabels());
        labels.putAll(reserved);
        labels.compute(HEADLESS, (_, _) -> isHeadless(service) ? "" : null);
        return labels;
    }

    /** The Service's ports as this Pod serves them, less those whose name it does not have. */
    static Set<Port> ports(Service service, Pod pod) {
        return service.getSpec().getPorts().stream()
                .flatMap(port -> target(port, pod)
                        .map(number -> Port.of(port.getName(), number, port.getProtocol(), port.getAppProtocol()))
                        .stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    private static Optional<Integer> target(ServicePort port, Pod pod) {
        String name = port.getTargetPort().getStrVal();
        if (name == null) {
            return Optional.of(port.getTargetPort().getIntVal());
        }
        Stream<Container> sidecars = pod.getSpec().getInitContainers().stream()
                .filter(container -> "Always".equals(container.getRestartPolicy()));
        return Stream.concat(pod.getSpec().getContainers().stream(), sidecars)
                .flatMap(container -> container.getPorts().stream())
                .filter(each ->
                        name.equals(each.getName()) && port.getProtocol().equals(each.getProtocol()))
                .map(ContainerPort::getContainerPort)
                .findFirst();
    }

    static Optional<String> address(Pod pod, String family) {
        return Stream.ofNullable(pod.getStatus())
                .flatMap(status -> status.getPodIPs().stream())
                .map(PodIP::getIp)
                .filter(address -> familyOf(address).equals(family))
                .findFirst();
    }

    static String familyOf(String address) {
        return address.contains(":") && !address.startsWith("::ffff:") ? "IPv6" : "IPv4";
    }

    /** The Pod's own name in DNS, which it has only under the Service that is its subdomain. */
    static @Nullable String hostname(Service service, Pod pod) {
        return service.getMetadata().getName().equals(pod.getSpec().getSubdomain())
                ? pod.getSpec().getHostname()
                : null;
    }

    static ObjectReference reference(Pod pod) {
        return new ObjectReferenceBuilder()
                .withKind("Pod")
                .withNamespace(pod.getMetadata().getNamespace())
                .withName(pod.getMetadata().getName())
                .withUid(pod.getMetadata().getUid())
                .build();
    }
}
