package dev.reeve.aws.internal.model;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The declaration of a kind: all that the lifecycle, the CRD and the reference pages know of it. {@link KindBuilder}
 * makes one and explains each part.
 */
public record AwsKind(
        Service service,
        Kind<GenericKubernetesResource> kind,
        List<Field> fields,
        List<Field> statusFields,
        List<Facet> facets,
        Optional<Tagging> tagging,
        List<Link> links,
        List<AdoptionKey> adoptionKeys,
        List<Saved> saved,
        String arnSource,
        Optional<String> incarnation,
        Set<String> hidden,
        Set<String> protectedKeys,
        Errors errors,
        Map<String, String> columns,
        Map<String, String> explanations,
        Calls calls) {

    /** Where a status holds the resource's ARN. */
    public static final String ARN = "ackResourceMetadata.arn";

    /** Both the annotation and the tag that hold the owner ID. */
    public static final String OWNER = "services.k8s.aws/owner";

    /** The path of the column in which ACK shows whether an object is synced. */
    public static final String SYNCED_COLUMN = ".status.conditions[?(@.type==\"ACK.ResourceSynced\")].status";

    /** @param path where the value belongs, from the object's root */
    public record AdoptionKey(String name, String path, boolean required) {}

    /** A value in a write's answer that goes to the status at once. */
    public record Saved(Class<? extends SdkRequest> request, String answerPath, String statusPath) {}

    /** @param advice the way out, by error code */
    public record Errors(Set<String> absent, Set<String> terminal, Map<String, String> advice) {}

    /** The declaration's functions. */
    public record Calls(
            Function<Subject, ObjectNode> prepare,
            BiFunction<Reader, Subject, Optional<ObjectNode>> describe,
            Function<ObjectNode, List<String>> consults,
            Function<ObjectNode, State> state,
            BiFunction<Subject, ObjectNode, List<Advisory>> advise,
            Function<Subject, Call> create,
            BiFunction<Subject, ObjectNode, List<Call>> delete,
            BiFunction<Subject, ObjectNode, List<String>> deletionNotes,
            Function<Reader, List<Map<String, String>>> list,
            BinaryOperator<ObjectNode> abridge) {}

    public static KindBuilder declare(Service service, String name) {
        return new KindBuilder(service, name);
    }

    public String name() {
        return kind.name();
    }

    public String finalizer() {
        return "finalizers." + service.group() + "/" + name();
    }

    public Optional<Field> field(String name) {
        return fields.stream().filter(field -> field.name().equals(name)).findFirst();
    }

    public List<Field> fields(Field.Trait trait) {
        return fields.stream().filter(field -> field.has(trait)).toList();
    }

    /** Whether AWS can change the field on a resource that exists. */
    public boolean isEditable(Field field) {
        return isTags(field) || facets.stream().anyMatch(facet -> facet.fields().contains(field));
    }

    public boolean isTags(Field field) {
        return tagging.filter(tags -> tags.field().name().equals(field.name())).isPresent();
    }

    /** The spec's shape, references included. */
    public Shape.Struct specShape() {
        Shape shape = new Shape.Struct(Map.of());
        for (Field field : fields) {
            shape = shape.with(field.name(), field.shape());
        }
        Shape reference = new Shape.Struct(Map.of("from", Shape.Struct.ofStrings("name", "namespace")));
        for (Link link : links) {
            if (link.referencePath().isPresent()) {
                shape = shape.with(link.referencePath().get(), link.isList() ? new Shape.ListOf(reference) : reference);
            }
        }
        return (Shape.Struct) shape;
    }

    /** A copy of the stored status, brought up to date from the resource's document. */
    public ObjectNode status(JsonNode stored, JsonNode document) {
        var status = Json.copy(stored);
        for (Field field : statusFields) {
            JsonNode value = field.in(document);
            // What only a write's answer tells would be lost if a read's silence removed it.
            if (Json.isSet(value)
                    || saved.stream().noneMatch(kept -> kept.statusPath().equals(field.name()))) {
                Paths.set(status, field.name(), value);
            }
        }
        JsonNode arn = Paths.get(document, arnSource);
        return Json.isSet(arn) ? Paths.set(status, ARN, arn) : status;
    }

    @Override
    public String toString() {
        return name();
    }
}
