package dev.reeve.builtin.internal.garbage;

import dev.reeve.builtin.internal.common.Writes;
import dev.reeve.builtin.internal.garbage.Snapshot.Owner;
import dev.reeve.engine.Action;
import dev.reeve.engine.Census.Gap;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outline;
import dev.reeve.engine.Plan;
import java.time.Duration;
import java.util.List;

/** Lets an owner go once its dependants are orphaned or, in a foreground deletion, once those that block it are gone. */
final class OwnerPlanner {
    /** Each patch names the version that was observed, so the later ones of a long plan would meet conflicts. */
    private static final int BATCH = 500;

    private static final Duration RECHECK = Duration.ofMinutes(1);

    private OwnerPlanner() {}

    static Plan plan(Owner owner) {
        Outline object = owner.object();
        List<Outline> dependants = owner.dependants().known();
        Policy policy = Policy.ORPHAN.marks(object) ? Policy.ORPHAN : Policy.FOREGROUND;
        if (policy == Policy.ORPHAN && !dependants.isEmpty()) {
            return Plan.of(
                    new Next.Again(),
                    dependants.stream()
                            .limit(BATCH)
                            .map(dependant -> orphan(dependant, object))
                            .toList());
        }
        // Each dependant is a key of its own, and is deleted there.
        if (dependants.stream().anyMatch(dependant -> References.blocks(dependant, object))) {
            return Plan.of(new Next.Wait(RECHECK, "dependants that block its deletion remain"));
        }
        List<Gap> gaps = owner.dependants().gaps();
        if (!gaps.isEmpty()) {
            String message = "The deletion waits, since dependants may be hidden in " + gaps.getFirst();
            return Plan.of(new Next.Retry(message)).withNotice(Notice.warning("DependantsUnknown", message));
        }
        return Plan.of(new Next.Done(), release(object, policy));
    }

    private static Action orphan(Outline dependant, Outline owner) {
        return References.replace(
                dependant,
                References.of(dependant)
                        .filter(reference -> !References.names(reference, owner))
                        .toList(),
                "orphan " + dependant.target());
    }

    private static Action release(Outline owner, Policy policy) {
        List<String> others = owner.metadata().getFinalizers().stream()
                .filter(finalizer -> !finalizer.equals(policy.finalizer))
                .toList();
        return Writes.finalizers(owner.target(), others, "remove the finalizer " + policy.finalizer);
    }
}
