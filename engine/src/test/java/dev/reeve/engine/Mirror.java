package dev.reeve.engine;

import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import java.util.Optional;

/** Gives each ConfigMap that has the label "mirror" a twin, and makes it again if it is deleted. */
final class Mirror implements Controller<Mirror.Snapshot> {
    private static final Kind<ConfigMap> CONFIG_MAP = Kind.of(ConfigMap.class);

    record Snapshot(ConfigMap original, Key twin, boolean hasTwin) {}

    @Override
    public Wiring wiring() {
        return Wiring.of("mirror", CONFIG_MAP);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        var twin = new Key(key.namespace(), key.name() + "-twin");
        return view.get(CONFIG_MAP, key)
                .filter(original -> original.getMetadata().getLabels().containsKey("mirror"))
                .map(original ->
                        new Snapshot(original, twin, view.get(CONFIG_MAP, twin).isPresent()));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        if (snapshot.hasTwin()) {
            return Plan.done();
        }
        ConfigMap twin = new ConfigMapBuilder()
                .withNewMetadata()
                .withNamespace(snapshot.twin().namespace())
                .withName(snapshot.twin().name())
                .endMetadata()
                .withData(snapshot.original().getData())
                .build();
        return Plan.of(new Next.Done(), new Action.Create(CONFIG_MAP, twin, "make the missing twin"))
                .withNotice(Notice.normal("Mirrored", "Made " + snapshot.twin()));
    }
}
