package dev.reeve.builtin.internal.endpoints;

import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Action;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.EndpointAddress;
import io.fabric8.kubernetes.api.model.Service;
import java.time.Duration;
import java.util.Optional;

/** Keeps the Endpoints object of each Service that has a selector. */
final class EndpointsController implements Controller<EndpointsPlanner.Snapshot> {
    @Override
    public Wiring wiring() {
        return Wirings.of("endpoints-controller", Services.KIND);
    }

    @Override
    public Optional<EndpointsPlanner.Snapshot> observe(Key key, View view) {
        Optional<Service> service = view.get(Services.KIND, key);
        if (service.isEmpty()) {
            return view.get(EndpointsPlanner.KIND, key)
                    .map(stored -> new EndpointsPlanner.Leftover(stored, Duration.ZERO));
        }
        return service.filter(Services::selectsPods)
                .map(each -> new EndpointsPlanner.Selection(
                        each, Services.pods(each, view), view.get(EndpointsPlanner.KIND, key)));
    }

    @Override
    public Duration patience(EndpointsPlanner.Snapshot snapshot) {
        if (snapshot instanceof EndpointsPlanner.Selection selection
                && selection.stored().isPresent()) {
            return Urgency.patience(
                    selection.pods(),
                    selection.stored().get().getSubsets().stream()
                            .flatMap(subset -> subset.getAddresses().stream())
                            .map(EndpointAddress::getTargetRef));
        }
        return Duration.ZERO;
    }

    @Override
    public Plan plan(EndpointsPlanner.Snapshot snapshot) {
        return EndpointsPlanner.plan(snapshot);
    }

    @Override
    public Plan review(EndpointsPlanner.Snapshot snapshot, Outcome outcome) {
        boolean isCreate = outcome.plan().actions().getFirst() instanceof Action.Create;
        return Reviews.warning(isCreate ? "FailedToCreateEndpoint" : "FailedToUpdateEndpoint", outcome);
    }
}
