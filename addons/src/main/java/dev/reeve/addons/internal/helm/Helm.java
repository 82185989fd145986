package dev.reeve.addons.internal.helm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reeve.addons.internal.api.AddonApi;
import dev.reeve.addons.internal.api.Meta;
import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Refusal;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.chart.Chart;
import dev.reeve.addons.internal.release.Revision;
import dev.reeve.addons.internal.values.Values;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Helm's commands. Each throws a {@link HelmFailure}, or a {@link Refusal} if there is no program to run.
 *
 * <p>None waits for workloads, so a run is short unless a hook is slow, and a kill seldom finds one.
 */
public final class Helm {
    private static final Logger log = LoggerFactory.getLogger(Helm.class);

    /** Helm's timeout is for each hook, and for nothing else. This many of them bound the whole run. */
    private static final int TIMEOUTS_IN_ALL = 4;

    private static final Duration BEYOND_HOOKS = Duration.ofMinutes(2);

    /** A chart with its values. */
    public record Input(Chart chart, ObjectNode values) {
        @Override
        public String toString() {
            return chart.toString();
        }
    }

    private final Path program;
    private final Config config;

    public Helm(Path program, Config config) {
        this.program = program;
        this.config = config;
    }

    /** How long one run may take. */
    public static Duration limit(Duration timeout) {
        return timeout.multipliedBy(TIMEOUTS_IN_ALL).plus(BEYOND_HOOKS);
    }

    /** Whether a helm process on this machine is at work for the Addon, as one may be whose manager was killed. */
    public boolean isRunning(Meta addon) {
        return Workspace.isInUse(addon.uid());
    }

    /** The manifest that {@link #deploy} would apply. The templates can look up objects. */
    public String render(Job job, Input input, boolean isInstall) {
        // The CRDs that the objects would be validated against are not upgraded yet.
        Stream<String> flags = Stream.of("--dry-run=server", "--disable-openapi-validation", "--output=json");
        String release = run(
                job, deploying(job, isInstall, flags), Optional.of(input), List.of(), () -> Supervisor.Verdict.GO_ON);
        return Trees.text(JsonMapper.shared().readTree(release), "manifest");
    }

    /** Renders without the cluster, for a chart that uses kinds which do not exist yet. */
    public String template(Job job, Input input, String kubernetes, List<String> apiVersions) {
        List<String> command = new ArrayList<>(List.of("template", "--no-hooks", "--kube-version=" + kubernetes));
        apiVersions.forEach(version -> command.add("--api-versions=" + version));
        return run(job, command, Optional.of(input), List.of(), () -> Supervisor.Verdict.GO_ON);
    }

    /** Installs or upgrades, and leaves {@code crds/} alone. */
    public void deploy(Job job, Input input, boolean isInstall, String attempt, Supervisor supervisor) {
        String labels = "--labels=%s=%s,%s=%s"
                .formatted(AddonApi.OWNER_LABEL, job.addon().name(), Revision.ATTEMPT_LABEL, attempt);
        run(
                job,
                deploying(job, isInstall, Stream.of(labels, "--hide-notes")),
                Optional.of(input),
                List.of(),
                supervisor);
    }

    public void rollBack(Job job, int revision, Supervisor supervisor) {
        List<String> command =
                Stream.concat(Stream.of("rollback"), applying(job).stream()).toList();
        run(job, command, Optional.empty(), List.of(Integer.toString(revision)), supervisor);
    }

    public void uninstall(Job job, boolean runsHooks, Supervisor supervisor) {
        run(job, List.of("uninstall", "--no-hooks=" + !runsHooks), Optional.empty(), List.of(), supervisor);
    }

    /** Forced, or a field that somebody has edited would fail every upgrade. */
    private static List<String> applying(Job job) {
        return List.of("--server-side=" + job.isServerSide(), "--force-conflicts=" + job.isServerSide());
    }

    private static List<String> deploying(Job job, boolean isInstall, Stream<String> flags) {
        // Without --reset-values, an upgrade with no values at all keeps the old ones.
        // With --replace, of two installs at once the second takes the next revision and goes on, instead of failing.
        List<String> command = new ArrayList<>(
                isInstall
                        ? List.of("install", "--replace=" + job.hasRevisions())
                        : List.of("upgrade", "--reset-values"));
        command.add("--skip-crds");
        command.addAll(applying(job));
        flags.forEach(command::add);
        return command;
    }

    private String run(Job job, List<String> command, Optional<Input> input, List<String> more, Supervisor supervisor) {
        try (var workspace = new Workspace(job.addon().uid())) {
            List<String> words = new ArrayList<>(List.of(program.toString()));
            words.addAll(command);
            words.add("--kubeconfig="
                    + workspace.write("kubeconfig", Kubeconfig.of(config).getBytes(UTF_8)));
            words.add("--namespace=" + job.release().namespace());
            words.add("--timeout=" + job.timeout().toSeconds() + "s");
            List<String> names = new ArrayList<>(List.of("--", job.release().name()));
            if (input.isPresent()) {
                // Not on stdin, where a manager that is killed too soon would leave helm to deploy no values at all.
                words.add("--values="
                        + workspace.write(
                                "values.json", Values.text(input.get().values()).getBytes(UTF_8)));
                names.add(workspace
                        .write("chart.tgz", input.get().chart().archive())
                        .toString());
            }
            words.addAll(names);
            words.addAll(more);
            log.debug("Running {}", words);
            Process process = start(words, workspace.folder());
            await(process, limit(job.timeout()), supervisor);
            if (process.exitValue() != 0) {
                throw failure(read(workspace.folder().resolve("err")), process.exitValue());
            }
            return read(workspace.folder().resolve("out"));
        } catch (IOException e) {
            throw new HelmFailure("helm needs a temporary folder that can be written (" + e.getMessage() + ")");
        }
    }

    private Process start(List<String> words, Path folder) {
        var builder = new ProcessBuilder(words)
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        // Variables such as HELM_DRIVER and HELM_KUBETOKEN would send it elsewhere than the manager looks.
        builder.environment().keySet().removeIf(name -> !name.equals("PATH") && !name.startsWith("SSL_CERT_"));
        builder.environment().putAll(Map.of("HOME", folder.toString(), "TMPDIR", folder.toString()));
        try {
            Process process = builder.start();
            process.getOutputStream().close();
            return process;
        } catch (IOException e) {
            throw missing("cannot be run");
        }
    }

    private static void await(Process process, Duration limit, Supervisor supervisor) {
        long deadline = System.nanoTime() + limit.toNanos();
        try {
            Supervisor.Verdict verdict = Supervisor.Verdict.GO_ON;
            while (verdict == Supervisor.Verdict.GO_ON && !process.waitFor(Supervisor.PERIOD)) {
                verdict = System.nanoTime() - deadline > 0 ? Supervisor.Verdict.CANCEL : supervisor.check();
            }
            if (verdict == Supervisor.Verdict.CANCEL) {
                process.destroy();
                process.waitFor(Supervisor.PERIOD);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }

    private RuntimeException failure(String stderr, int status) {
        Matcher error = Pattern.compile("(?ms)^Error: (?:[A-Z]+ FAILED: )?(.*)").matcher(stderr);
        if (!error.find()) {
            return new HelmFailure("helm ended with status " + status);
        }
        String said = error.group(1).strip().replaceAll("\\s*\\n\\s*", " ");
        return said.startsWith("unknown flag") ? missing("is too old") : new HelmFailure(said);
    }

    private Refusal missing(String fault) {
        return new Refusal(
                Reason.HELM_MISSING,
                "The program %s %s; install Helm 4, or give its path in --helm.".formatted(program, fault));
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }
}
