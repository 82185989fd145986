package dev.reeve.aws.internal;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;

/** Runs a command's many slow reads side by side, on virtual threads. */
public final class Parallel {
    /** Enough to hide AWS's latency. Its rate limits, not this number, then set the pace. */
    private static final int WIDTH = 64;

    private Parallel() {}

    /** The results in the order of the items. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
        return items.stream().gather(Gatherers.mapConcurrent(WIDTH, work)).toList();
    }

    public static <T> void each(List<T> items, Consumer<T> work) {
        var _ = map(items, item -> {
            work.accept(item);
            return item;
        });
    }
}
