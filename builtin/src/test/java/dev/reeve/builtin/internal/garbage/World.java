package dev.reeve.builtin.internal.garbage;

import dev.reeve.engine.Census;
import dev.reeve.engine.Effect;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outline;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A cache and an API server that may disagree, as they do while a watch lags. */
public record World(List<? extends HasMetadata> cached, List<? extends HasMetadata> stored, List<Gap> gaps, Instant now)
        implements View, Census {
    public static final Kind<?> MAP = Kind.generic("", "v1", "ConfigMap", "configmaps", true);
    public static final Kind<?> POD = Kind.generic("", "v1", "Pod", "pods", true);
    public static final Kind<?> NODE = Kind.generic("", "v1", "Node", "nodes", false);

    @Override
    public <T extends HasMetadata> Optional<T> get(Kind<T> kind, Key key) {
        return list(kind).stream().filter(each -> keyOf(each).equals(key)).findFirst();
    }

    @Override
    public <T extends HasMetadata> Optional<T> fetch(Kind<T> kind, Key key) {
        return get(kind, key);
    }

    @Override
    public <T extends HasMetadata> Optional<T> confirm(Kind<T> kind, Key key) {
        return all(stored, kind).filter(each -> keyOf(each).equals(key)).findFirst();
    }

    @Override
    public Optional<Outline> confirm(Kind<?> kind, Key key, String uid) {
        return confirm(Outline.KIND, Outline.keyOf(kind, key))
                .filter(each -> each.metadata().getUid().equals(uid));
    }

    @Override
    public <T extends HasMetadata> List<T> list(Kind<T> kind) {
        return all(cached, kind).toList();
    }

    @Override
    public <T extends HasMetadata> List<T> find(Index<T> index, String term) {
        return all(cached, index.kind())
                .filter(each -> index.terms().apply(each).contains(term))
                .toList();
    }

    @Override
    public List<Effect> justPerformed() {
        return List.of();
    }

    @Override
    public Census census() {
        return this;
    }

    @Override
    public Optional<Kind<?>> kind(String apiVersion, String name) {
        return Stream.of(MAP, POD, NODE)
                .filter(kind ->
                        kind.apiVersion().equals(apiVersion) && kind.name().equals(name))
                .findFirst();
    }

    @Override
    public List<Gap> gaps(String namespace) {
        return gaps;
    }

    @Override
    public Survey survey(String namespace) {
        return new Survey(all(stored, Outline.KIND).toList(), gaps);
    }

    public static Key keyOf(HasMetadata object) {
        return object instanceof Outline outline ? Outline.keyOf(outline.kind(), Key.of(outline)) : Key.of(object);
    }

    private static <T extends HasMetadata> Stream<T> all(List<? extends HasMetadata> objects, Kind<T> kind) {
        return objects.stream().filter(kind.type()::isInstance).map(kind.type()::cast);
    }
}
