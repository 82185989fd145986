package dev.reeve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.aws.AwsPreview;
import dev.reeve.aws.AwsSettings;
import dev.reeve.builtin.RolloutPreview;
import dev.reeve.cli.internal.plan.Report;
import dev.reeve.cli.internal.terminal.Printable;
import dev.reeve.cli.internal.terminal.Progress;
import dev.reeve.cli.internal.terminal.Terminal;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Preview;
import io.fabric8.kubernetes.client.Config;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "plan",
        description = {
            "Shows what Reeve would do in AWS if manifests were applied, or without -f how AWS has drifted from the cluster. Writes nothing.",
            "Exits with 0 for no changes, 2 for changes, waits or refusals, and 1 for an error. Settings that a manager has published come before the AWS flags."
        },
        abbreviateSynopsis = true)
final class PlanCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        MARKDOWN,
        JSON
    }

    @Mixin
    private final ObjectFlags objects = new ObjectFlags();

    @Option(names = "--delete", description = "Shows what deleting the objects would do.")
    private boolean delete;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text, markdown or json. Default: text.")
    private Format format = Format.TEXT;

    @Mixin
    private final ClusterFlags cluster = new ClusterFlags();

    @Mixin
    private final AwsAccessFlags access = new AwsAccessFlags();

    @Mixin
    private final AwsPolicyFlags policy = new AwsPolicyFlags();

    @Override
    public Integer call() {
        Map<String, String> environment = System.getenv();
        try {
            var report = new Report(preview(objects.read(System.in), environment));
            print(report, environment);
            return report.exitStatus();
        } catch (RuntimeException e) {
            // Faults quote file names, keys and the API server.
            throw new Failure(Printable.lines(Objects.requireNonNullElse(e.getMessage(), e.toString())), e);
        }
    }

    private AwsPreview.Result preview(List<Manifest> manifests, Map<String, String> environment) {
        Config config = cluster.config(environment);
        try (var progress = Progress.start("Planning", environment);
                Preview stage = Preview.open(config)) {
            String namespace = objects.namespace(config.getNamespace());
            if (!objects.namesFiles()) {
                return aws(stage, environment, progress).ofStored(objects.scope(config.getNamespace()), delete);
            }
            AwsPreview.Result result = manifests.stream().anyMatch(AwsPreview::concerns)
                    ? aws(stage, environment, progress).ofManifests(manifests, namespace, delete)
                    : new AwsPreview.Result(List.of(), manifests.size(), List.of());
            return delete ? result : withRollouts(result, stage, manifests, namespace);
        }
    }

    private AwsPreview aws(Preview stage, Map<String, String> environment, Progress progress) {
        AwsSettings.Builder reach =
                access.settings(environment, () -> AwsProfile.region().or(() -> AwsPreview.publishedRegion(stage)));
        return new AwsPreview(stage, policy.addTo(reach, environment).build(), progress::report);
    }

    /** Beside AWS objects, a Deployment is none of a plan's business unless Reeve runs it. */
    private static AwsPreview.Result withRollouts(
            AwsPreview.Result aws, Preview stage, List<Manifest> manifests, String namespace) {
        List<Manifest> deployments =
                manifests.stream().filter(RolloutPreview::isDeployment).toList();
        if (deployments.isEmpty() || !(aws.forecasts().isEmpty() || RolloutPreview.isManaged(stage))) {
            return aws;
        }
        Stream<Forecast> rollouts =
                deployments.stream().map(deployment -> RolloutPreview.of(stage, deployment, namespace));
        return new AwsPreview.Result(
                Stream.concat(aws.forecasts().stream(), rollouts).toList(),
                aws.skipped() - deployments.size(),
                aws.notes());
    }

    private void print(Report report, Map<String, String> environment) {
        report.notes().forEach(note -> System.err.println(Printable.lines(note)));
        String output = switch (format) {
            case TEXT -> report.text(Terminal.OUT.takesColour(environment));
            case MARKDOWN -> report.markdown();
            case JSON -> report.json();
        };
        // A CI job often has no locale, in which Java would print question marks for all but ASCII.
        System.out.writeBytes(output.getBytes(UTF_8));
        if (System.out.checkError()) {
            throw new Failure("The plan could not all be written to standard output.");
        }
    }
}
