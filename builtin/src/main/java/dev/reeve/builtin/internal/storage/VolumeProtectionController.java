package dev.reeve.builtin.internal.storage;

import dev.reeve.builtin.internal.common.ProtectionPlanner;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.builtin.internal.storage.facts.Volumes;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.PersistentVolume;
import java.util.Optional;

/** Keeps a PersistentVolume from going while it is bound. */
final class VolumeProtectionController implements Controller<ProtectionPlanner.Snapshot<PersistentVolume>> {
    static final String NAME = "persistentvolume-protection-controller";

    @Override
    public Wiring wiring() {
        return Wirings.of(NAME, Volumes.KIND);
    }

    @Override
    public Optional<ProtectionPlanner.Snapshot<PersistentVolume>> observe(Key key, View view) {
        return view.get(Volumes.KIND, key)
                .map(volume -> new ProtectionPlanner.Snapshot<>(
                        Volumes.KIND,
                        volume,
                        "kubernetes.io/pv-protection",
                        Volumes.phase(volume).equals("Bound")));
    }

    @Override
    public Plan plan(ProtectionPlanner.Snapshot<PersistentVolume> snapshot) {
        return ProtectionPlanner.plan(snapshot);
    }
}
