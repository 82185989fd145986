package dev.reeve.directives.internal.dictionary;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.reeve.directives.internal.core.Annotations;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/**
 * An object of any kind, as a cache keeps it for defaults: metadata alone, and of the annotations only the keys, since
 * kubectl's last-applied one holds a Secret's data.
 */
@JsonDeserialize(using = ValueDeserializer.None.class)
@JsonIgnoreProperties(ignoreUnknown = true)
@SuppressWarnings("serial") // fabric8's interface asks for Java serialization, which nothing uses.
final class Heading implements HasMetadata {
    private ObjectMeta metadata = new ObjectMeta();

    static Kind<Heading> of(Kind<?> kind) {
        return new Kind<>(kind.group(), kind.version(), kind.name(), kind.plural(), kind.namespaced(), Heading.class);
    }

    @Override
    public ObjectMeta getMetadata() {
        return metadata;
    }

    @Override
    public void setMetadata(ObjectMeta metadata) {
        metadata.getAnnotations().replaceAll((key, value) -> key.equals(Annotations.PAUSED) ? value : "");
        this.metadata = metadata;
    }

    @Override
    public void setApiVersion(String version) {
        // The cache knows the kind.
    }
}
