package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Area;
import dev.reeve.builtin.internal.common.Flag;
import dev.reeve.engine.Controller;
import java.time.Duration;
import java.util.List;

/** The controllers of this package. */
public final class EndpointControllers {
    /** The API server refuses a larger EndpointSlice. */
    public static final Flag<Integer> PER_SLICE =
            Flag.integer("max-endpoints-per-slice", 100, 1, 1000, "How many endpoints a slice holds.");

    private static final Flag<Integer> PER_SUBSET = Flag.integer(
            "mirroring-max-endpoints-per-subset", 1000, 1, 1000, "How many addresses of a subset are mirrored.");

    public static final Area AREA = new Area(
            List.of("endpoints-controller", "endpointslice-controller", "endpointslice-mirroring-controller"),
            List.of(PER_SLICE, PER_SUBSET),
            setup -> all(setup.get(PER_SLICE), setup.get(PER_SUBSET), LeftoverController.GRACE));

    private EndpointControllers() {}

    static List<Controller<?>> all(
            int maxEndpointsPerSlice, int mirroringMaxEndpointsPerSubset, Duration leftoverGrace) {
        return List.of(
                new EndpointsController(),
                new LeftoverController(leftoverGrace),
                new SliceController(maxEndpointsPerSlice),
                new MirrorController(mirroringMaxEndpointsPerSubset));
    }
}
