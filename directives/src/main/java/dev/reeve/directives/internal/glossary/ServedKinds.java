package dev.reeve.directives.internal.glossary;

import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import dev.reeve.internal.api.ApiNames;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The kinds whose objects a cluster stores, each once, in the best version that has it. Events are left out.
 *
 * @param gaps a sentence for each API version that did not answer
 */
public record ServedKinds(List<Kind<?>> kinds, List<String> gaps) {
    private static final int REQUESTS_AT_ONCE = 8;

    public ServedKinds {
        kinds = List.copyOf(kinds);
        gaps = List.copyOf(gaps);
    }

    public static ServedKinds of(View view) {
        // The server puts a group's preferred version first.
        Stream<String> versions = view.query("/apis").stream()
                .flatMap(list -> list.path("groups").valueStream())
                .flatMap(group -> group.path("versions").valueStream())
                .map(version -> version.path("groupVersion").asString(""));
        List<ServedKinds> parts = Stream.concat(Stream.of("v1"), versions)
                .gather(Gatherers.mapConcurrent(REQUESTS_AT_ONCE, version -> attempt(view, version)))
                .toList();
        Set<GroupKind> seen =
                new HashSet<>(Set.of(new GroupKind("", "Event"), new GroupKind("events.k8s.io", "Event")));
        return new ServedKinds(
                parts.stream()
                        .flatMap(part -> part.kinds().stream())
                        .filter(kind -> seen.add(GroupKind.of(kind)))
                        .toList(),
                parts.stream().flatMap(part -> part.gaps().stream()).toList());
    }

    /** The kinds of one API version; none if it is not served. */
    public static List<Kind<?>> in(View view, String apiVersion) {
        return view.query((apiVersion.contains("/") ? "/apis/" : "/api/") + apiVersion).stream()
                .flatMap(list -> list.path("resources").valueStream())
                .filter(ServedKinds::isStored)
                .<Kind<?>>map(resource -> Kind.generic(
                        ApiNames.group(apiVersion),
                        ApiNames.version(apiVersion),
                        resource.path("kind").asString(""),
                        resource.path("name").asString(""),
                        resource.path("namespaced").asBoolean(false)))
                .toList();
    }

    private static ServedKinds attempt(View view, String apiVersion) {
        try {
            return new ServedKinds(in(view, apiVersion), List.of());
        } catch (RuntimeException e) {
            // One broken APIService is common, and must not hide the other groups.
            return new ServedKinds(List.of(), List.of(apiVersion + ": " + e.getMessage()));
        }
    }

    /** What cannot be patched, such as metrics, has no annotations that anybody set. */
    private static boolean isStored(JsonNode resource) {
        return resource.path("verbs")
                .valueStream()
                .map(JsonNode::asString)
                .toList()
                .containsAll(List.of("list", "watch", "patch"));
    }
}
