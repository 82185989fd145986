package dev.reeve.cli;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of {@code bin/reeve}. */
@Command(
        name = "reeve",
        description =
                "A Kubernetes controller manager for AWS resources from ACK manifests, Helm add-ons, annotation directives and the built-in controllers.",
        subcommands = {
            RunCommand.class,
            PlanCommand.class,
            ExportCommand.class,
            SandboxCommand.class,
            CrdsCommand.class,
            WhyCommand.class,
            DoctorCommand.class,
            PreflightCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            AddonCommand.class,
            AnnotationsCommand.class,
            TerraformCommand.class,
            CompletionCommand.class
        },
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        usageHelpAutoWidth = true,
        scope = ScopeType.INHERIT)
public final class Main {
    private static final int ERROR = 1;

    private Main() {}

    public static void main(String[] arguments) {
        Logging.configure(Logging.Threshold.WARN, true);
        Signals.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return withGoHabits(new CommandLine(new Main()))
                .setParameterExceptionHandler((e, _) -> usageError(e))
                .setExecutionExceptionHandler((e, command, _) -> failure(e, command));
    }

    /** Reads flags as ACK's programs do, so that their command lines carry over. */
    static CommandLine withGoHabits(CommandLine command) {
        return command.registerConverter(Duration.class, GoValues::duration)
                .registerConverter(InetSocketAddress.class, GoValues::address)
                .registerConverter(Boolean.class, GoValues::bool)
                .registerConverter(boolean.class, GoValues::bool)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false);
    }

    private static int usageError(ParameterException e) {
        CommandLine command = e.getCommandLine();
        List<String> similar = e instanceof UnmatchedArgumentException u ? u.getSuggestions() : List.of();
        String guess = similar.isEmpty() ? "" : " Did you mean " + similar.getFirst() + "?";
        command.getErr()
                .printf(
                        "%s%s See `%s --help`.%n",
                        sentence(e), guess, command.getCommandSpec().qualifiedName());
        return ERROR;
    }

    private static int failure(Exception e, CommandLine command) {
        if (Signals.received()) {
            // Being stopped in the middle of a start is no failure.
            return 0;
        }
        LoggerFactory.getLogger(Main.class).debug("The command failed", e);
        command.getErr().println(sentence(e));
        return ERROR;
    }

    private static String sentence(Exception e) {
        String message =
                Objects.requireNonNullElse(e.getMessage(), e.toString()).strip();
        return message.endsWith(".") || message.endsWith("?") || message.contains("\n") ? message : message + ".";
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"reeve " + Program.version().orElse("(not packaged)")};
        }
    }
}
