package dev.reeve.builtin.parity;

import static org.awaitility.Awaitility.await;

import dev.reeve.builtin.BuiltinControllers;
import dev.reeve.builtin.lab.Peer;
import dev.reeve.builtin.lab.ReeveProcess;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.awaitility.core.ConditionTimeoutException;

/**
 * Plays some sequences in lockstep on one pair of control planes. They share each wait, and a kill that one of them asks
 * for hits all.
 */
final class Wave implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Integer.getInteger("patience", 120));

    /** Longer than every timer that a step starts, and than kube-controller-manager's batching of Pod events. */
    private static final Duration QUIET = Duration.ofMillis(2500);

    private static final List<String> FLAGS = List.of(
            "--controllers="
                    + BuiltinControllers.select(List.of("*")).stream()
                            .filter(BuiltinControllers.available()::contains)
                            .collect(Collectors.joining(",")),
            "--allocate-node-cidrs=true",
            "--cluster-cidr=10.128.0.0/9",
            "--node-monitor-period=1s",
            "--node-eviction-rate=10",
            "--resource-quota-sync-period=2s",
            "--horizontal-pod-autoscaler-sync-period=1s",
            "--horizontal-pod-autoscaler-cpu-initialization-period=0s",
            "--horizontal-pod-autoscaler-downscale-stabilization=0s");

    /** It sees some changes only on these rounds. */
    private static final List<String> PEER_FLAGS = List.of("--pvclaimbinder-sync-period=1s");

    private final Side peer = new Side((cluster, flags) -> Peer.start(
            cluster, Stream.concat(flags.stream(), PEER_FLAGS.stream()).toList()));
    private final Side reeve = new Side(ReeveProcess::start);
    private final List<Sequence> playing;
    private final Map<Long, String> faults = new TreeMap<>();

    Wave(List<Sequence> sequences) throws Exception {
        playing = new ArrayList<>(sequences);
    }

    /**
     * Returns what went wrong, by seed.
     *
     * @param awaitsCollection whether to sit out the minute for which the Pods of a deleted Node stay
     */
    Map<Long, String> play(boolean awaitsCollection) {
        onBothSides(side -> {
            playing.forEach(sequence -> new Stage(side, sequence.namespace()).open());
            restart(side, "1h");
        });
        for (int turn = 0; turn < Sequence.LENGTH; turn++) {
            play(turn);
        }
        silenceNodes();
        if (awaitsCollection) {
            settle(Sequence.LENGTH, "at the end", Wave::hasNoStrandedPod);
        }
        return faults;
    }

    @Override
    public void close() {
        try (peer) {
            reeve.close();
        }
    }

    private void play(int turn) {
        boolean kills = playing.stream().anyMatch(sequence -> sequence.kill() == turn);
        // Those that ask for the kill come just before it.
        playing.sort(Comparator.comparing(sequence -> sequence.kill() == turn));
        onBothSides(side -> {
            for (Sequence sequence : playing) {
                Step step = sequence.steps().get(turn);
                int nodes = side.mirror().of(sequence.namespace(), Node.class).size();
                side.budgets().before(sequence.namespace(), step.applied(), nodes);
                step.deed().accept(new Stage(side, sequence.namespace()));
            }
            if (kills) {
                restart(side, "1h");
            }
        });
        settle(turn + 1, "after that", _ -> true);
    }

    /** Last, since a short grace period would not suit the steps before.  */
    private void silenceNodes() {
        List<String> alive = Stream.concat(
                        Stream.of("home"),
                        playing.stream().filter(Sequence::keepsNode).map(each -> each.namespace() + "-1"))
                .toList();
        onBothSides(side -> {
            playing.forEach(each -> side.budgets().before(each.namespace(), Optional.empty(), 3));
            side.neighbours().keepAlive(alive);
            restart(side, "12s");
        });
        settle(
                Sequence.LENGTH,
                "once Nodes have gone silent",
                stage -> nodes(stage).stream()
                        .filter(node -> !alive.contains(node.getMetadata().getName()))
                        .allMatch(node -> Summary.line(node).contains("Ready=Unknown")));
    }

    /** Settled is equal on both sides, and unchanged for a while. A sequence that does not get there is out. */
    private void settle(int played, String when, Predicate<Stage> isDue) {
        Map<Sequence, List<String>> last = new HashMap<>();
        Map<Sequence, Long> since = new HashMap<>();
        List<Sequence> unsettled = new ArrayList<>(playing);
        var reminded = new AtomicLong(System.nanoTime());
        try {
            await().atMost(PATIENCE)
                    .pollInterval(Duration.ofMillis(250))
                    .pollInSameThread()
                    .until(() -> {
                        unsettled.clear();
                        for (Sequence each : playing) {
                            List<String> judged = peer.mirror().summary(each.namespace());
                            if (!judged.equals(last.put(each, judged))
                                    || !judged.equals(reeve.mirror().summary(each.namespace()))
                                    || !isDue.test(new Stage(peer, each.namespace()))) {
                                since.put(each, System.nanoTime());
                            }
                            if (System.nanoTime() - since.get(each) < QUIET.toNanos()) {
                                unsettled.add(each);
                            }
                        }
                        if (System.nanoTime() - reminded.get()
                                > QUIET.multipliedBy(2).toNanos()) {
                            unsettled.forEach(each -> new Stage(peer, each.namespace()).remind());
                            reminded.set(System.nanoTime());
                        }
                        return unsettled.isEmpty();
                    });
        } catch (ConditionTimeoutException _) {
            unsettled.forEach(each -> fail(each, played, "The states differ " + when + ":\n" + difference(each)));
        }
        checkBudgets(played);
    }

    /** Kubernetes itself goes outside a budget in places, as in scaling a stuck rollout. There Reeve may too. */
    private void checkBudgets(int played) {
        Map<String, String> breaches = reeve.budgets().breaches();
        breaches.keySet().removeAll(peer.budgets().breaches().keySet());
        breaches.forEach((budget, breach) -> List.copyOf(playing).stream()
                .filter(each -> budget.startsWith(each.namespace() + "/"))
                .forEach(each -> fail(each, played, "Reeve broke a budget, " + budget + ": " + breach)));
    }

    private String difference(Sequence sequence) {
        List<String> judged = peer.mirror().summary(sequence.namespace());
        List<String> found = reeve.mirror().summary(sequence.namespace());
        return Stream.concat(only("kube-controller-manager", judged, found), only("Reeve", found, judged))
                .collect(Collectors.joining("\n"));
    }

    private static Stream<String> only(String side, List<String> own, List<String> other) {
        List<String> rest = new ArrayList<>(own);
        other.forEach(rest::remove);
        return rest.stream().map(line -> "  " + side + ": " + line);
    }

    private void fail(Sequence sequence, int played, String fault) {
        faults.put(sequence.seed(), sequence.story(played) + fault);
        playing.remove(sequence);
    }

    private void onBothSides(Consumer<Side> deed) {
        var onPeer = CompletableFuture.runAsync(() -> deed.accept(peer), Thread::startVirtualThread);
        deed.accept(reeve);
        onPeer.join();
    }

    private static void restart(Side side, String grace) {
        side.restart(Stream.concat(FLAGS.stream(), Stream.of("--node-monitor-grace-period=" + grace))
                .toList());
    }

    private static boolean hasNoStrandedPod(Stage stage) {
        return stage.side().mirror().of(stage.namespace(), Pod.class).stream()
                .map(pod -> pod.getSpec().getNodeName())
                .allMatch(name -> name == null
                        || stage.side().mirror().informer(Node.class).getStore().getByKey(name) != null);
    }

    private static List<Node> nodes(Stage stage) {
        return stage.side().mirror().of(stage.namespace(), Node.class);
    }
}
