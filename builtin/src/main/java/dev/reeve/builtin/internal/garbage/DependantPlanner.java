package dev.reeve.builtin.internal.garbage;

import dev.reeve.builtin.internal.garbage.Snapshot.Dependant;
import dev.reeve.builtin.internal.garbage.Snapshot.Link;
import dev.reeve.builtin.internal.garbage.Snapshot.Standing;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outline;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.OwnerReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Deletes an object that has no owner left, and trims the references of one that has. */
final class DependantPlanner {
    private static final String INVALID_NAMESPACE = "OwnerRefInvalidNamespace";
    private static final Duration RECHECK = Duration.ofMinutes(1);

    private DependantPlanner() {}

    static Plan plan(Dependant dependant) {
        Optional<String> unreachable = first(dependant, Standing.UNREACHABLE);
        if (unreachable.isPresent()) {
            String message = "The owner " + unreachable.get()
                    + " is namespaced and this object is not, so it is never collected; remove the reference";
            return Plan.of(new Next.Stalled(message)).withNotice(Notice.warning(INVALID_NAMESPACE, message));
        }
        Optional<String> unknown = first(dependant, Standing.UNKNOWN_KIND);
        if (unknown.isPresent()) {
            return Plan.of(new Next.Stalled("The cluster does not serve the kind of the owner " + unknown.get()
                    + "; install it, or correct the reference"));
        }
        List<OwnerReference> kept = dependant.links().stream()
                .filter(link -> link.standing() == Standing.PRESENT || link.standing() == Standing.UNCACHED)
                .map(Link::reference)
                .toList();
        Plan plan = kept.isEmpty() ? collect(dependant) : keep(dependant, kept);
        return first(dependant, Standing.ELSEWHERE)
                .map(owner -> plan.withNotice(Notice.warning(
                        INVALID_NAMESPACE, "The owner " + owner + " is in another namespace, so it counts as gone")))
                .orElse(plan);
    }

    private static Plan keep(Dependant dependant, List<OwnerReference> kept) {
        Next next = first(dependant, Standing.UNCACHED)
                .<Next>map(owner -> new Next.Wait(RECHECK, "the owner " + owner + " is not in the cache"))
                .orElseGet(Next.Done::new);
        return kept.size() == dependant.links().size()
                ? Plan.of(next)
                : Plan.of(next, References.replace(dependant.object(), kept, "drop the owners that are gone or going"));
    }

    private static Plan collect(Dependant dependant) {
        Outline object = dependant.object();
        List<Action> actions = new ArrayList<>();
        // A dependant that already waits for its own may be this object's owner too, and each would wait for the other.
        if (dependant.dependants().known().stream().anyMatch(Policy.FOREGROUND::isUnderWay)
                && References.of(object).anyMatch(References::isBlocking)) {
            actions.add(References.replace(
                    object,
                    References.of(object).map(DependantPlanner::unblocked).toList(),
                    "stop blocking its owners, which may be in a cycle with it"));
        }
        // The version is a precondition: an object that was orphaned or adopted meanwhile is no longer garbage.
        var manner = new Action.Manner(propagation(dependant), false, true);
        actions.add(new Action.Delete(object.target(), manner, "delete an object whose owners are gone or going"));
        return Plan.of(new Next.Done(), actions);
    }

    private static String propagation(Dependant dependant) {
        if (!dependant.dependants().known().isEmpty()) {
            return Policy.FOREGROUND.propagation;
        }
        if (Policy.ORPHAN.marks(dependant.object())) {
            return Policy.ORPHAN.propagation;
        }
        boolean mayHaveDependants = !dependant.dependants().gaps().isEmpty();
        return mayHaveDependants || Policy.FOREGROUND.marks(dependant.object())
                ? Policy.FOREGROUND.propagation
                : Action.Manner.USUAL.propagation();
    }

    private static OwnerReference unblocked(OwnerReference reference) {
        return References.isBlocking(reference)
                ? reference.edit().withBlockOwnerDeletion(false).build()
                : reference;
    }

    private static Optional<String> first(Dependant dependant, Standing standing) {
        return dependant.links().stream()
                .filter(link -> link.standing() == standing)
                .map(Link::reference)
                .map(owner -> owner.getApiVersion() + " " + owner.getKind() + " " + owner.getName())
                .findFirst();
    }
}
