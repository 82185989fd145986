package dev.reeve.builtin.internal.quota;

import dev.reeve.builtin.internal.common.Amount;
import dev.reeve.builtin.internal.storage.facts.Claims;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.resource.v1.DeviceRequest;
import io.fabric8.kubernetes.api.model.resource.v1.ResourceClaim;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Services and claims take from a quota. Pods have {@link PodCharges}. */
final class Charges {
    private static final Set<String> OF_SERVICES =
            Set.of("services", "count/services", "services.nodeports", "services.loadbalancers");
    private static final String CLAIMS = "persistentvolumeclaims";
    private static final String STORAGE = "requests.storage";
    private static final String BY_CLASS = ".storageclass.storage.k8s.io/";
    private static final String DEVICE_CLAIMS = "count/resourceclaims.resource.k8s.io";
    private static final String DEVICES = ".deviceclass.resource.k8s.io/devices";

    /** The most that an allocation can hold, and so the price of asking for all devices of a class. */
    private static final int MOST_DEVICES = 32;

    private Charges() {}

    static boolean isOfServices(String name) {
        return OF_SERVICES.contains(name);
    }

    static boolean isOfVolumes(String name) {
        return Set.of(CLAIMS, "count/" + CLAIMS, STORAGE).contains(name)
                || name.endsWith(BY_CLASS + CLAIMS)
                || name.endsWith(BY_CLASS + STORAGE);
    }

    static boolean isOfDevices(String name) {
        return name.equals(DEVICE_CLAIMS) || name.endsWith(DEVICES);
    }

    static Tally ofService(Service service) {
        var spec = service.getSpec();
        boolean isBalancer = Objects.equals(spec.getType(), "LoadBalancer");
        boolean getsNodePorts = Objects.equals(spec.getType(), "NodePort")
                || (isBalancer && !Boolean.FALSE.equals(spec.getAllocateLoadBalancerNodePorts()));
        long nodePorts = spec.getPorts().stream()
                .filter(port -> getsNodePorts || (isBalancer && port.getNodePort() != null))
                .count();
        return Tally.of("services", 1)
                .plus(Tally.of("count/services", 1))
                .plus(Tally.of("services.nodeports", nodePorts))
                .plus(Tally.of("services.loadbalancers", isBalancer ? 1 : 0));
    }

    /** A request that was lowered after a failed expansion does not give back what the volume may have taken. */
    static Tally ofVolume(PersistentVolumeClaim claim) {
        Amount size = Tally.of(claim.getSpec().getResources().getRequests())
                .max(Tally.of(Claims.status(claim).getAllocatedResources()))
                .get("storage")
                .roundedUp();
        Tally charges = Tally.of(CLAIMS, 1).plus(Tally.of("count/" + CLAIMS, 1)).plus(Tally.of(STORAGE, size));
        String storageClass = Claims.className(claim).orElse("");
        return charges.plus(Tally.of(storageClass + BY_CLASS + CLAIMS, 1))
                .plus(Tally.of(storageClass + BY_CLASS + STORAGE, size));
    }

    static Tally ofDevices(ResourceClaim claim) {
        Tally charges = Tally.of(DEVICE_CLAIMS, 1);
        var devices = claim.getSpec().getDevices();
        return devices == null
                ? charges
                : devices.getRequests().stream().map(Charges::ofRequest).reduce(charges, Tally::plus);
    }

    /** Any of a request's alternatives may be the one that is granted, so each class pays for its dearest. */
    private static Tally ofRequest(DeviceRequest request) {
        var exact = request.getExactly();
        return exact != null
                ? devices(exact.getDeviceClassName(), exact.getAllocationMode(), exact.getCount())
                : request.getFirstAvailable().stream()
                        .map(each -> devices(each.getDeviceClassName(), each.getAllocationMode(), each.getCount()))
                        .reduce(Tally.NONE, Tally::max);
    }

    private static Tally devices(String deviceClass, @Nullable String mode, @Nullable Long count) {
        return Tally.of(
                deviceClass + DEVICES,
                Objects.equals(mode, "All") ? MOST_DEVICES : Objects.requireNonNullElse(count, 1L));
    }
}
