package dev.reeve.engine.internal;

import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The indexes of one {@link Store}, which guards them with its lock. */
final class Indexes<T extends HasMetadata> {
    private static final Logger log = LoggerFactory.getLogger(Indexes.class);

    private final Map<String, Index<T>> indexes = new HashMap<>();
    private final Map<Topic.Term, Set<Key>> filed = new HashMap<>();

    /** @param all builds the index, if this is its first use */
    Set<Key> find(Index<T> index, String term, Collection<Version<T>> all) {
        if (indexes.putIfAbsent(index.name(), index) == null) {
            all.forEach(version -> terms(index, version).forEach(each -> file(each, version.key())));
        }
        return filed.getOrDefault(new Topic.Term(index.name(), term), Set.of());
    }

    /** Returns the terms under which the object was or now is found. */
    Set<Topic.Term> refile(Key key, @Nullable Version<T> before, @Nullable Version<T> after) {
        Set<Topic.Term> touched = new HashSet<>();
        for (Index<T> index : indexes.values()) {
            for (Topic.Term term : terms(index, before)) {
                touched.add(term);
                filed.computeIfPresent(term, (_, keys) -> keys.remove(key) && keys.isEmpty() ? null : keys);
            }
            for (Topic.Term term : terms(index, after)) {
                touched.add(term);
                file(term, key);
            }
        }
        return touched;
    }

    private void file(Topic.Term term, Key key) {
        filed.computeIfAbsent(term, _ -> new HashSet<>()).add(key);
    }

    private List<Topic.Term> terms(Index<T> index, @Nullable Version<T> version) {
        if (version == null) {
            return List.of();
        }
        try {
            return index.terms().apply(version.object()).stream()
                    .map(term -> new Topic.Term(index.name(), term))
                    .toList();
        } catch (RuntimeException e) {
            log.warn("{} {} is left out of the index {}: {}", index.kind(), version.key(), index.name(), e.toString());
            return List.of();
        }
    }
}
