package dev.reeve.builtin.internal.common;

import dev.reeve.engine.Action;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Target;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.OwnerReference;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An owner's objects of one kind, sorted by Kubernetes' rules for adoption. A planner does {@link #claims} first, and
 * looks again before it counts.
 *
 * @param members controlled by the owner, and selected
 * @param strays controlled by the owner, but no longer selected
 * @param orphans selected, and controlled by nobody
 */
public record Family<T extends HasMetadata>(
        Kind<T> kind, OwnerReference owner, List<T> members, List<T> strays, List<T> orphans) {
    public Family {
        members = List.copyOf(members);
        strays = List.copyOf(strays);
        orphans = List.copyOf(orphans);
    }

    /** An owner that is being deleted adopts and releases nothing. Empty if the owner turns out to be out of date. */
    public static <O extends HasMetadata, T extends HasMetadata> Optional<Family<T>> observe(
            View view, Kind<O> ownerKind, O owner, Kind<T> kind, Predicate<T> selects) {
        var metadata = owner.getMetadata();
        List<T> controlled = controlledBy(view, kind, metadata.getNamespace(), metadata.getUid());
        List<T> orphans = view.find(byController(kind), metadata.getNamespace() + "/").stream()
                .filter(orphan -> !Owners.isDeleting(owner) && !Owners.isDeleting(orphan) && selects.test(orphan))
                .toList();
        // The cache may not show yet that the owner is gone, and the garbage collector would delete what it adopted.
        boolean isGone = !orphans.isEmpty()
                && view.confirm(ownerKind, Key.of(owner))
                        .filter(live ->
                                live.getMetadata().getUid().equals(metadata.getUid()) && !Owners.isDeleting(live))
                        .isEmpty();
        if (isGone) {
            return Optional.empty();
        }
        return Optional.of(new Family<>(
                kind,
                Owners.controlledBy(ownerKind, owner),
                controlled.stream().filter(selects).toList(),
                controlled.stream()
                        .filter(each -> !Owners.isDeleting(owner) && !selects.test(each))
                        .toList(),
                orphans));
    }

    /** The objects whose controller has that UID, whether it selects them or not. */
    public static <T extends HasMetadata> List<T> controlledBy(View view, Kind<T> kind, String namespace, String uid) {
        return view.find(byController(kind), namespace + "/" + uid);
    }

    /** Files each object under its namespace, a slash, and its controller's UID if it has one. */
    private static <T extends HasMetadata> Index<T> byController(Kind<T> kind) {
        return new Index<>(
                kind,
                "controller",
                object -> List.of(object.getMetadata().getNamespace() + "/"
                        + Owners.controllerOf(object)
                                .map(OwnerReference::getUid)
                                .orElse("")));
    }

    /** The patches that adopt the orphans and release the strays. */
    public List<Action> claims() {
        return Stream.concat(
                        orphans.stream()
                                .map(orphan -> owned(orphan, Stream.concat(others(orphan), Stream.of(owner)), "adopt")),
                        strays.stream().map(stray -> owned(stray, others(stray), "release")))
                .toList();
    }

    private Stream<OwnerReference> others(T object) {
        return object.getMetadata().getOwnerReferences().stream()
                .filter(reference -> !reference.getUid().equals(owner.getUid()));
    }

    private Action owned(T object, Stream<OwnerReference> references, String verb) {
        return Writes.owners(
                Target.of(kind, object),
                references.toList(),
                verb + " " + kind + " " + object.getMetadata().getName());
    }
}
