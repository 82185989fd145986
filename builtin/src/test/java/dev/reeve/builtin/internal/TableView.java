package dev.reeve.builtin.internal;

import dev.reeve.engine.Effect;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.List;
import java.util.Optional;

/** A view for tables, in which the server and the cache agree and no effect has been performed. */
public interface TableView extends View {
    @Override
    default <T extends HasMetadata> Optional<T> fetch(Kind<T> kind, Key key) {
        return get(kind, key);
    }

    @Override
    default <T extends HasMetadata> Optional<T> confirm(Kind<T> kind, Key key) {
        return get(kind, key);
    }

    @Override
    default <T extends HasMetadata> List<T> find(Index<T> index, String term) {
        return list(index.kind()).stream()
                .filter(each -> index.terms().apply(each).contains(term))
                .toList();
    }

    @Override
    default List<Effect> justPerformed() {
        return List.of();
    }
}
