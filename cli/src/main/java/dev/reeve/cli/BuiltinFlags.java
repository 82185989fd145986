package dev.reeve.cli;

import dev.reeve.builtin.BuiltinControllers;
import dev.reeve.engine.Manager;
import io.fabric8.kubernetes.client.Config;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** kube-controller-manager's flags. */
final class BuiltinFlags {
    @Option(
            names = "--leader-elect",
            arity = "0..1",
            fallbackValue = "true",
            paramLabel = "BOOL",
            description =
                    "Runs the built-in controllers only while holding the Lease kube-controller-manager. Default: true.")
    private boolean leaderElect = true;

    @Option(
            names = "--leader-elect-resource-namespace",
            paramLabel = "NAME",
            description = "Where that Lease is. Default: kube-system.")
    private String leaseNamespace = "kube-system";

    @Option(
            names = "--root-ca-file",
            paramLabel = "FILE",
            description = "The certificates to publish in each namespace. Default: the kubeconfig's.")
    private String rootCaFile = "";

    @Option(
            names = "--terminated-pod-gc-threshold",
            paramLabel = "N",
            description = "How many finished Pods to keep; 0 for all. Default: 12500.")
    private @Nullable Integer terminatedPods;

    @Option(names = "--max-endpoints-per-slice", paramLabel = "N", description = "From 1 to 1000. Default: 100.")
    private @Nullable Integer endpointsPerSlice;

    @Option(
            names = {
                "--cluster-cidr",
                "--cluster-signing-cert-file",
                "--cluster-signing-key-file",
                "--horizontal-pod-autoscaler-cpu-initialization-period",
                "--horizontal-pod-autoscaler-sync-period",
                "--kube-api-burst",
                "--kube-api-qps",
                "--node-eviction-rate",
                "--node-monitor-grace-period",
                "--node-monitor-period",
                "--service-account-private-key-file"
            },
            hidden = true)
    @SuppressWarnings("unused") // Accepted so that command lines carry over; see docs/builtin.md.
    private List<String> inert = List.of();

    @Option(names = "--allocate-node-cidrs", arity = "0..1", fallbackValue = "true", hidden = true)
    @SuppressWarnings("unused") // The same.
    private boolean allocateNodeCidrs;

    void addTo(Manager.Builder manager, Config config, List<String> names) {
        if (leaderElect) {
            manager.leaderElection(
                    BuiltinControllers.LEASE,
                    RunCommand.namespace("--leader-elect-resource-namespace", leaseNamespace));
        }
        var controllers = new BuiltinControllers(config);
        if (!rootCaFile.isEmpty()) {
            controllers.rootCa(Path.of(rootCaFile));
        }
        if (terminatedPods != null) {
            controllers.terminatedPodThreshold(terminatedPods);
        }
        if (endpointsPerSlice != null) {
            if (endpointsPerSlice < 1 || endpointsPerSlice > 1000) {
                throw new Failure("--max-endpoints-per-slice takes a number from 1 to 1000.");
            }
            controllers.endpointsPerSlice(endpointsPerSlice);
        }
        controllers.addTo(manager, names);
    }
}
