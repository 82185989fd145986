package dev.reeve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.aws.AwsPreview;
import dev.reeve.aws.AwsSettings;
import dev.reeve.cli.internal.plan.Report;
import dev.reeve.cli.internal.terminal.Printable;
import dev.reeve.cli.internal.terminal.Progress;
import dev.reeve.cli.internal.terminal.Terminal;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Preview;
import io.fabric8.kubernetes.client.Config;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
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
            AwsSettings.Builder reach =
                    access.settings(environment, () -> AwsProfile.region().or(() -> AwsPreview.publishedRegion(stage)));
            AwsSettings settings = policy.addTo(reach, environment).build();
            var preview = new AwsPreview(stage, settings, progress::report);
            return objects.namesFiles()
                    ? preview.ofManifests(manifests, objects.namespace(config.getNamespace()), delete)
                    : preview.ofStored(objects.scope(config.getNamespace()), delete);
        }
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
