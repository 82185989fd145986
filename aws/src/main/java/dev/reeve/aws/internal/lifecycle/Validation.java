package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The checks on a spec that the CRD's schema cannot make. */
final class Validation {
    private Validation() {}

    /** The spec to work from, once it has passed the common checks and the kind's own. */
    static Wanted prepared(AwsKind kind, Wanted wanted, Subject subject) {
        for (Field field : kind.fields()) {
            field.fault(wanted.get(field)).ifPresent(fault -> {
                throw invalid(field.path() + " " + fault + "; correct it.");
            });
        }
        kind.tagging()
                .filter(tagging -> tagging.in(wanted.spec()).containsKey(AwsKind.OWNER))
                .ifPresent(tagging -> {
                    throw invalid("spec." + tagging.path() + " has the key " + AwsKind.OWNER
                            + ", which Reeve sets; remove it.");
                });
        return wanted.withSpec(kind.calls().prepare().apply(subject.withSpec(wanted.spec())));
    }

    /** Whether a field that a create needs is missing. */
    static Optional<Problem> incomplete(AwsKind kind, JsonNode spec) {
        return missing(kind, spec, kind.fields(Trait.REQUIRED).stream());
    }

    /** Whether a field that finding the resource needs is missing. */
    static Optional<Problem> unnamed(AwsKind kind, JsonNode spec) {
        return missing(kind, spec, kind.fields(Trait.REQUIRED).stream().filter(field -> field.has(Trait.IDENTITY)));
    }

    private static Optional<Problem> missing(AwsKind kind, JsonNode spec, Stream<Field> fields) {
        return fields.filter(field -> Json.isNone(spec.path(field.name())))
                .findFirst()
                .map(field -> {
                    String alternative = kind.links().stream()
                            .filter(link -> link.path().equals(field.name()))
                            .map(Link::reference)
                            .flatMap(Optional::stream)
                            .map(name -> " or spec." + name)
                            .findFirst()
                            .orElse("");
                    return invalid(field.path() + " is missing; set it" + alternative + ".")
                            .problem();
                });
    }

    private static Setback invalid(String message) {
        return new Setback(Problem.terminal("InvalidSpec", message));
    }
}
