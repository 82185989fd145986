package dev.reeve.builtin.internal.storage.facts;

import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ModifyVolumeStatus;
import io.fabric8.kubernetes.api.model.PersistentVolume;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaimStatus;
import io.fabric8.kubernetes.api.model.Quantity;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Facts about a PersistentVolumeClaim. */
public final class Claims {
    public static final Kind<PersistentVolumeClaim> KIND = Kind.of(PersistentVolumeClaim.class);

    private Claims() {}

    public static PersistentVolumeClaimStatus status(PersistentVolumeClaim claim) {
        return Objects.requireNonNullElseGet(claim.getStatus(), PersistentVolumeClaimStatus::new);
    }

    public static String phase(PersistentVolumeClaim claim) {
        return Objects.requireNonNullElse(status(claim).getPhase(), "Pending");
    }

    public static BigDecimal request(PersistentVolumeClaim claim) {
        return bytes(claim.getSpec().getResources().getRequests());
    }

    public static BigDecimal capacity(PersistentVolumeClaim claim) {
        return bytes(status(claim).getCapacity());
    }

    /** Absent if the claim leaves the choice to the cluster; the empty string if it asks for no class. */
    public static Optional<String> className(PersistentVolumeClaim claim) {
        return className(claim, claim.getSpec().getStorageClassName());
    }

    /** The annotation is older than the field, and still outranks it. */
    static Optional<String> className(HasMetadata object, @Nullable String field) {
        return Optional.ofNullable(
                object.getMetadata().getAnnotations().getOrDefault("volume.beta.kubernetes.io/storage-class", field));
    }

    /** The VolumeAttributesClass that the claim asks for, the one that it has, and the one that it is changing to. */
    public static List<String> attributesClasses(PersistentVolumeClaim claim) {
        PersistentVolumeClaimStatus status = status(claim);
        return Stream.of(
                        Optional.ofNullable(claim.getSpec().getVolumeAttributesClassName()),
                        Optional.ofNullable(status.getCurrentVolumeAttributesClassName()),
                        Optional.ofNullable(status.getModifyVolumeStatus())
                                .map(ModifyVolumeStatus::getTargetVolumeAttributesClassName))
                .flatMap(Optional::stream)
                .toList();
    }

    public static Optional<Key> volumeKey(PersistentVolumeClaim claim) {
        return Optional.ofNullable(claim.getSpec().getVolumeName()).map(Key::clusterScoped);
    }

    /** Empty unless the claim is bound, and its volume agrees. */
    public static Optional<PersistentVolume> boundVolume(PersistentVolumeClaim claim, View view) {
        return volumeKey(claim)
                .filter(_ -> phase(claim).equals("Bound"))
                .flatMap(key -> view.get(Volumes.KIND, key))
                .filter(volume -> Volumes.belongsTo(volume, claim));
    }

    static BigDecimal bytes(Map<String, Quantity> resources) {
        return Optional.ofNullable(resources.get("storage"))
                .map(Quantity::getNumericalAmount)
                .orElse(BigDecimal.ZERO);
    }
}
