package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.SelectedPods;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.ContainerPort;
import io.fabric8.kubernetes.api.model.LabelSelector;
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

    /** The selected Pods that have not finished. */
    static List<Pod> pods(Service service, View view) {
        var selector = new LabelSelector(List.of(), service.getSpec().getSelector());
        return SelectedPods.find(view, service.getMetadata().getNamespace(), selector).stream()
                .filter(pod -> !Pods.isFinished(pod))
                .toList();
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
        return Pods.containersAndSidecars(pod)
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
