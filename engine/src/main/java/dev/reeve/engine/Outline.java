package dev.reeve.engine;

import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;

/**
 * An object of any kind, reduced to its name, UID, version, labels, owners, finalizers, and the time and grace
 * period of its deletion. Of its annotations only {@code reeve.dev/paused} is kept.
 *
 * @param kind the kind that the object really has
 */
@SuppressWarnings("serial") // fabric8's interface asks for Java serialization, which nothing uses.
public record Outline(Kind<?> kind, ObjectMeta metadata) implements HasMetadata {
    /**
     * Stands for every kind that can be listed, watched and deleted, Events aside, in a {@link Wiring}, an
     * {@link Index}, {@link View#get} and {@link View#list}. Its reads give what has arrived so far; {@link Census#gaps}
     * says what has not. A new version whose outline is otherwise the same wakes nobody.
     */
    public static final Kind<Outline> KIND = new Kind<>("reeve.dev", "v1", "Outline", "outlines", false, Outline.class);

    /** The key that an object has under {@link #KIND}. */
    public static Key keyOf(Kind<?> kind, Key key) {
        String resource = kind.group().isEmpty() ? kind.plural() : kind.plural() + "." + kind.group();
        return new Key(key.namespace(), resource + "/" + key.name());
    }

    /** The real object, for an action. */
    public Target target() {
        return new Target(kind, Key.of(this), metadata.getUid(), metadata.getResourceVersion());
    }

    @Override
    public String getApiVersion() {
        return kind.apiVersion();
    }

    @Override
    public String getKind() {
        return kind.name();
    }

    @Override
    public ObjectMeta getMetadata() {
        return metadata;
    }

    @Override
    public void setMetadata(ObjectMeta metadata) {
        throw new UnsupportedOperationException("An outline cannot be changed");
    }

    @Override
    public void setApiVersion(String version) {
        throw new UnsupportedOperationException("An outline cannot be changed");
    }
}
