package dev.reeve.directives.internal.preview;

import dev.reeve.directives.internal.glossary.Dictionary;
import dev.reeve.directives.internal.keys.Kinds;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manifest;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A manifest of a kind that the directives act on or read. */
record Document(Subject subject, Manifest manifest) {
    static final Kind<Namespace> NAMESPACE = Kind.of(Namespace.class);

    private static final List<Kind<?>> INPUTS =
            List.of(NAMESPACE, Kinds.CONFIG_MAP, Kinds.SECRET, Kinds.HOSTED_ZONE, Dictionary.KIND);

    /** @param namespace for a manifest without one */
    static Optional<Document> of(Manifest manifest, String namespace) {
        JsonNode content = manifest.content();
        String name = content.at("/metadata/name").asString("");
        return Stream.of(Kinds.WORKLOADS, Kinds.ADDRESSED, INPUTS)
                .flatMap(List::stream)
                .filter(kind -> !name.isEmpty()
                        && kind.name().equals(content.path("kind").asString(""))
                        && kind.apiVersion().equals(content.path("apiVersion").asString("")))
                .findAny()
                .map(kind -> new Document(new Subject(kind, manifest.key(kind, namespace)), manifest));
    }

    Kind<?> kind() {
        return subject.kind();
    }

    Key key() {
        return subject.key();
    }

    boolean isInput() {
        return INPUTS.contains(kind());
    }

    /** Those of the object and of its Pod template. */
    Stream<String> annotationKeys() {
        return Stream.of("/metadata/annotations", "/spec/template/metadata/annotations")
                .flatMap(path -> manifest.content().at(path).propertyNames().stream());
    }
}
