package dev.reeve.cli;

import dev.reeve.cli.internal.plan.Report;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Preview;
import dev.reeve.internal.terminal.Printable;
import dev.reeve.internal.terminal.Progress;
import dev.reeve.internal.terminal.Terminal;
import io.fabric8.kubernetes.client.Config;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "plan",
        description = {
            "Shows what Reeve would do in AWS and about add-ons, directives and Deployments if manifests were applied, or without -f what has drifted from the cluster's objects. Writes nothing.",
            "Exits with 0 for no changes, 2 for changes, waits or refusals, and 1 for an error. Settings that a manager has published come before the AWS flags."
        },
        abbreviateSynopsis = true)
final class PlanCommand implements Callable<Integer> {
    @Mixin
    private final ObjectFlags objects = new ObjectFlags();

    @Option(names = "--delete", description = "Shows what deleting the objects would do.")
    private boolean delete;

    @Mixin
    private final ReportFlag output = new ReportFlag();

    @Mixin
    private final ClusterFlags cluster = new ClusterFlags();

    @Mixin
    private final Planners planners = new Planners();

    @Override
    public Integer call() {
        Map<String, String> environment = System.getenv();
        return Results.guarded(() -> {
            Report report = preview(objects.read(System.in), environment);
            print(report, environment);
            return report.exitStatus();
        });
    }

    private Report preview(List<Manifest> manifests, Map<String, String> environment) {
        Config config = cluster.config(environment);
        try (var progress = Progress.start("Planning", environment);
                Preview stage = Preview.open(config)) {
            var parts = new PlanParts(planners, stage, config, environment, progress);
            return objects.namesFiles()
                    ? parts.ofManifests(manifests, objects.namespace(config.getNamespace()), delete)
                    : parts.ofStored(objects.scope(config.getNamespace()), delete);
        }
    }

    private void print(Report report, Map<String, String> environment) {
        report.notes().forEach(note -> System.err.println(Printable.lines(note)));
        output.print(() -> report.text(Terminal.OUT.takesColour(environment)), report::markdown, report::json);
    }
}
