package dev.reeve.builtin.internal.namespace;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Outline;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Namespace;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Deletes a Namespace's Pods, then the rest of its contents, and at last removes its finalizer. */
final class NamespacePlanner {
    static final Kind<Namespace> NAMESPACE = Kind.of(Namespace.class);

    private static final String FINALIZER = "kubernetes";

    /** An API server that has not yet seen the deletion still admits objects. This is how long Kubernetes gives it. */
    private static final Duration SETTLING = Duration.ofSeconds(5);

    /** For what no watch reports: kinds that cannot be watched, and lists that failed. */
    private static final Duration RECHECK = Duration.ofSeconds(30);

    private NamespacePlanner() {}

    static Plan plan(Snapshot snapshot) {
        List<Action> deletions = deletions(snapshot);
        if (!deletions.isEmpty()) {
            return Plan.of(new Next.Again(), deletions);
        }
        return conclude(snapshot).withStatus(NamespaceStatus.of(snapshot, Optional.empty()));
    }

    /** A refusal goes into the status at once, and the other kinds are still deleted. */
    static Plan review(Snapshot snapshot, Outcome outcome) {
        List<Action> actions = outcome.plan().actions();
        int done = outcome.results().size();
        if (outcome.failure().isEmpty() || !(actions.get(done) instanceof Action.Delete refused)) {
            return outcome.usualSequel();
        }
        String message = refused.target() + ": " + outcome.failure().get().getMessage();
        Set<String> deleted = actions.stream()
                .limit(done)
                .map(action -> ((Action.Delete) action).target().uid())
                .collect(Collectors.toSet());
        var left = new Snapshot(
                snapshot.namespace(),
                snapshot.contents().stream()
                        .filter(object -> !deleted.contains(object.metadata().getUid()))
                        .toList(),
                snapshot.gaps(),
                snapshot.now());
        Action report = new Action.Save(
                Target.of(NAMESPACE, snapshot.namespace()),
                NamespaceStatus.of(left, Optional.of(message)),
                "report the refusal");
        Stream<Action> otherKinds = actions.stream()
                .skip(done)
                .filter(action -> action instanceof Action.Delete delete
                        && !delete.target().kind().equals(refused.target().kind()));
        return Plan.of(
                new Next.Retry("Could not delete " + message),
                Stream.concat(Stream.of(report), otherKinds).toList());
    }

    static boolean isPod(Outline object) {
        return object.kind().group().isEmpty() && object.kind().plural().equals("pods");
    }

    private static List<Action> deletions(Snapshot snapshot) {
        // A Pod must not outlive, say, the NetworkPolicy that confines it.
        boolean mayHavePods = snapshot.contents().stream().anyMatch(NamespacePlanner::isPod)
                || snapshot.gaps().stream().anyMatch(gap -> gap.subject().equals("pods"));
        List<List<Outline>> kinds = new ArrayList<>(snapshot.contents().stream()
                .filter(object -> (isPod(object) || !mayHavePods) && needsDeleting(object))
                .collect(Collectors.groupingBy(Outline::kind, LinkedHashMap::new, Collectors.toList()))
                .values());
        // A pass gets past one refusal only. So that several cannot shield a kind for ever, each retry starts
        // elsewhere.
        if (NamespaceStatus.showsFailure(snapshot.namespace()) && !kinds.isEmpty()) {
            Collections.rotate(kinds, Math.floorMod(snapshot.now().toEpochMilli(), kinds.size()));
        }
        return kinds.stream()
                .flatMap(List::stream)
                .<Action>map(object -> new Action.Delete(object.target(), "delete " + object.target()))
                .toList();
    }

    /** A second delete, in the background, clears the garbage collector's finalizers, though not in a grace period. */
    private static boolean needsDeleting(Outline object) {
        List<String> finalizers = object.metadata().getFinalizers();
        return !Owners.isDeleting(object)
                || (isPod(object)
                        ? Pods.isHalfDeleted(object)
                        : finalizers.contains("orphan") || finalizers.contains("foregroundDeletion"));
    }

    private static Plan conclude(Snapshot snapshot) {
        if (!snapshot.contents().isEmpty()) {
            return Plan.of(new Next.Wait(RECHECK, "its contents are being deleted"));
        }
        if (!snapshot.gaps().isEmpty()) {
            return Plan.of(new Next.Wait(
                    RECHECK, "contents may be hidden in " + snapshot.gaps().getFirst()));
        }
        Namespace namespace = snapshot.namespace();
        Instant settled =
                Instant.parse(namespace.getMetadata().getDeletionTimestamp()).plus(SETTLING);
        if (snapshot.now().isBefore(settled)) {
            return Plan.of(new Next.Wait(Duration.between(snapshot.now(), settled), "late objects may still arrive"));
        }
        List<String> finalizers = namespace.getSpec().getFinalizers();
        if (!finalizers.contains(FINALIZER)) {
            return Plan.done();
        }
        ObjectNode patch = Trees.object();
        patch.putObject("spec")
                .set(
                        "finalizers",
                        Trees.of(finalizers.stream()
                                .filter(each -> !each.equals(FINALIZER))
                                .toList()));
        return Plan.of(
                new Next.Done(),
                new Action.PatchPart(
                        Target.of(NAMESPACE, namespace), "finalize", patch, "finalize the empty Namespace"));
    }
}
