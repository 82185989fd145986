package dev.reeve.builtin.internal.statefulset;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.OwnerReference;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import io.fabric8.kubernetes.api.model.apps.StatefulSetPersistentVolumeClaimRetentionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The claims of one ordinal: making them, and giving them the owner with which the retention policy lets them go. */
record Claims(StatefulSet set, Slot slot) {
    static final Kind<PersistentVolumeClaim> KIND = Kind.of(PersistentVolumeClaim.class);

    static String name(PersistentVolumeClaim template, String pod) {
        return template.getMetadata().getName() + "-" + pod;
    }

    /** A claim that is on its way out. A new Pod would hold it up, or start on data that is about to go. */
    Optional<PersistentVolumeClaim> leaving() {
        return slot.claims().stream()
                .filter(claim -> Owners.isDeleting(claim)
                        || (deletes(StatefulSetPersistentVolumeClaimRetentionPolicy::getWhenScaled)
                                && references(claim).anyMatch(each -> namesPod(each) && isStale(each))))
                .findFirst();
    }

    List<Action> createMissing() {
        Set<String> present = slot.claims().stream()
                .map(claim -> claim.getMetadata().getName())
                .collect(Collectors.toSet());
        return set.getSpec().getVolumeClaimTemplates().stream()
                .filter(template -> !present.contains(name(template, slot.name())))
                .map(this::create)
                .toList();
    }

    /** The patches that bring the owners of the existing claims in line with the policy. */
    List<Action> retain() {
        List<Action> patches = new ArrayList<>();
        for (PersistentVolumeClaim claim : slot.claims()) {
            // What an earlier set or Pod of the same name owns is the garbage collector's.
            if (references(claim).anyMatch(this::isStale)) {
                continue;
            }
            List<OwnerReference> wanted = Stream.concat(
                            references(claim).filter(each -> !namesSet(each) && !namesPod(each)),
                            owner().filter(_ -> !hasOtherController(claim)).stream())
                    .toList();
            if (!Set.copyOf(wanted).equals(references(claim).collect(Collectors.toSet()))) {
                patches.add(Writes.owners(
                        Target.of(KIND, claim),
                        wanted,
                        "apply the retention policy to claim "
                                + claim.getMetadata().getName()));
            }
        }
        return patches;
    }

    List<Notice> conflicts() {
        return slot.claims().stream()
                .filter(claim -> owner().isPresent() && hasOtherController(claim))
                .map(claim -> Notice.warning(
                        "ConflictingController",
                        "The retention policy does not apply to claim "
                                + claim.getMetadata().getName() + ", which has another controller"))
                .toList();
    }

    private Action create(PersistentVolumeClaim template) {
        String name = name(template, slot.name());
        PersistentVolumeClaim claim = template.edit()
                .editMetadata()
                .withNamespace(set.getMetadata().getNamespace())
                .withName(name)
                .addToLabels(set.getSpec().getSelector().getMatchLabels())
                .addAllToOwnerReferences(owner().filter(_ -> !hasOtherController(template)).stream()
                        .toList())
                .endMetadata()
                .withStatus(null)
                .build();
        return new Action.Create(KIND, claim, "create claim " + name);
    }

    private Optional<OwnerReference> owner() {
        if (!Ordinals.of(set).contains(slot.ordinal())
                && deletes(StatefulSetPersistentVolumeClaimRetentionPolicy::getWhenScaled)) {
            return slot.pod().map(pod -> Owners.controlledBy(Pods.KIND, pod));
        }
        return deletes(StatefulSetPersistentVolumeClaimRetentionPolicy::getWhenDeleted)
                ? Optional.of(Owners.controlledBy(StatefulSetController.KIND, set))
                : Optional.empty();
    }

    private boolean deletes(Function<StatefulSetPersistentVolumeClaimRetentionPolicy, String> occasion) {
        return Optional.ofNullable(set.getSpec().getPersistentVolumeClaimRetentionPolicy())
                .map(occasion)
                .equals(Optional.of("Delete"));
    }

    private boolean hasOtherController(PersistentVolumeClaim claim) {
        return Owners.controllerOf(claim)
                .filter(controller -> !namesSet(controller) && !namesPod(controller))
                .isPresent();
    }

    private boolean isStale(OwnerReference reference) {
        if (namesPod(reference)) {
            return !slot.pod().map(pod -> pod.getMetadata().getUid()).equals(Optional.of(reference.getUid()));
        }
        return namesSet(reference)
                && !reference.getUid().equals(set.getMetadata().getUid());
    }

    private boolean namesSet(OwnerReference reference) {
        return names(reference, StatefulSetController.KIND, set.getMetadata().getName());
    }

    private boolean namesPod(OwnerReference reference) {
        return names(reference, Pods.KIND, slot.name());
    }

    private static boolean names(OwnerReference reference, Kind<?> kind, String name) {
        return reference.getApiVersion().equals(kind.apiVersion())
                && reference.getKind().equals(kind.name())
                && reference.getName().equals(name);
    }

    private static Stream<OwnerReference> references(PersistentVolumeClaim claim) {
        return claim.getMetadata().getOwnerReferences().stream();
    }
}
