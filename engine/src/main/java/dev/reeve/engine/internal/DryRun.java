package dev.reeve.engine.internal;

import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import tools.jackson.databind.node.ObjectNode;

/** Works out what applying a manifest would store: by the API server's own dry run wherever that can be had. */
record DryRun(Api api, Kind<?> kind, Key key, Instant now, Set<String> caveats) {

    /** @throws ApiException if the API server would refuse the manifest */
    ObjectNode apply(Optional<ObjectNode> stored, ObjectNode manifest, boolean hasNamespace) {
        ObjectNode wanted = cleaned(manifest);
        ObjectNode patch =
                stored.map(object -> Removals.patchFor(object, wanted)).orElse(wanted);
        ObjectNode result = fromServer(stored.isPresent(), patch, hasNamespace)
                .orElseGet(() -> MergePatch.apply(stored.orElseGet(Json::object), patch));
        ObjectNode metadata = result.withObjectProperty("metadata");
        if (kind.namespaced()) {
            metadata.put("namespace", key.namespace());
        }
        metadata.putIfAbsent("uid", metadata.stringNode(UUID.randomUUID().toString()));
        metadata.putIfAbsent("creationTimestamp", metadata.stringNode(now.toString()));
        // Readers tell a Secret's versions apart by this number, which a dry run leaves as it was.
        boolean differs = stored.filter(object -> object.path("data").equals(result.path("data")))
                .isEmpty();
        if (differs) {
            metadata.put("resourceVersion", "0");
        }
        return result;
    }

    private Optional<ObjectNode> fromServer(boolean exists, ObjectNode body, boolean hasNamespace) {
        try {
            // A namespace that is itself only staged cannot hold even a dry run.
            return Optional.of(
                    exists
                            ? api.tryPatch(kind, key, body)
                            : api.tryCreate(kind, hasNamespace ? key.namespace() : "default", body));
        } catch (ApiException e) {
            if (e.isNotFound() && !exists) {
                caveats.add("The cluster lacks CRDs that these manifests need, so the API server did not check them.");
            } else if (e.isForbidden() && Descriptions.fault(e).contains(" cannot ")) {
                caveats.add(
                        "You may not write some of these objects, so the API server did not check them in a dry run.");
            } else {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** Without what a saved copy of a stored object carries and an apply does not set. */
    private ObjectNode cleaned(ObjectNode manifest) {
        ObjectNode wanted = manifest.deepCopy();
        wanted.remove("status");
        wanted.withObjectProperty("metadata").retain("name", "labels", "annotations", "finalizers", "ownerReferences");
        if (kind.apiVersion().equals("v1") && wanted.remove("stringData") instanceof ObjectNode plain) {
            plain.forEachEntry((name, value) -> wanted.withObjectProperty("data")
                    .put(
                            name,
                            Base64.getEncoder()
                                    .encodeToString(value.asString("").getBytes(StandardCharsets.UTF_8))));
        }
        if (kind.apiVersion().equals("v1") && kind.name().equals("Secret")) {
            wanted.putIfAbsent("type", wanted.stringNode("Opaque"));
        }
        return wanted;
    }
}
