package dev.reeve.bench;

import java.io.IOException;
import java.util.List;

/**
 * What two shards of settled Queues hold, beside one manager of them all. They run the AWS controllers alone, so that
 * the Queues are all that there is to divide.
 */
final class Shards {
    private static final String CONTROLLERS = "--controllers=aws";

    /** In MiB. The resident size also has the code that checking Queues loads and compiles, which no shard is spared. */
    private record Size(double resident, double heap) {
        void noteAbove(Size empty, String name, Figures figures) {
            figures.note("Shards: %s, resident above empty (MiB)".formatted(name), resident - empty.resident);
            figures.note("Shards: %s, live heap above empty (MiB)".formatted(name), heap - empty.heap);
        }
    }

    private Shards() {}

    static void measure(Lab lab, int queues, Figures figures) throws IOException, InterruptedException {
        Size empty = size(lab, "no-objects", 0, CONTROLLERS, "--watch-namespace=default");
        figures.note("Shards: empty manager, resident (MiB)", empty.resident());
        size(lab, "unsharded", queues, CONTROLLERS).noteAbove(empty, "unsharded", figures);
        for (String way : List.of("namespace", "label")) {
            for (int index = 0; index < Workload.SHARDS.size(); index++) {
                String shard = Workload.SHARDS.get(index);
                String scope = (way.equals("label") ? "--watch-selectors=shard=" : "--watch-namespace=") + shard;
                int share = Math.ceilDiv(queues - index, Workload.SHARDS.size());
                size(lab, shard + "-by-" + way, share, CONTROLLERS, scope)
                        .noteAbove(empty, shard + " by " + way, figures);
            }
        }
    }

    /** Once the manager has checked each of its Queues. */
    private static Size size(Lab lab, String role, int queues, String... flags)
            throws IOException, InterruptedException {
        try (Manager manager = lab.manager(role, flags)) {
            manager.awaitRest(queues, 0);
            return new Size(manager.program().residentMib(), manager.program().liveHeapMib());
        }
    }
}
