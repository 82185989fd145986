package dev.reeve.builtin.internal.revisions;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.runtime.RawExtension;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The revision that would record an owner's present template.
 *
 * @param collisions how often a name was taken by another template; it goes into the hash
 */
public record Draft(Target owner, int collisions, ObjectMeta metadata, JsonNode data) {
    // Leaves room for the hash in a name of 253.
    private static final int LONGEST_PREFIX = 223;

    /** @param hashLabel the label under which the revision shows its hash */
    public static <O extends HasMetadata> Draft of(
            Kind<O> kind, O owner, PodTemplateSpec template, @Nullable Integer collisionCount, String hashLabel) {
        int collisions = Objects.requireNonNullElse(collisionCount, 0);
        JsonNode data = RevisionData.of(template);
        String hash = RevisionData.hash(data, collisions);
        String name = owner.getMetadata().getName();
        ObjectMeta metadata = new ObjectMetaBuilder()
                .withNamespace(owner.getMetadata().getNamespace())
                .withName(name.substring(0, Math.min(name.length(), LONGEST_PREFIX)) + "-" + hash)
                .addToLabels(template.getMetadata().getLabels())
                .addToLabels(hashLabel, hash)
                // kubectl's history shows the change cause among these.
                .withAnnotations(owner.getMetadata().getAnnotations())
                .withOwnerReferences(Owners.controlledBy(kind, owner))
                .build();
        return new Draft(Target.of(kind, owner), collisions, metadata, data);
    }

    public ControllerRevision numbered(long number) {
        var revision = new ControllerRevision();
        revision.setMetadata(metadata);
        revision.setData(new RawExtension(data));
        revision.setRevision(number);
        return revision;
    }

    Key key() {
        return new Key(metadata.getNamespace(), metadata.getName());
    }

    /** By meaning, since other versions of Kubernetes spell the same template differently. */
    boolean isHeldBy(ControllerRevision revision) {
        return RevisionData.templateIn(revision)
                .map(RevisionData::of)
                .filter(data::equals)
                .isPresent();
    }
}
