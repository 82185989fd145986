package dev.reeve.aws.internal.export;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.Survey;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Link;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns resources into short manifests that refer to each other. */
final class Drafts {
    private final List<Survey> resources;
    private final String region;
    private final Catalog catalog;
    private final Function<Survey, String> names;

    Drafts(List<Survey> resources, String region) {
        this.region = region;
        this.catalog = new Catalog(resources);
        this.names = Names.among(resources);
        List<AwsKind> order = resources.stream().map(Survey::kind).distinct().toList();
        this.resources = resources.stream()
                .sorted(Comparator.<Survey>comparingInt(resource -> order.indexOf(resource.kind()))
                        .thenComparing(names))
                .toList();
    }

    List<ObjectNode> manifests() {
        return resources.stream().map(this::manifest).toList();
    }

    /** One sentence for each kind that has values which AWS keeps to itself. */
    List<String> notes() {
        return resources.stream()
                .map(Survey::kind)
                .distinct()
                .flatMap(kind -> {
                    String withheld = Stream.concat(
                                    kind.fields(Trait.WRITE_ONLY).stream()
                                            .filter(kind::isEditable)
                                            .map(Field::path),
                                    kind.hidden().stream().sorted().map(member -> "any " + member))
                            .collect(Collectors.joining(", "));
                    return withheld.isEmpty()
                            ? Stream.empty()
                            : Stream.of(
                                    "AWS does not give back %s of a %s; it keeps what it has until a manifest sets that."
                                            .formatted(withheld, kind));
                })
                .toList();
    }

    /**
     * {@code adopt-or-create} keeps the spec as it is written, so that it stays short and no GitOps tool sees a
     * difference; {@code adopted} takes the "or create" away, so that a resource that has gone since is not made anew.
     */
    private ObjectNode manifest(Survey resource) {
        ObjectNode annotations = Json.object(
                "services.k8s.aws/adoption-policy", "adopt-or-create",
                "services.k8s.aws/adoption-fields",
                        Json.of(new TreeMap<>(resource.keys())).toString(),
                "services.k8s.aws/adopted", "true",
                "services.k8s.aws/deletion-policy", "retain",
                "services.k8s.aws/region", region);
        return Json.object(
                "apiVersion", resource.kind().kind().apiVersion(),
                "kind", resource.kind().name(),
                "metadata", Json.object("name", names.apply(resource), "annotations", annotations),
                "spec", spec(resource));
    }

    private ObjectNode spec(Survey resource) {
        AwsKind kind = resource.kind();
        ObjectNode spec = kind.calls().abridge().apply(resource.spec().deepCopy(), resource.status());
        for (Field field : kind.fields()) {
            JsonNode value = spec.path(field.name());
            if (!field.has(Trait.REQUIRED)
                    && Json.isSet(field.usual())
                    && field.matches(value, field.usual())
                    && field.matches(field.usual(), value)) {
                spec.remove(field.name());
            }
        }
        kind.tagging().ifPresent(tagging -> {
            var tags = new TreeMap<>(tagging.in(spec));
            tags.keySet().removeIf(key -> key.startsWith("services.k8s.aws/"));
            spec.remove(tagging.field().name());
            spec.setAll(tags.isEmpty() ? Json.object() : tagging.into(Json.object(), tags));
        });
        for (Link link : kind.links()) {
            Paths.all(spec, Paths.parent(link.path())).forEach(parent -> refer(link, (ObjectNode) parent));
        }
        return spec;
    }

    /** A list is all references or all plain values, as ACK demands. */
    private void refer(Link link, ObjectNode parent) {
        JsonNode plain = parent.path(Paths.last(link.path()));
        if (link.reference().isEmpty() || !link.lasting() || Json.isNone(plain)) {
            return;
        }
        List<Optional<Survey>> targets = (link.isList() ? Json.texts(plain) : List.of(Json.text(plain)))
                .stream().map(value -> catalog.find(link, value)).toList();
        if (targets.stream().allMatch(Optional::isPresent)) {
            List<ObjectNode> references = targets.stream()
                    .map(target -> Json.object("from", Json.object("name", names.apply(target.orElseThrow()))))
                    .toList();
            parent.remove(Paths.last(link.path()));
            parent.set(link.reference().get(), link.isList() ? Json.of(references) : references.getFirst());
        }
    }
}
