package dev.reeve.engine;

import io.fabric8.kubernetes.api.model.HasMetadata;

/** One version of one stored object. A write to it never reaches a later object of the same name. */
public record Target(Kind<?> kind, Key key, String uid, String resourceVersion) {
    public static <T extends HasMetadata> Target of(Kind<T> kind, T object) {
        var metadata = object.getMetadata();
        return new Target(kind, Key.of(object), metadata.getUid(), metadata.getResourceVersion());
    }

    @Override
    public String toString() {
        return kind + " " + key;
    }
}
