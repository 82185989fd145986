package dev.reeve.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A program that runs until it is closed or the JVM ends, whichever comes first. */
final class Child implements AutoCloseable {
    /**
     * Kills the program when standard input ends. The kernel closes that pipe however the JVM dies, which a shutdown
     * hook cannot promise. {@code set -m} gives the program its own process group, so that Ctrl-C reaches only the JVM,
     * which then stops things in order.
     */
    private static final String LEASH = """
            set -m
            umask 077
            "$@" </dev/null &
            program=$!
            (read -r; kill -KILL -- "-$program") &
            watcher=$!
            trap '' INT TERM HUP
            wait "$program" 2>/dev/null
            status=$?
            kill "$watcher" 2>/dev/null
            exit "$status"
            """;

    /** A start takes seconds; this is for a machine that is busy with other things. */
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private static final int LOG_LINES_SHOWN = 5;

    private final String name;
    private final Path log;
    private final Process process;

    private Child(String name, Path log, Process process) {
        this.name = name;
        this.log = log;
        this.process = process;
    }

    /** Starts a program in {@code folder}, where its output goes to {@code NAME.log}. It inherits only {@code PATH}. */
    static Child start(Path program, List<String> arguments, Map<String, String> environment, Path folder) {
        String name = program.getFileName().toString();
        Path log = folder.resolve(name + ".log");
        List<String> command = new ArrayList<>(List.of("bash", "-c", LEASH, name, program.toString()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().put("HOME", folder.toString());
        builder.environment().putAll(environment);
        try {
            return new Child(name, log, builder.start());
        } catch (IOException e) {
            throw new SandboxException("%s could not be started: %s.".formatted(name, e.getMessage()), e);
        }
    }

    /** Waits until the program is ready. If it exits or takes too long, stops it and throws with the end of its log. */
    Child await(BooleanSupplier ready) {
        Instant deadline = Instant.now().plus(PATIENCE);
        try {
            while (!ready.getAsBoolean()) {
                if (process.waitFor(Duration.ofMillis(100))) {
                    throw failure("exited with status " + process.exitValue());
                }
                if (Instant.now().isAfter(deadline)) {
                    throw failure("was not ready after " + PATIENCE.toMinutes() + " minutes");
                }
            }
            return this;
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw new SandboxException("The start of " + name + " was interrupted.", e);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private SandboxException failure(String what) {
        try {
            List<String> lines =
                    new String(Files.readAllBytes(log), UTF_8).lines().toList();
            List<String> last = lines.subList(Math.max(0, lines.size() - LOG_LINES_SHOWN), lines.size());
            return new SandboxException("%s %s. Its last words:\n%s".formatted(name, what, String.join("\n", last)));
        } catch (IOException e) {
            return new SandboxException("%s %s.".formatted(name, what), e);
        }
    }

    /** Kills the program and waits until it is gone. */
    @Override
    public void close() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        process.onExit().join();
    }
}
