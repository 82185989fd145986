package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.State;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.aws.internal.sdk.Destination;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tools.jackson.databind.node.ObjectNode;

/**
 * A resource that has no object, as adoption would see it.
 *
 * @param keys its adoption fields
 */
public record Survey(
        AwsKind kind, Map<String, String> keys, ObjectNode spec, ObjectNode status, Map<String, String> tags) {

    /**
     * Nothing if the resource is gone or going.
     *
     * @param wanted judges the tags; the facets of a resource that fails it are not read
     */
    public static Optional<Survey> of(
            AwsKind kind,
            Map<String, String> keys,
            Aws aws,
            Destination destination,
            Predicate<Map<String, String>> wanted) {
        var placed = Json.object();
        kind.adoptionKeys().stream()
                .filter(key -> keys.containsKey(key.name()))
                .forEach(key -> Paths.set(placed, key.path(), Json.of(keys.getOrDefault(key.name(), ""))));
        Subject subject = Resources.pointedAt(
                new Subject(kind.fields(), Json.object(), Json.object(), Map.of(), destination, ""), placed);
        if (new Resources(kind, aws).read(subject, (_, tags) -> wanted.test(tags)) instanceof Remote.Present present
                && !(kind.calls().state().apply(present.document()) instanceof State.Deleting)) {
            return Optional.of(new Survey(
                    kind,
                    keys,
                    AdoptionPlanner.observedSpec(kind, present, Map.of()),
                    present.subject().status(),
                    present.tags()));
        }
        return Optional.empty();
    }

    /** Why a read failed, and the way out. */
    public static String explain(AwsKind kind, AwsError error) {
        var nothing = new Wanted(Json.object(), Map.of(), Optional.empty(), Map.of(), false, List.of());
        return Failures.explain(kind, nothing, error, List.of())
                .message()
                .replace(" Reeve will try again.", "")
                .replace("the role that Reeve uses", "your credentials");
    }
}
