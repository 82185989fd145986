package dev.reeve.builtin.internal.storage;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.storage.facts.Claims;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaimBuilder;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaimTemplate;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Volume;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Decides which claims a Pod's ephemeral volumes lack. */
final class EphemeralVolumePlanner {
    private static final String FAILED = "FailedBinding";

    record Snapshot(Pod pod, List<Slot> slots) {}

    /** An ephemeral volume, the name of its claim, and whatever claim has that name. */
    record Slot(Volume volume, Key key, Optional<PersistentVolumeClaim> claim) {}

    private EphemeralVolumePlanner() {}

    static Plan plan(Snapshot snapshot) {
        Pod pod = snapshot.pod();
        List<Action> actions = snapshot.slots().stream()
                .filter(slot -> slot.claim().isEmpty())
                .map(slot -> create(pod, slot))
                .toList();
        List<Notice> notices = snapshot.slots().stream()
                .filter(slot -> slot.claim()
                        .filter(claim -> !Owners.controls(pod, claim))
                        .isPresent())
                .map(slot -> Notice.warning(
                        FAILED,
                        "ephemeral volume %s: the claim %s was not made for this Pod. Delete it, or rename the volume."
                                .formatted(slot.volume().getName(), slot.key())))
                .toList();
        return new Plan(actions, Optional.empty(), notices, new Next.Done());
    }

    /** Gives a refusal, such as a quota's, the reason that people look for on a Pod. */
    static Plan review(Outcome outcome) {
        Plan sequel = outcome.usualSequel();
        return sequel.next() instanceof Next.Retry retry
                ? Plan.of(retry).withNotice(Notice.warning(FAILED, retry.reason()))
                : sequel;
    }

    private static Action create(Pod pod, Slot slot) {
        PersistentVolumeClaimTemplate template = slot.volume().getEphemeral().getVolumeClaimTemplate();
        ObjectMeta metadata = Objects.requireNonNullElseGet(template.getMetadata(), ObjectMeta::new);
        PersistentVolumeClaim claim = new PersistentVolumeClaimBuilder()
                .withNewMetadata()
                .withNamespace(slot.key().namespace())
                .withName(slot.key().name())
                .withLabels(metadata.getLabels())
                .withAnnotations(metadata.getAnnotations())
                .withOwnerReferences(Owners.controlledBy(Pods.KIND, pod))
                .endMetadata()
                .withSpec(template.getSpec())
                .build();
        return new Action.Create(
                Claims.KIND,
                claim,
                "make the claim for the ephemeral volume " + slot.volume().getName());
    }
}
