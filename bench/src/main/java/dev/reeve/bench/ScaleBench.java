package dev.reeve.bench;

import dev.reeve.sandbox.Write;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** One manager over many Queues and as many Pods. The phases of a size follow each other in one cluster. */
final class ScaleBench {
    private static final String CONTROLLERS = "--controllers=aws,builtin";
    private static final List<String> PHASES = List.of("restart", "resync", "shards");
    private static final int PODS_PER_NODE = 1000;
    private static final int LOADERS = 8;
    private static final int EDITS = 250;

    /** With fewer, the 99th percentile would be just the worst sample or two. */
    private static final int LEAST_SAMPLES = 200;

    private final Lab lab;
    private final int size;
    private final int deployments;
    private final Edits edits;
    private final Figures figures = new Figures();

    private ScaleBench(Lab lab, int size) {
        this.lab = lab;
        this.size = size;
        deployments = size / Workload.REPLICAS;
        edits = new Edits(lab, size);
    }

    static Table run(Settings settings) throws IOException, InterruptedException {
        List<Integer> sizes = settings.numbers("SIZE", "1000,10000", Workload.REPLICAS);
        List<String> phases = settings.words("PHASES", String.join(",", PHASES));
        if (!phases.stream().allMatch(phase -> phase.equals("load") || PHASES.contains(phase))) {
            throw new BenchException("PHASES takes any of %s, or load for none of them.".formatted(PHASES));
        }
        Duration delay = Duration.ofMillis(settings.number("DELAY_MS", 0, 0));
        Duration idle = Duration.ofSeconds(settings.number("IDLE_SECONDS", 30, 1));
        var table = new Table("Queues and as many Pods, %d ms for each AWS call".formatted(delay.toMillis()));
        var results = new ArrayList<Figures>();
        for (int size : sizes) {
            System.err.println(size + " Queues and Pods");
            try (Lab lab = Lab.start(settings, "scale-" + size, delay)) {
                results.add(new ScaleBench(lab, size).measure(phases, idle));
            }
            table.with(Figures.format(size), results.getLast());
        }
        return sizes.size() == 1
                ? table
                : table.with("Growth", results.getLast().over(results.getFirst()));
    }

    private Figures measure(List<String> phases, Duration idle) throws IOException, InterruptedException {
        lab.installCrds();
        new Workload(lab.api()).createNamespaces();
        int loadWrites = load();
        if (phases.contains("restart")) {
            restart(loadWrites, idle);
        }
        if (phases.contains("resync")) {
            resync();
        }
        if (phases.contains("shards")) {
            Shards.measure(lab, size, figures);
        }
        return figures;
    }

    /** Returns the number of its writes. */
    private int load() throws IOException, InterruptedException {
        var workload = new Workload(lab.api());
        int nodes = Math.ceilDiv(size, PODS_PER_NODE);
        lab.startNodes(nodes);
        try (Manager manager = lab.manager("load", CONTROLLERS);
                var rollouts = new Rollouts(lab.api())) {
            Program program = manager.program();
            program.await("the default service account", Manager.SCRAPE_INTERVAL, workload::hasServiceAccount);
            manager.awaitRest(0, 0);
            figures.note("Empty: resident (MiB)", program.residentMib());
            var neighbours = new Neighbours();
            var time = new Stopwatch();
            Parallel.map(size, LOADERS, Duration.ZERO, number -> {
                workload.createQueue(number);
                if (number % Workload.REPLICAS == Workload.REPLICAS - 1) {
                    workload.createDeployment(number / Workload.REPLICAS, nodes);
                }
                return number;
            });
            program.await("queues in AWS", Duration.ofMillis(100), size, lab.aws()::queues);
            rollouts.await(program, deployments, 1);
            manager.awaitRest(size, deployments);
            program.await("Queues to be Ready", Manager.SCRAPE_INTERVAL, size, workload::readyQueues);
            figures.note("Load: time (s)", time.seconds());
            noteCosts("Load", program);
            neighbours.note("Load", figures);
        }
        List<Write> writes = lab.writes();
        figures.note("Load: API writes, without Events", Lab.withoutEvents(writes));
        figures.note("Load: AWS calls", lab.aws().calls());
        return writes.size();
    }

    private void restart(int earlierWrites, Duration idle) throws IOException, InterruptedException {
        long calls = lab.aws().calls();
        long awsWrites = lab.aws().writes();
        try (Manager manager = lab.manager("restart", CONTROLLERS)) {
            Program program = manager.program();
            figures.note("Restart: time to /readyz (s)", program.secondsSinceStart());
            manager.awaitRest(size, deployments);
            figures.note("Restart: time to check all (s)", program.secondsSinceStart());
            noteCosts("Restart", program);

            double cpu = program.cpuSeconds();
            var time = new Stopwatch();
            Thread.sleep(idle);
            figures.note("Idle: CPU (% of a core)", 100 * (program.cpuSeconds() - cpu) / time.seconds());
            figures.note("Idle: resident (MiB)", program.residentMib());

            // Counted after the idle time, so that a write that was put off is among them.
            List<Write> writes = lab.writes().stream().skip(earlierWrites).toList();
            writes.stream().limit(5).forEach(write -> System.err.println("  The restart made " + write));
            figures.note("Restart: API writes, with Events", writes.size());
            figures.note("Restart: AWS writes", lab.aws().writes() - awsWrites);
            figures.note("Restart: AWS calls", lab.aws().calls() - calls);

            noteLatency("Lone edit", edits.round(program, 40, Duration.ofMillis(250)));
            manager.awaitRest(size, deployments);
        }
    }

    /** With a period of a second, each resync begins before the last has ended. */
    private void resync() throws IOException, InterruptedException {
        var backlog = new Backlog(EDITS);
        try (Manager manager = lab.manager("resync", CONTROLLERS, "--reconcile-default-resync-seconds=1");
                var scraper = Executors.newSingleThreadScheduledExecutor()) {
            Program program = manager.program();
            program.await("the built-in controllers' first passes", Manager.SCRAPE_INTERVAL, deployments, () -> {
                Metrics now = manager.metrics();
                return now.seen("Deployment") - now.workBesideQueues();
            });
            Runnable scrape =
                    () -> backlog.add(System.nanoTime(), manager.metrics().waitingQueues());
            scrape.run();
            long interval = Manager.SCRAPE_INTERVAL.toMillis();
            var _ = scraper.scheduleWithFixedDelay(scrape, interval, interval, TimeUnit.MILLISECONDS);
            List<Edits.Sample> all = edits.round(program, EDITS, Duration.ofMillis(100));
            CompletableFuture.runAsync(scrape, scraper).join();

            List<Edits.Sample> counted = all.stream()
                    .filter(sample -> backlog.stoodAt(sample.answered()))
                    .toList();
            figures.note("Edit in a resync: samples", counted.size());
            if (counted.size() >= LEAST_SAMPLES) {
                noteLatency("Edit in a resync", counted);
            } else {
                System.err.println("  Too few edits met a resync for a percentile; raise SIZE or DELAY_MS.");
            }
            figures.note("Resync: peak (MiB)", program.peakMib());
        }
    }

    private void noteCosts(String phase, Program program) {
        figures.note(phase + ": CPU (s)", program.cpuSeconds());
        figures.note(phase + ": resident (MiB)", program.residentMib());
        figures.note(phase + ": peak (MiB)", program.peakMib());
    }

    private void noteLatency(String what, List<Edits.Sample> samples) {
        List<Double> millis = samples.stream().map(Edits.Sample::millis).toList();
        figures.note(what + ": median (ms)", Figures.percentile(millis, 50));
        if (samples.size() >= LEAST_SAMPLES) {
            figures.note(what + ": p99 (ms)", Figures.percentile(millis, 99));
        }
        figures.note(what + ": worst (ms)", Figures.percentile(millis, 100));
    }
}
