package dev.reeve.builtin.internal.endpoints;

import dev.reeve.engine.Controller;
import java.util.List;

/** The controllers of this package. */
public final class EndpointControllers {
    /** The API server refuses a larger EndpointSlice. */
    private static final int LARGEST_SLICE = 1000;

    private EndpointControllers() {}

    /** Throws {@link IllegalArgumentException}, with a sentence for the user, if a limit is out of range. */
    public static List<Controller<?>> all(int maxEndpointsPerSlice, int mirroringMaxEndpointsPerSubset) {
        return List.of(
                new EndpointsController(),
                new SliceController(checked("--max-endpoints-per-slice", maxEndpointsPerSlice)),
                new MirrorController(checked("--mirroring-max-endpoints-per-subset", mirroringMaxEndpointsPerSubset)));
    }

    private static int checked(String flag, int size) {
        if (size < 1 || size > LARGEST_SLICE) {
            throw new IllegalArgumentException(flag + " is " + size + "; give a number from 1 to " + LARGEST_SLICE);
        }
        return size;
    }
}
