package dev.reeve.engine.internal;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Finds the fields that applying a manifest would remove: those that the last apply set and this one does not. A
 * client-side apply left its manifest in an annotation, and a server-side one left its fields in {@code managedFields}.
 */
final class Removals {
    private static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

    private Removals() {}

    /** The manifest as a merge patch, with a null for each field that would go. */
    static ObjectNode patchFor(JsonNode stored, ObjectNode manifest) {
        ObjectNode patch = manifest.deepCopy();
        List<JsonNode> managers =
                stored.path("metadata").path("managedFields").valueStream().toList();
        // Of several appliers, the manifest is taken to be from the one that sets the most.
        JsonNode applier = managers.stream()
                .filter(manager -> isApplier(manager) && !manager.has("subresource"))
                .max(Comparator.comparingInt(
                        manager -> manager.path("fieldsV1").toString().length()))
                .orElse(null);
        String lastApplied =
                stored.path("metadata").path("annotations").path(LAST_APPLIED).asString("");
        if (applier != null) {
            List<JsonNode> others = managers.stream()
                    .filter(manager -> !manager.equals(applier))
                    .map(Removals::fields)
                    .toList();
            remove(patch, fields(applier), others);
        } else if (!lastApplied.isEmpty()) {
            JsonNode last = Json.parse(lastApplied.getBytes(StandardCharsets.UTF_8));
            remove(patch, last, List.of());
            keepOthersAnnotations(patch, manifest, last);
        }
        patch.remove(List.of("status", "stringData"));
        patch.withObjectProperty("metadata").retain("labels", "annotations");
        return patch;
    }

    /** Helm 3 patches, but removes what its last release had, just as an apply does. */
    private static boolean isApplier(JsonNode manager) {
        return manager.path("operation").asString("").equals("Apply")
                || manager.path("manager").asString("").equals("helm");
    }

    /** @param others the fields of the other managers at this level; what one of them also owns stays */
    private static void remove(ObjectNode patch, JsonNode owned, List<JsonNode> others) {
        owned.forEachEntry((name, inside) -> {
            List<JsonNode> shared = others.stream()
                    .map(other -> other.path(name))
                    .filter(JsonNode::isObject)
                    .toList();
            if (patch.path(name) instanceof ObjectNode nested) {
                remove(nested, inside, shared);
            } else if (!patch.has(name) && shared.isEmpty()) {
                patch.putNull(name);
            } else if (!patch.has(name) && !inside.isEmpty()) {
                remove(patch.putObject(name), inside, shared);
            }
        });
    }

    /** kubectl always sends an annotation of its own, so it never removes the annotations as a whole. */
    private static void keepOthersAnnotations(ObjectNode patch, ObjectNode manifest, JsonNode last) {
        if (!manifest.path("metadata").has("annotations")) {
            ObjectNode annotations = patch.withObjectProperty("metadata").putObject("annotations");
            last.path("metadata").path("annotations").forEachEntry((name, _) -> annotations.putNull(name));
        }
    }

    /** A manager's fields as a tree of plain names. List items are left out, since a merge patch replaces lists. */
    private static JsonNode fields(JsonNode manager) {
        return names(manager.path("fieldsV1"));
    }

    private static ObjectNode names(JsonNode fieldSet) {
        ObjectNode names = Json.object();
        fieldSet.forEachEntry((name, inside) -> {
            if (name.startsWith("f:")) {
                names.set(name.substring(2), names(inside));
            }
        });
        return names;
    }
}
