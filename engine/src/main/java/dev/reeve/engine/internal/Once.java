package dev.reeve.engine.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first caller works out while the others wait. A failure is not kept. */
final class Once<T> {
    private final Supplier<T> source;
    private @Nullable T value;

    Once(Supplier<T> source) {
        this.source = source;
    }

    synchronized T get() {
        if (value == null) {
            value = source.get();
        }
        return value;
    }
}
