package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads resources of one kind from AWS: the describe call, then the tags and the facets in use. */
final class Resources {
    private final AwsKind kind;
    private final Aws aws;

    Resources(AwsKind kind, Aws aws) {
        this.kind = kind;
        this.aws = aws;
    }

    /** The subject, with adoption fields wherever it has no value of its own. */
    static Subject pointedAt(Subject subject, ObjectNode adoptionFields) {
        return subject.withSpec(filled(subject.spec(), adoptionFields.path("spec")))
                .withStatus(filled(subject.status(), adoptionFields.path("status")));
    }

    private static ObjectNode filled(JsonNode own, JsonNode fallback) {
        var filled = Json.copy(own);
        for (var entry : fallback.properties()) {
            JsonNode value = own.path(entry.getKey());
            if (entry.getValue().isObject()) {
                filled.set(entry.getKey(), filled(value, entry.getValue()));
            } else if (Json.isNone(value)) {
                filled.set(entry.getKey(), entry.getValue());
            }
        }
        return filled;
    }

    /** @param needed is asked of each facet, given the tags */
    Remote read(Subject subject, BiPredicate<Facet, Map<String, String>> needed) {
        var reader = new Reader(aws, subject.destination());
        return Reader.unless(
                        () -> kind.calls()
                                .describe()
                                .apply(reader, subject)
                                .map(document -> complete(reader, subject, document, needed)),
                        kind.errors().absent().toArray(String[]::new))
                .orElse(Optional.empty())
                .orElseGet(() -> new Remote.Absent(subject));
    }

    private Remote complete(
            Reader reader, Subject sought, ObjectNode described, BiPredicate<Facet, Map<String, String>> needed) {
        ObjectNode document = described.deepCopy();
        var identity = Json.object();
        kind.fields(Field.Trait.IDENTITY)
                .forEach(field -> identity.setAll(Json.object(field.name(), field.in(document))));
        // A resource that was found by its ARN still needs its name for most calls.
        Subject found =
                sought.withSpec(filled(sought.spec(), identity)).withStatus(kind.status(sought.status(), document));
        Map<String, String> tags = kind.tagging()
                .<Map<String, String>>map(tagging -> Pairs.read(tagging.read().tags(reader, found, document)))
                .orElse(Map.of());
        kind.facets().stream()
                .filter(facet -> needed.test(facet, tags))
                .forEach(facet -> document.setAll(facet.read().apply(reader, found)));
        return new Remote.Present(found.withStatus(kind.status(sought.status(), document)), document, tags);
    }
}
