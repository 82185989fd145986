package dev.reeve.engine.internal;

import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outline;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One version of one object, as a cache keeps it.
 *
 * @param number the resource version
 * @param intent a hash of everything but the status and the resource version
 * @param plainMetadata null if the object is packed
 * @param decoded null if it is packed, if only the outline was kept, or if the object does not fit its Java type
 */
record Version<T extends HasMetadata>(
        Kind<T> kind,
        Key key,
        String uid,
        long number,
        int intent,
        @Nullable ObjectMeta plainMetadata,
        @Nullable T decoded,
        @Nullable Packed<T> packed) {

    Version(Kind<T> kind, Key key, String uid, long number, int intent, ObjectMeta metadata, @Nullable T decoded) {
        this(kind, key, uid, number, intent, metadata, decoded, null);
    }

    private static final List<String> OUTLINE = List.of(
            "namespace",
            "name",
            "uid",
            "resourceVersion",
            "labels",
            "ownerReferences",
            "finalizers",
            "deletionTimestamp",
            "deletionGracePeriodSeconds");

    static <T extends HasMetadata> Version<T> of(Kind<T> kind, JsonNode json) {
        ObjectNode trimmed = trimmed(kind, json);
        ObjectNode metadata = trimmed.withObjectProperty("metadata");
        T decoded;
        try {
            decoded = Json.model(trimmed, kind.type());
        } catch (RuntimeException e) {
            // One malformed object must not stop the cache of its kind; reading it reports the fault.
            decoded = null;
        }
        ObjectMeta meta = decoded == null ? Json.model(metadata, ObjectMeta.class) : decoded.getMetadata();
        trimmed.remove("status");
        metadata.remove("resourceVersion");
        return new Version<>(kind, keyOf(json), uidOf(json), numberOf(json), Json.hash(trimmed), meta, decoded);
    }

    private static ObjectNode trimmed(Kind<?> kind, JsonNode json) {
        // The items of a list lack their kind, and the caller's tree is shared between caches.
        ObjectNode trimmed = Json.object().setAll((ObjectNode) json);
        trimmed.put("apiVersion", kind.apiVersion()).put("kind", kind.name());
        trimmed.putObject("metadata").setAll((ObjectNode) json.path("metadata")).remove("managedFields");
        return trimmed;
    }

    /** Keeps no annotation but the pause: kubectl's last-applied one holds a Secret's data. */
    static <T extends HasMetadata> Version<T> identityOf(Kind<T> kind, JsonNode json) {
        return new Version<>(kind, keyOf(json), uidOf(json), numberOf(json), 0, outlineOf(json), null);
    }

    /** The part of an object's metadata that an {@link Outline} has. */
    static ObjectMeta outlineOf(JsonNode json) {
        JsonNode metadata = json.path("metadata");
        ObjectMeta part = Json.model(Json.object().setAll((ObjectNode) metadata).retain(OUTLINE), ObjectMeta.class);
        part.setAnnotations(
                pause(metadata.path("annotations").path(Pause.ANNOTATION).asString("")));
        return part;
    }

    /** The same of a decoded object, whose collections it shares. */
    static ObjectMeta outlineOf(ObjectMeta whole) {
        var part = new ObjectMeta();
        part.setNamespace(whole.getNamespace());
        part.setName(whole.getName());
        part.setUid(whole.getUid());
        part.setResourceVersion(whole.getResourceVersion());
        part.setLabels(whole.getLabels());
        part.setOwnerReferences(whole.getOwnerReferences());
        part.setAnnotations(pause(whole.getAnnotations().getOrDefault(Pause.ANNOTATION, "")));
        part.setFinalizers(whole.getFinalizers());
        part.setDeletionTimestamp(whole.getDeletionTimestamp());
        return part;
    }

    private static Map<String, String> pause(String value) {
        return value.isEmpty() ? Map.of() : Map.of(Pause.ANNOTATION, value);
    }

    static Key keyOf(JsonNode json) {
        JsonNode metadata = json.path("metadata");
        return new Key(
                metadata.path("namespace").asString(""), metadata.path("name").asString(""));
    }

    static String uidOf(JsonNode json) {
        return json.path("metadata").path("uid").asString("");
    }

    static long numberOf(JsonNode json) {
        return Long.parseLong(json.path("metadata").path("resourceVersion").asString("0"));
    }

    /** The same in a fraction of the memory, for an object that is seldom read. */
    Version<T> pack(JsonNode json) {
        return decoded == null
                ? this
                : new Version<>(
                        kind, key, uid, number, intent, null, null, new Packed<>(kind.type(), trimmed(kind, json)));
    }

    ObjectMeta metadata() {
        return plainMetadata == null ? object().getMetadata() : plainMetadata;
    }

    T object() {
        if (packed != null) {
            return packed.unpack();
        }
        if (decoded == null) {
            throw new IllegalStateException(kind + " " + key + " has a field that does not fit "
                    + kind.type().getName() + "; correct the object or delete it");
        }
        return decoded;
    }

    JsonNode status() {
        return Json.statusOf(object());
    }

    String annotation(String name) {
        var annotations = metadata().getAnnotations();
        return annotations == null ? "" : Objects.requireNonNullElse(annotations.get(name), "");
    }

    Target target() {
        return decoded instanceof Outline outline
                ? outline.target()
                : new Target(kind, key, uid, Long.toString(number));
    }

    Revision revision() {
        return new Revision(uid, number);
    }
}
