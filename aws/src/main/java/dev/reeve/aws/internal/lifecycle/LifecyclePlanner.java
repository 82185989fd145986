package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.lifecycle.Directives.Adoption;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.engine.Plan;

/** Decides which part of its life an object is in, and hands it to that part's planner. */
final class LifecyclePlanner {
    private LifecyclePlanner() {}

    static Plan plan(Snapshot snapshot) {
        try {
            if (snapshot.object().isDeleting()) {
                return DeletionPlanner.plan(snapshot);
            }
            return switch (snapshot.remote()) {
                case Remote.Unknown(Problem problem) -> Report.on(snapshot).unready(problem);
                case Remote.Unbooked _ -> Bookkeeping.mend(snapshot.object());
                case Remote.Absent absent -> CreationPlanner.plan(snapshot, absent.subject());
                case Remote.Present present -> existing(snapshot, present);
            };
        } catch (Setback setback) {
            return Report.on(snapshot).unready(setback.problem());
        }
    }

    private static Plan existing(Snapshot snapshot, Remote.Present present) {
        Directives directives = snapshot.directives();
        if (directives.readOnly()) {
            boolean adopting = directives.adoption() == Adoption.ADOPT && !directives.adopted();
            return adopting ? AdoptionPlanner.adopt(snapshot, present) : UpdatePlanner.look(snapshot, present);
        }
        return switch (Ownership.of(snapshot, present)) {
            case Ownership.Ours _ -> UpdatePlanner.keep(snapshot, present);
            case Ownership.Taken(Problem problem) -> Report.on(snapshot).unready(problem);
            case Ownership.Unowned _ -> unowned(snapshot, present);
        };
    }

    private static Plan unowned(Snapshot snapshot, Remote.Present present) {
        Directives directives = snapshot.directives();
        if (directives.adoption() == Adoption.ADOPT && !directives.adopted()) {
            return AdoptionPlanner.adopt(snapshot, present);
        }
        if (directives.adoption() != Adoption.NONE
                || (directives.adopted() && !snapshot.object().hasFinalizer())) {
            return UpdatePlanner.takeOver(snapshot, present);
        }
        var exists = Problem.terminal(
                "AlreadyExists",
                "Resource already exists, and Reeve did not create it. To manage it, annotate this object with services.k8s.aws/adoption-policy: adopt-or-create; otherwise point this object at another resource.");
        // The tags of a resource that is seconds old may not show yet.
        return snapshot.isJustCreated()
                ? Report.on(snapshot)
                        .unready(CreationPlanner.NOT_SHOWN, snapshot.timing().glance())
                : Report.on(snapshot).unready(exists);
    }
}
