package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.State;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Plans for an object that is being deleted. The finalizer goes only once AWS is done, or has nothing to do. */
final class DeletionPlanner {
    static final Problem DELETING = Problem.waiting("Deleting", "AWS is deleting the resource.");

    private static final Problem TOO_NEW = Problem.waiting(
            "Confirming",
            "The resource has just been created; it will be deleted once a late attempt at that can no longer bring it back.");
    private static final Notice LEFT_ALONE =
            Notice.normal("LeftAlone", "The resource is not this object's, and stays in AWS.");

    private DeletionPlanner() {}

    static Plan plan(Snapshot snapshot) {
        if (snapshot.directives().retain()) {
            return retain(snapshot);
        }
        return switch (snapshot.remote()) {
            case Remote.Unknown(Problem problem) -> Report.on(snapshot).unready(problem);
            case Remote.Unbooked _ -> finish(snapshot, LEFT_ALONE);
            case Remote.Absent _ ->
                mayYetShow(snapshot)
                        ? Report.on(snapshot)
                                .unready(
                                        Problem.waiting(
                                                "Confirming",
                                                "Making sure that a resource that was just created has not been missed."),
                                        snapshot.timing().glance())
                        : finish(snapshot, Notice.normal("Deleted", "The resource is gone from AWS."));
            case Remote.Present present ->
                Ownership.of(snapshot, present) instanceof Ownership.Ours
                        ? delete(snapshot, present)
                        : finish(snapshot, LEFT_ALONE);
        };
    }

    /** The plan that ends the object, whatever became of the calls before it. */
    static Plan finish(Snapshot snapshot, Notice notice) {
        return Plan.of(new Next.Done(), snapshot.object().release("remove the finalizer"))
                .withNotice(notice);
    }

    private static Plan retain(Snapshot snapshot) {
        var actions = new ArrayList<Action>();
        if (snapshot.remote() instanceof Remote.Present present
                && !snapshot.directives().readOnly()
                && Ownership.of(snapshot, present) instanceof Ownership.Ours
                && snapshot.object().ownerId().equals(present.tags().get(AwsKind.OWNER))) {
            for (Call call : snapshot.kind().tagging().orElseThrow().write().apply(Tags.withoutOwner(present))) {
                actions.add(action(snapshot, present, AwsEffect.Purpose.RELEASE, call));
            }
        }
        actions.add(snapshot.object().release("remove the finalizer"));
        Plan plan =
                Plan.of(new Next.Done(), actions).withNotice(Notice.normal("Retained", "The resource stays in AWS."));
        for (Advisory advisory : snapshot.directives().advisories()) {
            plan = plan.withNotice(Notice.warning(advisory.reason(), advisory.message()));
        }
        return plan;
    }

    /** A create that was never answered cannot have been sent much later than the deletion began. */
    private static boolean mayYetShow(Snapshot snapshot) {
        AwsObject object = snapshot.object();
        boolean seenGoing = snapshot.justPerformed().stream()
                        .anyMatch(effect -> effect.purpose() == AwsEffect.Purpose.DELETE)
                || Paths.text(object.condition(Verdicts.SYNCED), "reason").equals(DELETING.reason());
        boolean unanswered = !object.isConfirmed()
                && object.claim().filter(Claim::isToCreate).isPresent();
        return !seenGoing
                && (unanswered ? snapshot.mayLag(object.deletedAt().orElseThrow()) : snapshot.isJustCreated());
    }

    private static Plan delete(Snapshot snapshot, Remote.Present present) {
        Report report = Report.on(snapshot).showing(present.subject());
        if (!snapshot.dependants().isEmpty()) {
            return report.unready(Problem.waiting("WaitingForDependants", waitingFor(snapshot.dependants())));
        }
        return switch (snapshot.kind().calls().state().apply(present.document())) {
            case State.Deleting _ -> report.unready(DELETING);
            case State.Busy(String message) ->
                report.unready(Problem.waiting("Busy", message + " It will be deleted after that."));
            case State.Ready _, State.Settling _, State.Failed _ -> {
                List<Call> calls = snapshot.kind().calls().delete().apply(present.subject(), present.document());
                if (calls.isEmpty()) {
                    yield finish(
                            snapshot,
                            Notice.normal(
                                    "LeftToExpire",
                                    "AWS has no call that deletes the resource as it is now; it stays until it expires or goes with its parent."));
                }
                if (snapshot.createMayLandAgain()) {
                    yield report.unready(TOO_NEW, snapshot.timing().glance());
                }
                yield snapshot.justSent(calls)
                        ? report.unready(DELETING, new Next.Retry(DELETING.message()))
                        : Plan.of(
                                new Next.Again(),
                                calls.stream()
                                        .map(call -> action(snapshot, present, AwsEffect.Purpose.DELETE, call))
                                        .toList());
            }
        };
    }

    private static String waitingFor(List<String> dependants) {
        int shown = Math.min(3, dependants.size());
        String more = dependants.size() > shown ? " and " + (dependants.size() - shown) + " more" : "";
        return "The resource is still used by " + String.join(", ", dependants.subList(0, shown)) + more
                + "; it will be deleted once they are gone or no longer name it.";
    }

    private static Action action(Snapshot snapshot, Remote.Present present, AwsEffect.Purpose purpose, Call call) {
        return new Action.External(
                purpose == AwsEffect.Purpose.DELETE ? Action.Verb.DELETE : Action.Verb.UPDATE,
                snapshot.object().toString(),
                List.of(),
                "call " + call,
                new AwsEffect(purpose, present.subject().destination(), call, Map.of()));
    }
}
