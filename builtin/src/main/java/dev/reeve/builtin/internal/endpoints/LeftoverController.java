package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * Deletes the leftover Endpoints that {@link EndpointsController} misses. Its keys are Endpoints, because a Service is no
 * key once it is gone: not for the next manager, and not when Endpoints whose create went unanswered turn up later.
 */
final class LeftoverController implements Controller<EndpointsPlanner.Leftover> {
    /** A restore may bring Endpoints before their Service. */
    static final Duration GRACE = Duration.ofMinutes(1);

    private final Duration grace;

    LeftoverController(Duration grace) {
        this.grace = grace;
    }

    @Override
    public Wiring wiring() {
        return Wirings.of("endpoints-controller/leftovers", EndpointsPlanner.KIND);
    }

    @Override
    public boolean concerns(HasMetadata object) {
        return EndpointsPlanner.isManaged(object);
    }

    @Override
    public Optional<EndpointsPlanner.Leftover> observe(Key key, View view) {
        return view.get(EndpointsPlanner.KIND, key)
                .filter(EndpointsPlanner::isManaged)
                .filter(_ -> view.get(Services.KIND, key).isEmpty())
                .map(stored -> new EndpointsPlanner.Leftover(
                        stored,
                        Duration.between(
                                view.now(),
                                Instant.parse(stored.getMetadata().getCreationTimestamp())
                                        .plus(grace))))
                .filter(leftover -> leftover.graceLeft().isPositive()
                        || view.confirm(Services.KIND, key).isEmpty());
    }

    @Override
    public Plan plan(EndpointsPlanner.Leftover leftover) {
        return EndpointsPlanner.plan(leftover);
    }
}
