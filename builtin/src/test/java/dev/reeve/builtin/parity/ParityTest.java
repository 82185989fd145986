package dev.reeve.builtin.parity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reeve.builtin.BuiltinControllers;
import dev.reeve.builtin.lab.Peer;
import dev.reeve.builtin.parity.Step.Workload;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays seeded sequences against kube-controller-manager and against Reeve, and compares the states in which each step
 * settles. {@code -Dseeds=FIRST-LAST} chooses them.
 */
class ParityTest {
    private static final int STEPS = 8;

    private static Side peer;
    private static Side reeve;

    @BeforeAll
    static void start() {
        peer = new Side(cluster -> Peer.start(
                cluster,
                List.of(
                        "--controllers=" + String.join(",", BuiltinControllers.available()),
                        "--node-monitor-grace-period=1h",
                        "--node-startup-grace-period=1h")));
        reeve = new Side(cluster -> BuiltinControllers.start(cluster.configFor("controller")));
    }

    @AfterAll
    static void stop() throws Exception {
        try (var _ = peer) {
            reeve.close();
        }
    }

    static LongStream seeds() {
        String[] ends = System.getProperty("seeds", "1-3").split("-", -1);
        return LongStream.rangeClosed(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1]));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @Execution(ExecutionMode.CONCURRENT)
    void settlesAlike(long seed) throws Exception {
        String namespace = "seed-" + seed;
        peer.open(namespace);
        reeve.open(namespace);
        List<Step> steps = Step.sequence(seed, STEPS);
        for (int i = 0; i < steps.size(); i++) {
            Step step = steps.get(i);
            String story = "Seed " + seed + ", after " + steps.subList(0, i + 1);
            try (Budget budget = rollout(step) == null ? null : new Budget(reeve.client(), namespace, rollout(step))) {
                peer.play(namespace, step);
                reeve.play(namespace, step);
                settle(namespace, story);
                assertThat(budget == null ? List.of() : budget.breaches())
                        .as(story)
                        .isEmpty();
            }
        }
    }

    private static Workload rollout(Step step) {
        return switch (step) {
            case Step.Interrupted(Step inner) -> rollout(inner);
            case Step.Edit(Workload edited) when edited.kind().equals("Deployment") && !edited.recreates() -> edited;
            default -> null;
        };
    }

    /** Settled is equal, and unchanged for longer than the second for which kube-controller-manager batches Pod events. */
    private static void settle(String namespace, String story) {
        var last = new AtomicReference<List<String>>(List.of());
        await().atMost(Duration.ofSeconds(Integer.getInteger("patience", 60)))
                .during(Duration.ofMillis(1200))
                .pollInterval(Duration.ofMillis(400))
                .pollInSameThread()
                .untilAsserted(() -> {
                    List<String> judged = Summary.of(peer.client(), namespace);
                    List<String> before = last.getAndSet(judged);
                    assertThat(Summary.of(reeve.client(), namespace))
                            .as(story)
                            .containsExactlyInAnyOrderElementsOf(judged);
                    assertThat(judged).as("%s, at rest", story).isEqualTo(before);
                });
    }
}
