package dev.reeve.builtin.parity;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One thing that a user, or fate, does to a cluster. */
sealed interface Step {
    /**
     * A workload, all of whose fields are given, so that creating, scaling and editing are all an apply.
     *
     * @param variant chooses among its kind's strategies
     */
    record Workload(String kind, String name, int replicas, String image, int variant) {
        int surge() {
            return variant % 3;
        }

        int unavailable() {
            return surge() == 0 ? 1 + variant / 3 % 2 : variant / 3 % 2;
        }

        boolean recreates() {
            return variant == 6;
        }
    }

    record Create(Workload workload) implements Step {}

    record Scale(Workload workload) implements Step {}

    record Edit(Workload workload) implements Step {}

    record Delete(Workload workload, String propagation) implements Step {}

    record FailPod(Workload workload) implements Step {}

    record AddNode(int number) implements Step {}

    record DeleteNode(int number) implements Step {}

    /** The manager is stopped just after the step has been made, while it is at work on it. */
    record Interrupted(Step step) implements Step {}

    static List<Step> sequence(long seed, int length) {
        var random = new Random(seed * 7919);
        var live = new LinkedHashMap<String, Workload>();
        var nodes = new ArrayList<>(List.of(1, 2));
        var steps = new ArrayList<Step>(List.of(new AddNode(1), new AddNode(2)));
        for (int i = 0; i < length; i++) {
            Step step = next(random, live, nodes, i);
            steps.add(random.nextInt(20) == 0 ? new Interrupted(step) : step);
        }
        return steps;
    }

    private static Step next(Random random, Map<String, Workload> live, List<Integer> nodes, int turn) {
        int roll = random.nextInt(12);
        if (live.isEmpty() || roll == 0) {
            String kind =
                    pick(random, List.of("Deployment", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job"));
            var created = new Workload(
                    kind,
                    "w" + turn,
                    1 + random.nextInt(5),
                    kind.equals("Job") ? pick(random, List.of("succeed", "fail")) : "ready:0",
                    random.nextInt(7));
            if (!kind.equals("Job")) {
                live.put(created.name(), created);
            }
            return new Create(created);
        }
        Workload old = pick(random, List.copyOf(live.values()));
        if (roll < 5) {
            var edited = new Workload(
                    old.kind(),
                    old.name(),
                    old.replicas(),
                    pick(random, List.of("ready:0", "ready:1", "ready:2", "unready:0")),
                    old.variant());
            live.put(old.name(), edited);
            return new Edit(edited);
        }
        if (roll < 8) {
            var scaled = new Workload(old.kind(), old.name(), random.nextInt(7), old.image(), old.variant());
            live.put(old.name(), scaled);
            return new Scale(scaled);
        }
        if (roll == 8) {
            live.remove(old.name());
            return new Delete(old, pick(random, List.of("Background", "Foreground", "Orphan")));
        }
        if (roll == 9) {
            return new FailPod(old);
        }
        if (roll == 10 && !nodes.isEmpty()) {
            return new DeleteNode(nodes.removeLast());
        }
        nodes.add(turn + 3);
        return new AddNode(nodes.getLast());
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
