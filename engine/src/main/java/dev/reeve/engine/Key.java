package dev.reeve.engine;

import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Objects;

/** The name of an object. The namespace is empty for a cluster-scoped one. */
public record Key(String namespace, String name) {
    public static Key of(HasMetadata object) {
        var metadata = object.getMetadata();
        return new Key(Objects.requireNonNullElse(metadata.getNamespace(), ""), metadata.getName());
    }

    public static Key clusterScoped(String name) {
        return new Key("", name);
    }

    @Override
    public String toString() {
        return namespace.isEmpty() ? name : namespace + "/" + name;
    }
}
