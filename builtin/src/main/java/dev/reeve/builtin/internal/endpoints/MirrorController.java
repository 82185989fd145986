package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import java.util.Optional;

/** Mirrors into EndpointSlices, which are all that proxies read, the Endpoints that others keep for a Service. */
final class MirrorController implements Controller<MirrorPlanner.Snapshot> {
    private final int capacity;

    MirrorController(int capacity) {
        this.capacity = capacity;
    }

    @Override
    public Wiring wiring() {
        return Wirings.of("endpointslice-mirroring-controller", EndpointsPlanner.KIND);
    }

    @Override
    public Optional<MirrorPlanner.Snapshot> observe(Key key, View view) {
        return Optional.of(new MirrorPlanner.Snapshot(
                view.get(EndpointsPlanner.KIND, key),
                view.get(Services.KIND, key),
                Slices.find(view, key, MirrorPlanner.MANAGER)));
    }

    @Override
    public Plan plan(MirrorPlanner.Snapshot snapshot) {
        return MirrorPlanner.plan(snapshot, capacity);
    }

    @Override
    public Plan review(MirrorPlanner.Snapshot snapshot, Outcome outcome) {
        return Reviews.warning(SlicePlanner.FAILED, outcome);
    }
}
