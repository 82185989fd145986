package dev.reeve.doctor.internal.cluster;

import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * One stored object. Its readers take JSON pointers, and take a field of an unexpected type as absent, since a custom
 * resource can hold anything.
 *
 * @param json with its {@code apiVersion} and {@code kind}; shared, so copy it before changing it
 */
public record Item(Kind<?> kind, ObjectNode json) {
    public String name() {
        return json.path("metadata").path("name").asString("");
    }

    /** Empty for a cluster-scoped object. */
    public String namespace() {
        return json.path("metadata").path("namespace").asString("");
    }

    public String uid() {
        return json.path("metadata").path("uid").asString("");
    }

    public Key key() {
        return new Key(namespace(), name());
    }

    public Address address() {
        return new Address(kind, key());
    }

    public boolean is(Kind<?> other) {
        return kind.name().equals(other.name()) && kind.group().equals(other.group());
    }

    public JsonNode at(String pointer) {
        return json.at(pointer);
    }

    public String text(String pointer) {
        return json.at(pointer).asString("");
    }

    /** The elements of an array. */
    public List<JsonNode> each(String pointer) {
        JsonNode array = json.at(pointer);
        return array.isArray() ? array.valueStream().toList() : List.of();
    }

    public String label(String key) {
        return json.path("metadata").path("labels").path(key).asString("");
    }

    public String annotation(String key) {
        return json.path("metadata").path("annotations").path(key).asString("");
    }

    public Optional<Instant> created() {
        return time(at("/metadata/creationTimestamp"));
    }

    public boolean isBeingDeleted() {
        return !text("/metadata/deletionTimestamp").isEmpty();
    }

    /** The release that Helm has marked it with. */
    public Optional<Key> helmRelease() {
        return Optional.of(
                        new Key(annotation("meta.helm.sh/release-namespace"), annotation("meta.helm.sh/release-name")))
                .filter(release ->
                        !release.name().isEmpty() && !release.namespace().isEmpty());
    }

    public Map<String, String> labels() {
        return entries(json.path("metadata").path("labels"));
    }

    /** As kubectl takes it: {@code certificates.cert-manager.io/web -n shop}. */
    public String argument() {
        return address().argument();
    }

    /** The strings of an array. */
    public static List<String> strings(JsonNode array) {
        return array.isArray()
                ? array.valueStream().map(value -> value.asString("")).toList()
                : List.of();
    }

    /** A map of strings, in the order of its keys. */
    static Map<String, String> entries(JsonNode map) {
        Map<String, String> entries = new TreeMap<>();
        map.forEachEntry((key, value) -> entries.put(key, value.asString("")));
        return entries;
    }

    public static Optional<Instant> time(JsonNode timestamp) {
        try {
            return timestamp.stringValueOpt().map(Instant::parse);
        } catch (DateTimeException _) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return address().toString();
    }
}
