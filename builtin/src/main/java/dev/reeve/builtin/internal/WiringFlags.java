package dev.reeve.builtin.internal;

import dev.reeve.builtin.internal.common.Flag;
import dev.reeve.builtin.internal.common.Setup;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Wiring;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The flags that say how a controller is run, whatever it does. */
public final class WiringFlags {
    public static final Flag<String> LEASE =
            new Flag<>("leader-elect-resource-name", "NAME", Wirings.LEASE, "The Lease to hold.", text -> {
                if (!text.matches("[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?")) {
                    throw new IllegalArgumentException("'" + text + "' is no name for a Lease");
                }
                return text;
            });

    /** Each controller without its {@code -controller}, and the middle of its flag's name. */
    private static final Map<String, Flag<Integer>> WORKERS = """
            cronjob cron-job
            daemonset daemonset
            deployment deployment
            endpoints endpoint
            endpointslice service-endpoint
            endpointslice-mirroring service-endpoint
            ephemeral-volume ephemeralvolume
            garbage-collector gc
            horizontal-pod-autoscaler horizontal-pod-autoscaler
            job job
            namespace namespace
            replicaset replicaset
            replicationcontroller rc
            resourcequota resource-quota
            service-lb service
            serviceaccount-token serviceaccount-token
            statefulset statefulset
            ttl-after-finished ttl-after-finished
            """.lines()
            .map(line -> line.split(" ", -1))
            .collect(Collectors.toMap(words -> words[0] + "-controller", words -> workers(words[0], words[1])));

    private WiringFlags() {}

    static List<Flag<?>> all() {
        return Stream.<Flag<?>>concat(
                        Stream.of(LEASE), WORKERS.values().stream().sorted(Comparator.comparing(Flag::name)))
                .toList();
    }

    /** A controller's further parts, which are named after a slash, keep their own number of workers. */
    public static Wiring apply(Wiring wiring, Setup setup) {
        Flag<Integer> workers = WORKERS.get(wiring.name());
        Wiring leased = wiring.withLease(setup.get(LEASE));
        return workers != null && setup.has(workers) ? leased.withWorkers(setup.get(workers)) : leased;
    }

    private static Flag<Integer> workers(String controller, String middle) {
        String name = (controller.endsWith("-mirroring") ? "mirroring-" : "") + "concurrent-" + middle + "-syncs";
        Flag<Integer> flag = Flag.integer(name, 1, 1, 10_000, "Workers of the " + controller + " controller.");
        return new Flag<>(name, flag.label(), "", flag.help(), flag.reader());
    }
}
