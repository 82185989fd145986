package dev.reeve.builtin.internal.garbage;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.builtin.internal.garbage.Snapshot.Dependants;
import dev.reeve.builtin.internal.garbage.Snapshot.Link;
import dev.reeve.builtin.internal.garbage.Snapshot.Standing;
import dev.reeve.engine.Census;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outline;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.OwnerReference;
import java.util.List;
import java.util.Optional;

/** Observes an object's owners, or the dependants that its deletion waits for. The cache can only spare an object. */
final class GarbageCollector implements Controller<Snapshot> {
    private static final Index<Outline> BY_OWNER = new Index<>(
            Outline.KIND,
            "owner",
            object -> References.of(object).map(OwnerReference::getUid).toList());
    private static final Index<Outline> BY_UID =
            new Index<>(Outline.KIND, "uid", object -> List.of(object.metadata().getUid()));

    /** kube-controller-manager's default for {@code --concurrent-gc-syncs}. */
    private static final int WORKERS = 20;

    @Override
    public Wiring wiring() {
        return Wirings.of("garbage-collector-controller", Outline.KIND).withWorkers(WORKERS);
    }

    @Override
    public boolean concerns(HasMetadata object) {
        return Owners.isDeleting(object)
                || !object.getMetadata().getOwnerReferences().isEmpty();
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        return view.get(Outline.KIND, key).flatMap(object -> observe(object, view));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return switch (snapshot) {
            case Snapshot.Dependant dependant -> DependantPlanner.plan(dependant);
            case Snapshot.Owner owner -> OwnerPlanner.plan(owner);
        };
    }

    private static Optional<Snapshot> observe(Outline object, View view) {
        if (Policy.ORPHAN.isUnderWay(object)) {
            return Optional.of(new Snapshot.Owner(object, orphans(object, view)));
        }
        if (Policy.FOREGROUND.isUnderWay(object)) {
            return Optional.of(new Snapshot.Owner(object, dependants(object, view)));
        }
        if (Owners.isDeleting(object) || object.metadata().getOwnerReferences().isEmpty()) {
            return Optional.empty();
        }
        List<Link> links = References.of(object)
                .map(reference -> new Link(reference, standing(reference, object, view)))
                .toList();
        boolean isAwaited = links.stream().anyMatch(link -> link.standing() == Standing.WAITING);
        return Optional.of(
                new Snapshot.Dependant(object, links, isAwaited ? dependants(object, view) : Dependants.NONE));
    }

    private static Standing standing(OwnerReference reference, Outline dependant, View view) {
        Optional<Kind<?>> resolved = view.census().kind(reference.getApiVersion(), reference.getKind());
        if (resolved.isEmpty()) {
            return Standing.UNKNOWN_KIND;
        }
        Kind<?> kind = resolved.get();
        if (kind.namespaced() && !dependant.kind().namespaced()) {
            return Standing.UNREACHABLE;
        }
        var key = new Key(kind.namespaced() ? namespaceOf(dependant) : "", reference.getName());
        Optional<Outline> cached =
                view.get(Outline.KIND, Outline.keyOf(kind, key)).filter(owner -> References.names(reference, owner));
        if (cached.isPresent() && !Policy.FOREGROUND.isUnderWay(cached.get())) {
            return Standing.PRESENT;
        }
        // Even a foreground deletion is checked, since a second delete can turn it into an orphaning one.
        Optional<Outline> live = view.census().confirm(kind, key, reference.getUid());
        if (live.isPresent()) {
            return Policy.FOREGROUND.isUnderWay(live.get()) ? Standing.WAITING : Standing.UNCACHED;
        }
        boolean isElsewhere = view.find(BY_UID, reference.getUid()).stream()
                .anyMatch(owner ->
                        owner.kind().namespaced() && !namespaceOf(owner).equals(namespaceOf(dependant)));
        return isElsewhere ? Standing.ELSEWHERE : Standing.GONE;
    }

    private static Dependants dependants(Outline owner, View view) {
        // The gaps come first: a cache that fills between the two reads would otherwise pass for complete and empty.
        List<Census.Gap> gaps = view.census().gaps(namespaceOf(owner));
        return new Dependants(view.find(BY_OWNER, owner.metadata().getUid()), gaps);
    }

    /** A dependant that a lagging watch hides would be deleted once its owner is gone, so the server has the last word. */
    private static Dependants orphans(Outline owner, View view) {
        Dependants cached = dependants(owner, view);
        if (!cached.known().isEmpty() || !cached.gaps().isEmpty()) {
            return cached;
        }
        Census.Survey survey = view.census().survey(namespaceOf(owner));
        return new Dependants(
                survey.objects().stream()
                        .filter(each -> References.of(each).anyMatch(reference -> References.names(reference, owner)))
                        .toList(),
                survey.gaps());
    }

    private static String namespaceOf(Outline object) {
        return Key.of(object).namespace();
    }
}
