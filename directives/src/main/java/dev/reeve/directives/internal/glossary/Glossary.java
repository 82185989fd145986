package dev.reeve.directives.internal.glossary;

import dev.reeve.directives.internal.keys.Keys;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All dictionaries and the built-in entries, with one entry for each key. Of two dictionaries that define a key the
 * older keeps it, so that a new one cannot change rules that are in force. Any dictionary beats a built-in entry.
 */
public final class Glossary {
    private final List<Dictionary> dictionaries;
    private final Map<String, Entry> entries = new TreeMap<>();
    private final Set<String> closedPrefixes = new HashSet<>();

    /** @param prefixes those of the directives, the current one first */
    public Glossary(List<Dictionary> dictionaries, List<String> prefixes) {
        this.dictionaries = dictionaries.stream()
                .sorted(Comparator.comparing(Dictionary::created).thenComparing(Dictionary::name))
                .toList();
        for (Dictionary dictionary : this.dictionaries) {
            dictionary.entries().forEach(entry -> entries.putIfAbsent(entry.key(), entry));
            closedPrefixes.addAll(dictionary.closedPrefixes());
        }
        BuiltIns.entries(prefixes).forEach(entry -> entries.putIfAbsent(entry.key(), entry));
        closedPrefixes.add(BuiltIns.PREFIX);
        closedPrefixes.addAll(prefixes);
    }

    /** The oldest first. */
    public List<Dictionary> dictionaries() {
        return dictionaries;
    }

    public Optional<Dictionary> dictionary(String name) {
        return dictionaries.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** In the order of their keys. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    public Optional<Entry> entry(String key) {
        return Optional.ofNullable(entries.get(key)).or(() -> BuiltIns.ofAnyService(key));
    }

    /** Reeve's own prefixes are among these, though the API server guards only those that a dictionary closes. */
    public boolean isClosed(String prefix) {
        return closedPrefixes.contains(prefix);
    }

    /** The entries that a dictionary has kept, and the built-in ones under the prefixes that it closes. */
    public List<Entry> enforcedBy(Dictionary dictionary) {
        return entries.values().stream()
                .filter(entry -> entry.isBuiltIn()
                        ? dictionary.closedPrefixes().contains(Keys.prefix(entry.key()))
                        : entry.dictionary().equals(dictionary.name()))
                .toList();
    }

    /** The key and those that it replaces. Whoever has set one of them has chosen a value, and gets no default. */
    public List<String> spellings(String key) {
        Stream<String> former = entries.values().stream()
                .filter(entry -> entry.deprecation()
                        .flatMap(Entry.Deprecation::replacedBy)
                        .equals(Optional.of(key)))
                .map(Entry::key);
        return Stream.concat(Stream.of(key), former).toList();
    }

    /** A sentence for each part of the dictionary that is not in force. */
    public List<String> problems(Dictionary dictionary) {
        Stream<String> lost = dictionary.entries().stream()
                .flatMap(entry -> entry(entry.key()).stream())
                .filter(kept -> !kept.dictionary().equals(dictionary.name()))
                .map(kept -> "%s is also in the dictionary %s, which comes first and keeps it; remove it from one."
                        .formatted(kept.key(), kept.dictionary()));
        return Stream.concat(dictionary.problems().stream().map(Dictionary.Problem::toString), lost)
                .toList();
    }
}
