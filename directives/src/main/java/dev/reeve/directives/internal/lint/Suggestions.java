package dev.reeve.directives.internal.lint;

import dev.reeve.directives.internal.glossary.Entry;
import dev.reeve.directives.internal.glossary.Glossary;
import dev.reeve.directives.internal.glossary.GroupKind;
import dev.reeve.directives.internal.glossary.KindPattern;
import dev.reeve.directives.internal.glossary.Workload;
import dev.reeve.directives.internal.keys.Keys;
import dev.reeve.internal.text.Nearest;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Finds the known key or kind that an unknown one was meant to be. */
final class Suggestions {
    private final Glossary glossary;
    private final List<String> known;
    private final List<KindPattern> kinds;

    // A cluster has few keys, and each of them many times.
    private final Map<String, Optional<String>> answers = new ConcurrentHashMap<>();

    Suggestions(Glossary glossary) {
        this.glossary = glossary;
        this.known = glossary.entries().stream().map(Entry::key).toList();
        this.kinds = Stream.concat(
                        glossary.entries().stream().flatMap(entry -> entry.kinds().stream()),
                        Workload.ALL.stream().map(workload -> KindPattern.of(workload.kind())))
                .distinct()
                .toList();
    }

    /** Only a kind with the very same letters, since real kinds can be a slip apart, as Role and Rule are. */
    Optional<String> ofKind(GroupKind given) {
        String letters =
                Normalizer.normalize(given.kind(), Normalizer.Form.NFKC).replaceAll("[^A-Za-z0-9]", "");
        return kinds.stream()
                .flatMap(pattern ->
                        pattern.kind().filter(kind -> pattern.matches(new GroupKind(given.group(), kind))).stream())
                .filter(kind -> kind.equalsIgnoreCase(letters) && !kind.equals(given.kind()))
                .findFirst();
    }

    Optional<String> of(String key) {
        return answers.computeIfAbsent(key, this::search);
    }

    /** Under a closed prefix the key is a fault anyway, so a bolder guess does no harm. */
    private Optional<String> search(String key) {
        String name = Keys.name(key);
        String prefix = Keys.prefix(key);
        Optional<String> slip = Nearest.within(name.length() < 4 ? 0 : name.length() < 8 ? 1 : 2, key, known)
                .or(() -> Nearest.within(prefix.length() < 8 ? 1 : 2, key, withName(name)));
        if (slip.isPresent() || !glossary.isClosed(prefix)) {
            return slip;
        }
        List<String> names = known.stream()
                .filter(other -> Keys.prefix(other).equals(prefix))
                .map(Keys::name)
                .toList();
        return Nearest.to(name, names).map(nearest -> prefix + "/" + nearest);
    }

    private List<String> withName(String name) {
        return known.stream()
                .filter(other -> Keys.name(other).equalsIgnoreCase(name))
                .toList();
    }
}
