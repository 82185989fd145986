package dev.reeve.aws.internal.placement;

import static java.util.stream.Collectors.joining;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * An IAMRoleSelector. All of its parts must match, and an empty part matches everything. One with a faulty ARN still
 * matches, and stops its objects: ignoring it would hand them Reeve's own credentials.
 */
public record RoleSelector(String name, String resourceVersion, JsonNode spec) {
    public static final Kind<GenericKubernetesResource> KIND =
            Kind.generic("services.k8s.aws", "v1alpha1", "IAMRoleSelector", "iamroleselectors", false);

    static Optional<RoleSelector> choose(Applicant applicant, View view) {
        List<RoleSelector> matching = view.list(KIND).stream()
                .map(stored -> new RoleSelector(
                        stored.getMetadata().getName(),
                        stored.getMetadata().getResourceVersion(),
                        Json.of(stored.getAdditionalProperties()).path("spec")))
                .filter(selector -> selector.matches(applicant))
                .toList();
        if (matching.size() > 1) {
            throw Placer.noRole("the IAMRoleSelectors "
                    + matching.stream().map(RoleSelector::name).collect(joining(" and "))
                    + " all match; narrow them until one does.");
        }
        return matching.stream().findFirst();
    }

    String arn() {
        return Paths.text(spec, "arn");
    }

    String describe() {
        return "roleARN: %s, selectorName: %s, selectorResourceVersion: %s".formatted(arn(), name, resourceVersion);
    }

    private boolean matches(Applicant applicant) {
        List<String> namespaces = Json.texts(Paths.get(spec, "namespaceSelector.names"));
        List<JsonNode> types = Json.items(spec.path("resourceTypeSelector"));
        return (namespaces.isEmpty() || namespaces.contains(applicant.namespace()))
                && has(applicant.namespaceMarks().labels(), "namespaceSelector.labelSelector.matchLabels")
                && has(applicant.object().labels(), "resourceLabelSelector.matchLabels")
                && (types.isEmpty()
                        || types.stream()
                                .anyMatch(type -> names(type, applicant.kind().kind())));
    }

    private boolean has(Map<String, String> labels, String path) {
        return labels.entrySet().containsAll(Json.textMap(Paths.get(spec, path)).entrySet());
    }

    private static boolean names(JsonNode type, Kind<?> kind) {
        return Map.of("group", kind.group(), "version", kind.version(), "kind", kind.name()).entrySet().stream()
                .allMatch(part -> List.of("", part.getValue()).contains(Paths.text(type, part.getKey())));
    }
}
