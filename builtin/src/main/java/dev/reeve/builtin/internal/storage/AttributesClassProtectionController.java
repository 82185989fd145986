package dev.reeve.builtin.internal.storage;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.ProtectionPlanner;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.builtin.internal.storage.facts.Claims;
import dev.reeve.builtin.internal.storage.facts.Volumes;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.PersistentVolume;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.storage.VolumeAttributesClass;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps a VolumeAttributesClass from going while a volume or a claim names it. */
final class AttributesClassProtectionController
        implements Controller<ProtectionPlanner.Snapshot<VolumeAttributesClass>> {
    static final String NAME = "volumeattributesclass-protection-controller";

    private static final Kind<VolumeAttributesClass> CLASS = Kind.of(VolumeAttributesClass.class);

    private static final Index<PersistentVolume> VOLUMES = new Index<>(
            Volumes.KIND,
            "attributes-class",
            volume -> Stream.ofNullable(volume.getSpec().getVolumeAttributesClassName())
                    .toList());

    private static final Index<PersistentVolumeClaim> CLAIMS =
            new Index<>(Claims.KIND, "attributes-class", Claims::attributesClasses);

    @Override
    public Wiring wiring() {
        return Wirings.of(NAME, CLASS);
    }

    @Override
    public Optional<ProtectionPlanner.Snapshot<VolumeAttributesClass>> observe(Key key, View view) {
        return view.get(CLASS, key)
                .map(attributes -> new ProtectionPlanner.Snapshot<>(
                        CLASS,
                        attributes,
                        "kubernetes.io/vac-protection",
                        Owners.isDeleting(attributes)
                                && !(view.find(VOLUMES, key.name()).isEmpty()
                                        && view.find(CLAIMS, key.name()).isEmpty())));
    }

    @Override
    public Plan plan(ProtectionPlanner.Snapshot<VolumeAttributesClass> snapshot) {
        return ProtectionPlanner.plan(snapshot);
    }
}
