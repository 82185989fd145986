package dev.reeve.builtin.internal.deployment;

import dev.reeve.builtin.internal.TableView;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One namespace in memory, so that a test decides the order of all steps. Names are unique across kinds. */
final class World implements TableView {
    static final Instant NOW = Instant.parse("2030-01-01T12:00:00Z");

    private final Map<String, HasMetadata> objects = new TreeMap<>();
    private int serial;

    void put(HasMetadata object) {
        objects.put(object.getMetadata().getName(), object);
    }

    <S> Plan plan(Controller<S> controller, HasMetadata object) {
        return controller.plan(controller.observe(Key.of(object), this).orElseThrow());
    }

    void apply(Action action) {
        switch (action) {
            case Action.Create create -> {
                HasMetadata object =
                        Trees.model(Trees.of(create.object()), create.kind().type());
                var metadata = object.getMetadata();
                metadata.setUid("uid-" + ++serial);
                metadata.setName(metadata.getName() == null ? metadata.getGenerateName() + serial : metadata.getName());
                metadata.setCreationTimestamp(NOW.minusSeconds(100_000 - serial).toString());
                metadata.setGeneration(1L);
                put(object);
            }
            case Action.Patch patch -> patch(patch.target().key().name(), patch.patch());
            case Action.PatchPart patch -> patch(patch.target().key().name(), patch.patch());
            case Action.Delete delete -> objects.remove(delete.target().key().name());
            default -> throw new AssertionError(action);
        }
    }

    void patch(String name, JsonNode patch) {
        HasMetadata before = objects.get(name);
        HasMetadata after = Trees.model(merge(Trees.of(before), patch), before.getClass());
        after.getMetadata().setGeneration(before.getMetadata().getGeneration() + (patch.has("spec") ? 1 : 0));
        put(after);
    }

    private static JsonNode merge(JsonNode target, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        ObjectNode merged = target instanceof ObjectNode object ? object : Trees.object();
        patch.forEachEntry((name, value) -> merged.set(name, merge(merged.path(name), value)));
        return merged.removeNulls();
    }

    @Override
    public Instant now() {
        return NOW;
    }

    @Override
    public <T extends HasMetadata> Optional<T> get(Kind<T> kind, Key key) {
        return Optional.ofNullable(objects.get(key.name())).map(kind.type()::cast);
    }

    @Override
    public <T extends HasMetadata> List<T> list(Kind<T> kind) {
        return objects.values().stream()
                .filter(kind.type()::isInstance)
                .map(kind.type()::cast)
                .toList();
    }
}
