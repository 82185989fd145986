package dev.reeve.builtin.internal.housekeeping;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.ConfigMap;
import java.util.Optional;

/** Publishes the API server's CA in each namespace, where Pods mount it beside their token. */
final class RootCaController implements Controller<RootCaController.Snapshot> {
    record Snapshot(String namespace, String rootCa, Optional<ConfigMap> published) {}

    private final String rootCa;

    RootCaController(String rootCa) {
        this.rootCa = rootCa;
    }

    @Override
    public Wiring wiring() {
        return Wirings.of("root-ca-certificate-publisher-controller", FurnishingPlanner.NAMESPACE);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        var bundle = new Key(key.name(), FurnishingPlanner.BUNDLE_NAME);
        return view.get(FurnishingPlanner.NAMESPACE, key)
                .filter(namespace -> !Owners.isDeleting(namespace))
                .map(_ -> new Snapshot(key.name(), rootCa, view.fetch(FurnishingPlanner.CONFIG_MAP, bundle)));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return FurnishingPlanner.rootCa(snapshot);
    }
}
