package dev.reeve.builtin.internal.common;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Values as the API server stores them. Any other form would look like a change on every pass. */
public final class Stored {
    private Stored() {}

    public static String time(Instant time) {
        return time.truncatedTo(ChronoUnit.SECONDS).toString();
    }

    /** For a counter that is left out unless it is positive. */
    public static @Nullable Integer count(int count) {
        return count > 0 ? count : null;
    }
}
