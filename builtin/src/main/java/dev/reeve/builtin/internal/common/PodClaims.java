package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Volume;
import java.util.List;
import java.util.Optional;

/** Which claims a Pod uses. */
public final class PodClaims {
    private static final Index<Pod> BY_CLAIM = new Index<>(
            Pods.KIND, "claim", pod -> keys(pod).stream().map(Key::toString).toList());

    private PodClaims() {}

    /** Those that the Pod names, and those that its ephemeral volumes stand for. */
    public static List<Key> keys(Pod pod) {
        return pod.getSpec().getVolumes().stream()
                .flatMap(volume -> key(pod, volume).stream())
                .toList();
    }

    public static Optional<Key> key(Pod pod, Volume volume) {
        Optional<String> name = volume.getEphemeral() != null
                ? Optional.of(pod.getMetadata().getName() + "-" + volume.getName())
                : Optional.ofNullable(volume.getPersistentVolumeClaim()).map(source -> source.getClaimName());
        return name.map(each -> new Key(Key.of(pod).namespace(), each));
    }

    /** The Pods that {@link #uses use} the claim. */
    public static List<Pod> users(PersistentVolumeClaim claim, View view) {
        return view.find(BY_CLAIM, Key.of(claim).toString()).stream()
                .filter(pod -> uses(pod, claim))
                .toList();
    }

    /** An ephemeral volume stands only for a claim that was made for its Pod, not for any of that name. */
    public static boolean uses(Pod pod, PersistentVolumeClaim claim) {
        return pod.getSpec().getVolumes().stream()
                .filter(volume -> key(pod, volume).equals(Optional.of(Key.of(claim))))
                .anyMatch(volume -> volume.getEphemeral() == null || Owners.controls(pod, claim));
    }
}
