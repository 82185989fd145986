package dev.reeve.aws;

import static java.util.stream.Collectors.joining;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.crd.FieldNotes;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.sdk.Service;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes a service's reference page from its declarations. */
final class ReferencePage {
    private ReferencePage() {}

    static String of(Service service) {
        return """
                # `%s/v1alpha1`

                `make generate` writes this page from the declarations. [The service's page](../aws/%s.md) has its behaviour, and
                `kubectl explain --recursive` the nested members.
                """.formatted(service.group(), service.id())
                + Kinds.of(service).stream().map(ReferencePage::section).collect(joining());
    }

    private static String section(AwsKind kind) {
        String identity = Stream.concat(
                        kind.fields(Trait.IDENTITY).stream().map(Field::path),
                        kind.adoptionKeys().stream()
                                .filter(AwsKind.AdoptionKey::required)
                                .map(AwsKind.AdoptionKey::path))
                .distinct()
                .map(ReferencePage::code)
                .collect(joining(", "));
        return """

                ## %s

                - **Identity:** %s
                - **Adoption keys:** %s
                - **Immutable:** %s
                - **Status:** %s

                | Field | Type | Treatment |
                | --- | --- | --- |
                """.formatted(
                                kind,
                                identity,
                                kind.adoptionKeys().stream()
                                        .map(key -> code(key.name()) + (key.required() ? "" : " (optional)"))
                                        .collect(joining(", ")),
                                names(kind.fields().stream()
                                        .filter(field -> !kind.isEditable(field) && !field.has(Trait.LOCAL))),
                                names(kind.statusFields().stream()))
                + Stream.concat(
                                kind.fields().stream()
                                        .map(field -> row(
                                                field.name(),
                                                type(field.shape()),
                                                (field.has(Trait.REQUIRED) ? "Required. " : "")
                                                        + FieldNotes.of(kind, field))),
                                kind.links().stream()
                                        .filter(link -> link.reference().isPresent())
                                        .map(ReferencePage::row))
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .collect(joining());
    }

    private static String row(Link link) {
        return row(link.referencePath().orElseThrow(), link.isList() ? "references" : "reference", FieldNotes.of(link));
    }

    private static String row(String name, String type, String notes) {
        return "| %s | %s | %s |\n".formatted(code(name), type, notes.replace("|", "\\|"));
    }

    private static String names(Stream<Field> fields) {
        String names = fields.map(Field::name)
                .sorted(Comparator.naturalOrder())
                .map(ReferencePage::code)
                .collect(joining(", "));
        return names.isEmpty() ? "none" : names;
    }

    private static String type(Shape shape) {
        return switch (shape) {
            case Shape.Scalar scalar -> scalar.name().toLowerCase(Locale.ROOT);
            case Shape.ListOf(Shape item) -> "list of " + type(item) + "s";
            case Shape.MapOf _ -> "map";
            case Shape.Struct _ -> "object";
        };
    }

    private static String code(String text) {
        return "`" + text + "`";
    }
}
