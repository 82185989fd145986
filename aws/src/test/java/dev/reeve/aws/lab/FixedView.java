package dev.reeve.aws.lab;

import dev.reeve.engine.Effect;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Hands a table's objects to code that only reads. */
public record FixedView(List<HasMetadata> objects) implements View {
    @Override
    public Instant now() {
        return Instant.EPOCH;
    }

    @Override
    public <T extends HasMetadata> Optional<T> get(Kind<T> kind, Key key) {
        return list(kind).stream().filter(object -> Key.of(object).equals(key)).findFirst();
    }

    @Override
    public <T extends HasMetadata> Optional<T> fetch(Kind<T> kind, Key key) {
        return get(kind, key);
    }

    @Override
    public <T extends HasMetadata> Optional<T> confirm(Kind<T> kind, Key key) {
        return get(kind, key);
    }

    @Override
    public <T extends HasMetadata> List<T> list(Kind<T> kind) {
        return objects.stream()
                .filter(object -> object.getKind().equals(kind.name()))
                .map(kind.type()::cast)
                .toList();
    }

    @Override
    public <T extends HasMetadata> List<T> find(Index<T> index, String term) {
        return list(index.kind()).stream()
                .filter(object -> index.terms().apply(object).contains(term))
                .toList();
    }

    @Override
    public List<Effect> justPerformed() {
        return List.of();
    }
}
