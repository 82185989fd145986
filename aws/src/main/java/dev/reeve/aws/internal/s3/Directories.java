package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Setback;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What directory buckets lack. */
final class Directories {
    private static final Set<String> FIELDS = Set.of(
            "name", "namespace", Place.FIELD, "encryption", "inventory", "lifecycle", "metrics", "policy", "tagging");

    /** Values that only say what is true of every directory bucket. */
    private static final JsonNode ALWAYS = Json.object("objectOwnership", ObjectOwner.ACLS_OFF, ObjectLock.FLAG, false);

    private Directories() {}

    static void prepare(ObjectNode spec) {
        List<String> unsupported = spec.propertyStream()
                .filter(field -> !FIELDS.contains(field.getKey()) && !Json.isNone(field.getValue()))
                .filter(field -> !field.getValue().equals(ALWAYS.path(field.getKey())))
                .map(field -> "spec." + field.getKey())
                .sorted()
                .toList();
        if (!unsupported.isEmpty()) {
            throw Setback.refused("A directory bucket cannot have " + String.join(", ", unsupported)
                    + "; remove that, or use a name that does not end in --x-s3.");
        }
        spec.retain(FIELDS);
    }

    /** The facet, reading nothing from a directory bucket that cannot have it. */
    static Facet spared(Facet facet) {
        return FIELDS.contains(facet.fields().getFirst().name())
                ? facet
                : facet.readBy((aws, bucket) -> Address.of(bucket).isDirectory()
                        ? Json.object()
                        : facet.read().apply(aws, bucket));
    }
}
