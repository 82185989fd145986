package dev.reeve.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** A process that is being measured. Closing it stops it, and so does the end of this JVM. */
final class Program implements AutoCloseable {
    /** How long work may stand still. Its whole length has no limit, since that depends on the size. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final Duration GRACE = Duration.ofSeconds(30);
    private static final int SECONDS_BETWEEN_REPORTS = 15;
    private static final int LOG_LINES_SHOWN = 5;

    private final Path log;
    private final Stopwatch age = new Stopwatch();
    private final Process process;

    Program(ProcessBuilder command, Path log) throws IOException {
        this.log = log;
        process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    }

    double secondsSinceStart() {
        return age.seconds();
    }

    /** User and system time since the start. */
    double cpuSeconds() {
        requireRunning();
        return process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }

    double residentMib() {
        return statusMib("VmRSS:");
    }

    double peakMib() {
        return statusMib("VmHWM:");
    }

    /** What the heap of this JVM holds after a full collection, which asking causes. */
    double liveHeapMib() throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Process histogram = new ProcessBuilder(jcmd, Long.toString(process.pid()), "GC.class_histogram").start();
        try (var lines = histogram.inputReader()) {
            return lines.lines()
                    .filter(line -> line.startsWith("Total"))
                    .mapToDouble(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)) / (1024.0 * 1024))
                    .findFirst()
                    .orElseThrow(() -> failure("jcmd gave no histogram of the heap"));
        }
    }

    /** What it has printed so far. */
    String output() {
        return read(log);
    }

    void await(String what, Duration interval, BooleanSupplier isDone) throws InterruptedException {
        await(what, interval, 1, () -> isDone.getAsBoolean() ? 1 : 0);
    }

    /** Waits for a count to reach its goal, for as long as the process lives and the count rises. */
    void await(String what, Duration interval, long goal, LongSupplier count) throws InterruptedException {
        var sinceRise = new Stopwatch();
        var sinceReport = new Stopwatch();
        long best = Long.MIN_VALUE;
        for (long now = count.getAsLong(); now < goal; now = count.getAsLong()) {
            requireRunning();
            String state = goal == 1 ? what : "%s (%d of %d)".formatted(what, now, goal);
            if (now > best) {
                best = now;
                sinceRise = new Stopwatch();
            } else if (sinceRise.seconds() > PATIENCE.toSeconds()) {
                throw failure(
                        "Gave up waiting for %s, after %d s without progress".formatted(state, PATIENCE.toSeconds()));
            }
            if (sinceReport.seconds() > SECONDS_BETWEEN_REPORTS) {
                System.err.println("  Waiting for " + state);
                sinceReport = new Stopwatch();
            }
            Thread.sleep(interval);
        }
    }

    /** Waits for a command that ends by itself, and returns its exit status. */
    int finish() throws InterruptedException {
        if (!process.waitFor(PATIENCE.multipliedBy(5))) {
            throw failure("The command did not end");
        }
        return process.exitValue();
    }

    BenchException failure(String what) {
        List<String> lines = output().lines().toList();
        List<String> last = lines.subList(Math.max(0, lines.size() - LOG_LINES_SHOWN), lines.size());
        return new BenchException("%s. %s ends:\n%s".formatted(what, log, String.join("\n", last)));
    }

    /** Asks first, so that a manager releases its Leases and its successor need not wait for them. */
    @Override
    public void close() {
        process.destroy();
        try {
            process.waitFor(GRACE);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        process.destroyForcibly().onExit().join();
    }

    private void requireRunning() {
        if (!process.isAlive()) {
            throw failure("The program exited with status " + process.exitValue());
        }
    }

    private double statusMib(String field) {
        requireRunning();
        return read(Path.of("/proc/" + process.pid() + "/status"))
                .lines()
                .filter(line -> line.startsWith(field))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                .findFirst()
                .orElseThrow(() -> failure("The program has just exited"));
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
