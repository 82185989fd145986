package dev.reeve.engine;

import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Namespaced;
import java.util.Objects;

/**
 * A kind of Kubernetes object, and the Java type that it is read as.
 *
 * @param group empty for the core group
 */
public record Kind<T extends HasMetadata>(
        String group, String version, String name, String plural, boolean namespaced, Class<T> type) {

    /** A kind that has a fabric8 model class. */
    public static <T extends HasMetadata> Kind<T> of(Class<T> type) {
        return new Kind<>(
                Objects.requireNonNullElse(HasMetadata.getGroup(type), ""),
                HasMetadata.getVersion(type),
                HasMetadata.getKind(type),
                HasMetadata.getPlural(type),
                Namespaced.class.isAssignableFrom(type),
                type);
    }

    /** A kind that is known only at run time. */
    public static Kind<GenericKubernetesResource> generic(
            String group, String version, String name, String plural, boolean namespaced) {
        return new Kind<>(group, version, name, plural, namespaced, GenericKubernetesResource.class);
    }

    public String apiVersion() {
        return group.isEmpty() ? version : group + "/" + version;
    }

    @Override
    public String toString() {
        return name;
    }
}
