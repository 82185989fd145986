package dev.reeve.builtin.internal.housekeeping;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.PodClaims;
import dev.reeve.builtin.internal.common.ProtectionPlanner;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Decides whether a claim carries the finalizer that protects it. */
final class ClaimProtectionPlanner {
    static final Kind<PersistentVolumeClaim> CLAIM = Kind.of(PersistentVolumeClaim.class);

    private static final String FINALIZER = "kubernetes.io/pvc-protection";

    /** A claim and, if it is being deleted, the Pods of its namespace that may use it. */
    record Snapshot(PersistentVolumeClaim claim, List<Pod> pods) {}

    private ClaimProtectionPlanner() {}

    static Plan plan(Snapshot snapshot) {
        return ProtectionPlanner.plan(
                new ProtectionPlanner.Snapshot<>(CLAIM, snapshot.claim(), FINALIZER, !isReleasable(snapshot)));
    }

    static boolean isReleasable(Snapshot snapshot) {
        PersistentVolumeClaim claim = snapshot.claim();
        return Owners.isDeleting(claim)
                && claim.hasFinalizer(FINALIZER)
                && snapshot.pods().stream().noneMatch(pod -> holds(pod, claim));
    }

    /** A Pod without a Node holds nothing, since no kubelet starts one whose claim is being deleted. */
    private static boolean holds(Pod pod, PersistentVolumeClaim claim) {
        return pod.getSpec().getNodeName() != null
                && pod.getSpec().getVolumes().stream()
                        .filter(volume -> PodClaims.key(pod, volume).equals(Optional.of(Key.of(claim))))
                        .anyMatch(volume -> volume.getEphemeral() == null || holdsEphemeral(pod, claim));
    }

    /** A Pod that is deleted in the foreground waits for its own claim, so it must let go once it has shut down. */
    private static boolean holdsEphemeral(Pod pod, PersistentVolumeClaim claim) {
        boolean hasShutDown = Objects.equals(pod.getMetadata().getDeletionGracePeriodSeconds(), 0L);
        return !hasShutDown && Owners.controls(pod, claim);
    }
}
