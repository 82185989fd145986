package dev.reeve.engine.internal;

import dev.reeve.engine.Controller;
import dev.reeve.engine.Scope;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.client.Config;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What {@link dev.reeve.engine.Manager.Builder} gathered, checked. */
public record Settings(
        Config config,
        List<Controller<?>> controllers,
        Scope scope,
        Optional<String> leaseNamespace,
        Map<String, String> namespacesByLease,
        Optional<String> shard,
        Election.Timing leaseTiming,
        Optional<InetSocketAddress> metricsAddress,
        Optional<InetSocketAddress> healthAddress,
        PrometheusMeterRegistry registry,
        Map<String, String> published,
        boolean isDryRun) {

    private static final Pattern DNS_LABEL = Pattern.compile("[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?");

    public Settings {
        controllers = List.copyOf(controllers);
        namespacesByLease = Map.copyOf(namespacesByLease);
        published = Map.copyOf(published);
        Set<String> names = new HashSet<>();
        for (Controller<?> controller : controllers) {
            Wiring wiring = controller.wiring();
            if (!names.add(wiring.name())) {
                throw new IllegalArgumentException(
                        "Two controllers are named " + wiring.name() + "; give each a name of its own.");
            }
            if (wiring.workers() < 1 || !wiring.resync().isPositive()) {
                throw new IllegalArgumentException("The controller " + wiring.name()
                        + " would never run; give it at least one worker and a resync period above zero.");
            }
        }
        scope.namespaces().forEach(namespace -> requireLabel("namespace", namespace));
        leaseNamespace.ifPresent(namespace -> requireLabel("Lease namespace", namespace));
        namespacesByLease.values().forEach(namespace -> requireLabel("Lease namespace", namespace));
        shard.ifPresent(name -> requireLabel("shard name", name));
    }

    private static void requireLabel(String what, String value) {
        if (!DNS_LABEL.matcher(value).matches()) {
            throw new IllegalArgumentException("\"" + value + "\" is not a valid " + what
                    + "; use up to 63 lower-case letters, digits and inner hyphens.");
        }
    }
}
