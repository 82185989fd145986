package dev.reeve.builtin.internal.statefulset;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.revisions.History;
import dev.reeve.builtin.internal.revisions.Progress;
import dev.reeve.builtin.internal.statefulset.StatefulSetController.Snapshot;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * Plans a StatefulSet in three stages: fill the wanted ordinals from the lowest, remove the others from the highest, and
 * replace outdated Pods from the highest. An ordered set goes no further than the first Pod that it must wait for.
 */
final class StatefulSetPlanner {
    /** A template, and the name of the revision that holds it. */
    private record Version(String name, PodTemplateSpec template) {}

    private final Snapshot snapshot;
    private final StatefulSet set;
    private final Ordinals ordinals;
    private final List<Slot> wanted;
    private final List<Slot> surplus;
    private final Version update;
    private final Version current;
    private final List<Action> actions = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();

    private StatefulSetPlanner(Snapshot snapshot, ControllerRevision newest) {
        this.snapshot = snapshot;
        set = snapshot.set();
        ordinals = Ordinals.of(set);
        wanted = snapshot.slots().stream()
                .filter(slot -> ordinals.contains(slot.ordinal()))
                .toList();
        surplus = snapshot.slots().stream()
                .filter(slot -> !ordinals.contains(slot.ordinal()))
                .toList();
        update = new Version(nameOf(newest), set.getSpec().getTemplate());
        String stored = set.getStatus().getCurrentRevision();
        current = snapshot.history().revisions().stream()
                .filter(revision -> nameOf(revision).equals(stored))
                .findFirst()
                .flatMap(History::templateIn)
                .map(template -> new Version(stored, template))
                .orElse(update);
    }

    static Plan plan(Snapshot snapshot) {
        if (!Owners.isDeleting(snapshot.set())) {
            List<Action> first = Stream.concat(snapshot.pods().claims().stream(), snapshot.history().steps().stream())
                    .toList();
            if (!first.isEmpty()) {
                return Plan.of(new Next.Again(), first);
            }
        }
        List<ControllerRevision> matching = snapshot.history().matching();
        return matching.isEmpty() ? Plan.done() : new StatefulSetPlanner(snapshot, matching.getLast()).plan();
    }

    static boolean isOrdered(StatefulSet set) {
        return !"Parallel".equals(set.getSpec().getPodManagementPolicy());
    }

    private Plan plan() {
        if (!Owners.isDeleting(set)) {
            if (fill() && shrink() && actions.isEmpty() && isRolling()) {
                roll();
            }
            trimHistory();
        }
        Next next = actions.isEmpty()
                ? Pods.untilAvailable(snapshot.pods().members().stream(), minReadySeconds(), snapshot.now())
                        .map(Next.class::cast)
                        .orElseGet(Next.Done::new)
                : new Next.Again();
        return new Plan(actions, Optional.of(status()), notices, next);
    }

    /** Returns whether the next stage may start. */
    private boolean fill() {
        for (Slot slot : wanted) {
            slot.pod().ifPresentOrElse(pod -> tend(slot, pod), () -> create(slot));
            if (isOrdered(set) && !isServing(slot)) {
                return false;
            }
        }
        return true;
    }

    private void create(Slot slot) {
        var claims = new Claims(set, slot);
        Optional<PersistentVolumeClaim> leaving = claims.leaving();
        if (slot.isNameTaken()) {
            cannotCreate(slot, "a Pod that is not this set's has the name; delete that Pod");
        } else if (leaving.isPresent()) {
            cannotCreate(slot, "claim " + leaving.get().getMetadata().getName() + " is being deleted");
        } else {
            Version version = slot.ordinal() < firstNewOrdinal() ? current : update;
            actions.addAll(claims.createMissing());
            actions.addAll(claims.retain());
            actions.add(new Action.Create(
                    Pods.KIND,
                    Members.pod(set, slot, version.template(), version.name()),
                    "create Pod " + slot.name()));
        }
    }

    private void cannotCreate(Slot slot, String cause) {
        notices.add(StatefulSetEvents.failed(set, "Create", "Pod " + slot.name(), cause));
    }

    private void tend(Slot slot, Pod pod) {
        if (Pods.isFinished(pod)) {
            delete(pod, "it has ended");
            return;
        }
        var claims = new Claims(set, slot);
        // A Pod cannot start without its claims, and one may have been deleted before the Pod protected it.
        if (Pods.phase(pod).equals("Pending") && !Owners.isDeleting(pod)) {
            actions.addAll(claims.createMissing());
        }
        // Even for a Pod that is waited for: after a scale-down is undone, its claims must not go with it.
        actions.addAll(claims.retain());
        notices.addAll(claims.conflicts());
        Members.relabel(slot, pod).ifPresent(actions::add);
    }

    /** Returns whether the next stage may start. */
    private boolean shrink() {
        // Before any Pod goes, since a claim can only be given to one that exists.
        surplus.forEach(slot -> actions.addAll(new Claims(set, slot).retain()));
        if (!isOrdered(set)) {
            surplus.reversed().forEach(this::remove);
            return true;
        }
        if (surplus.isEmpty()) {
            return true;
        }
        // One that does not serve may go only if it is the sole such Pod, or a broken Pod could never be scaled away.
        if (isServing(surplus.getLast())
                || surplus.subList(0, surplus.size() - 1).stream().allMatch(this::isServing)) {
            remove(surplus.getLast());
        }
        return false;
    }

    private void remove(Slot slot) {
        slot.pod().ifPresent(pod -> delete(pod, "its ordinal is no longer wanted"));
    }

    private void roll() {
        for (Slot slot : wanted.reversed()) {
            if (slot.ordinal() < ordinals.start() + partition().orElse(0)) {
                return;
            }
            Optional<Pod> outdated = slot.pod().filter(pod -> !isAt(update, pod));
            outdated.ifPresent(pod -> delete(pod, "it is not at revision " + update.name()));
            if (outdated.isPresent() || !isServing(slot)) {
                return;
            }
        }
    }

    private void delete(Pod pod, String reason) {
        if (!Owners.isDeleting(pod)) {
            actions.add(new Action.Delete(
                    Target.of(Pods.KIND, pod), "delete Pod " + pod.getMetadata().getName() + ", as " + reason));
        }
    }

    private void trimHistory() {
        int limit = set.getSpec().getRevisionHistoryLimit();
        Set<String> inUse = Stream.concat(
                        Stream.of(settled().name(), update.name()),
                        snapshot.pods().members().stream().map(Members::revisionOf))
                .collect(Collectors.toSet());
        Predicate<ControllerRevision> isInUse = revision -> inUse.contains(nameOf(revision));
        long unused =
                snapshot.history().revisions().stream().filter(isInUse.negate()).count();
        actions.addAll(snapshot.history().trim(limit < 0 ? 0 : unused - limit, isInUse));
    }

    /** The version that is current after this pass: a rolling update ends when just the wanted Pods are left, updated and ready. */
    private Version settled() {
        int replicas = set.getSpec().getReplicas();
        boolean isWhole = snapshot.pods().members().size() == replicas;
        return isRolling() && isWhole && countAt(update) == replicas && countReady() == replicas ? update : current;
    }

    private ObjectNode status() {
        Version settled = settled();
        return Progress.counts(Map.of(
                        "readyReplicas", countReady(),
                        "updatedReplicas", countAt(update),
                        "currentReplicas", countAt(settled)))
                .put("replicas", snapshot.pods().members().size())
                .put("availableReplicas", count(this::isAvailable))
                .put("currentRevision", settled.name())
                .put("updateRevision", update.name())
                .put("collisionCount", snapshot.history().draft().collisions())
                .put("observedGeneration", set.getMetadata().getGeneration());
    }

    /**
     * Below it, a lost Pod comes back with the template that the rollout started from. A set that names no partition
     * keeps that template for as many ordinals as still have it.
     */
    private long firstNewOrdinal() {
        return ordinals.start() + partition().map(Long::valueOf).orElseGet(() -> isRolling() ? countAt(current) : 0);
    }

    /** Counts from the start ordinal. */
    private Optional<Integer> partition() {
        return Optional.ofNullable(set.getSpec().getUpdateStrategy().getRollingUpdate())
                .map(rolling -> Objects.requireNonNullElse(rolling.getPartition(), 0));
    }

    private boolean isRolling() {
        return "RollingUpdate".equals(set.getSpec().getUpdateStrategy().getType());
    }

    private int minReadySeconds() {
        return Objects.requireNonNullElse(set.getSpec().getMinReadySeconds(), 0);
    }

    private boolean isServing(Slot slot) {
        return slot.pod()
                .filter(pod -> isAvailable(pod) && !Owners.isDeleting(pod))
                .isPresent();
    }

    private boolean isAvailable(Pod pod) {
        return isRunning(pod) && Pods.isAvailable(pod, minReadySeconds(), snapshot.now());
    }

    private long countReady() {
        return count(pod -> isRunning(pod) && Pods.isReady(pod));
    }

    private long countAt(Version version) {
        return count(pod -> !Owners.isDeleting(pod) && isAt(version, pod));
    }

    private long count(Predicate<Pod> test) {
        return snapshot.pods().members().stream().filter(test).count();
    }

    private static boolean isRunning(Pod pod) {
        return Pods.phase(pod).equals("Running");
    }

    private static boolean isAt(Version version, Pod pod) {
        return Members.revisionOf(pod).equals(version.name());
    }

    private static String nameOf(ControllerRevision revision) {
        return revision.getMetadata().getName();
    }
}
