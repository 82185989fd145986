package dev.reeve.aws.internal.rds;

import static dev.reeve.aws.internal.model.Field.Trait.LOCAL;
import static dev.reeve.aws.lab.World.yaml;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds the values that the pure parts of a declaration take, from rows of YAML. */
final class Tables {
    private static final Destination HERE =
            new Destination("aws", "123456789012", "us-west-2", Optional.empty(), Optional.empty());

    private Tables() {}

    /** The members of a YAML object, without its braces. */
    static ObjectNode row(String members) {
        return Json.copy(yaml("{" + (members == null ? "" : members) + "}"));
    }

    /** Annotations are given without their prefix. */
    static Subject subject(AwsKind kind, ObjectNode spec, String annotations) {
        var prefixed = new TreeMap<String, String>();
        Json.textMap(row(annotations)).forEach((key, value) -> prefixed.put("rds.services.k8s.aws/" + key, value));
        return new Subject(kind.fields(), spec, Json.object(), prefixed, HERE, "");
    }

    /** The calls of the first facet, for each of its fields in which the spec differs from the document. */
    static List<Call> write(AwsKind kind, Subject subject, ObjectNode document) {
        Facet facet = kind.facets().getFirst();
        List<Edit.Difference> differences = facet.fields().stream()
                .filter(field -> subject.spec().has(field.name()) && !field.has(LOCAL))
                .filter(field -> !field.matches(subject.get(field.name()), field.in(document)))
                .map(field -> new Edit.Difference(field, field.in(document), subject.get(field.name()), Set.of()))
                .toList();
        return differences.isEmpty() ? List.of() : facet.write().apply(new Edit(subject, document, differences));
    }

    static String text(JsonNode json) {
        return Json.sorted(json).toString();
    }
}
