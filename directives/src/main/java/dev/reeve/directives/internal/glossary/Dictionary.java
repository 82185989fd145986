package dev.reeve.directives.internal.glossary;

import dev.reeve.directives.internal.format.Format;
import dev.reeve.directives.internal.keys.Keys;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One AnnotationDictionary.
 *
 * @param created its creation timestamp, which is empty in a file
 * @param entries one that has a problem still defines its key, but sets no rule
 */
public record Dictionary(
        String name,
        String created,
        boolean denies,
        List<String> closedPrefixes,
        List<Entry> entries,
        List<Problem> problems) {
    public static final Kind<GenericKubernetesResource> KIND =
            Kind.generic("reeve.dev", "v1alpha1", "AnnotationDictionary", "annotationdictionaries", false);

    public Dictionary {
        closedPrefixes = List.copyOf(closedPrefixes);
        entries = List.copyOf(entries);
        problems = List.copyOf(problems);
    }

    /** A field that cannot be used. */
    public record Problem(String path, String message) {
        @Override
        public String toString() {
            return path + " " + message + ".";
        }
    }

    /** The cluster's, without those that are being deleted. There are none without the CRD. */
    public static List<Dictionary> allIn(View view) {
        return view.list(KIND).stream()
                .filter(object -> !object.isMarkedForDeletion())
                .map(object -> read(JsonMapper.shared().valueToTree(object)))
                .toList();
    }

    /** Reads as much as makes sense, and notes the rest as problems. */
    public static Dictionary read(JsonNode object) {
        var reading = new Reading(object.at("/metadata/name").asString(""));
        var spec = new Field(object.path("spec"), "spec");
        reading.attempt(() -> spec.isSet() ? spec.having("mode", "closedPrefixes", "entries") : spec.text());
        Optional<String> mode = spec.get("mode")
                .ifSet()
                .flatMap(field -> reading.attempt(() -> field.text(Set.of("warn", "deny")::contains, "warn or deny")));
        List<String> closed = reading.each(
                spec.get("closedPrefixes"),
                field -> field.text(Keys::isPrefix, "a DNS name in lower case, without the slash"));
        List<Entry> entries = reading.each(spec.get("entries"), reading::entry);
        return new Dictionary(
                reading.name,
                object.at("/metadata/creationTimestamp").asString(""),
                mode.equals(Optional.of("deny")),
                closed,
                entries,
                reading.problems);
    }

    private static final class Reading {
        private final String name;
        private final List<Problem> problems = new ArrayList<>();
        private final Set<String> keys = new HashSet<>();

        Reading(String name) {
            this.name = name;
        }

        <T> Optional<T> attempt(Supplier<T> read) {
            try {
                return Optional.of(read.get());
            } catch (Field.Misfit misfit) {
                problems.add(misfit.problem());
                return Optional.empty();
            }
        }

        <T> List<T> each(Field list, Function<Field, T> read) {
            return attempt(list::items).orElse(List.of()).stream()
                    .flatMap(item -> attempt(() -> read.apply(item)).stream())
                    .toList();
        }

        /** Were a faulty entry dropped, a closed prefix would refuse every use of its key. */
        Entry entry(Field field) {
            String key = EntryReader.key(field.get("key"));
            if (!keys.add(key)) {
                throw field.get("key").misfit("is in this dictionary twice; keep one of them");
            }
            Entry.About about = EntryReader.about(field);
            return attempt(() -> EntryReader.entry(field, name))
                    .orElseGet(() -> Entry.plain(key, name, about, List.of(), Format.TEXT));
        }
    }
}
