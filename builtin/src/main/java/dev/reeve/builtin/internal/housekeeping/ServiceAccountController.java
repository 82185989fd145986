package dev.reeve.builtin.internal.housekeeping;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import java.util.Optional;

/** Gives each namespace the ServiceAccount that its Pods run as unless they name another. */
final class ServiceAccountController implements Controller<ServiceAccountController.Snapshot> {
    record Snapshot(String namespace, boolean hasAccount) {}

    @Override
    public Wiring wiring() {
        return Wirings.of("serviceaccount-controller", FurnishingPlanner.NAMESPACE);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        var account = new Key(key.name(), FurnishingPlanner.ACCOUNT_NAME);
        return view.get(FurnishingPlanner.NAMESPACE, key)
                .filter(namespace -> !Owners.isDeleting(namespace))
                .map(_ -> new Snapshot(
                        key.name(), view.get(FurnishingPlanner.ACCOUNT, account).isPresent()));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return FurnishingPlanner.account(snapshot);
    }
}
