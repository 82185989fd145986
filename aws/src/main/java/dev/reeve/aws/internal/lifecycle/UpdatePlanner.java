package dev.reeve.aws.internal.lifecycle;

import static java.util.stream.Collectors.joining;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Edit.Difference;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.State;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.engine.Action;
import dev.reeve.engine.Change;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Plans for an object whose resource exists: each difference is sent, waited for, or refused by name. */
final class UpdatePlanner {
    /** The calls of one facet, or of the tags. */
    private record Step(List<Call> calls, List<Change> changes, Map<String, Optional<String>> settles) {}

    private final Snapshot snapshot;
    private final AwsKind kind;
    private final Remote.Present present;
    private final boolean adopting;
    private final List<Problem> waits = new ArrayList<>();

    private UpdatePlanner(Snapshot snapshot, Remote.Present present, boolean adopting) {
        this.snapshot = snapshot;
        this.kind = snapshot.kind();
        this.present = present;
        this.adopting = adopting;
    }

    /** For the object's own resource, one that ACK has managed so far included. */
    static Plan keep(Snapshot snapshot, Remote.Present present) {
        try {
            return new UpdatePlanner(snapshot, present, false).plan();
        } catch (Setback setback) {
            return Report.on(snapshot).showing(present.subject()).unready(setback.problem());
        }
    }

    /** Adopts a resource and keeps the spec. A spec that must be refused adopts nothing. */
    static Plan takeOver(Snapshot snapshot, Remote.Present present) {
        return new UpdatePlanner(snapshot, present, true).plan().withNotice(AdoptionPlanner.ADOPTED);
    }

    /** For a read-only object: its status, and an advisory where AWS differs from the spec. */
    static Plan look(Snapshot snapshot, Remote.Present present) {
        Applied known = Applied.inheriting(snapshot.kind(), snapshot.wanted(), _ -> true);
        List<Difference> differences = new Drift(snapshot, present, snapshot.wanted(), known).differences();
        String paths = differences.stream()
                .map(difference -> difference.field().path())
                .collect(joining(", "));
        var drift = new Advisory(
                "ReadOnlyDrift", "AWS differs from " + paths + "; the object is read-only, so nothing is sent.");
        Report report = Report.on(snapshot)
                .showing(present.subject())
                .advising(differences.isEmpty() ? List.of() : List.of(drift));
        return byState(report, snapshot.kind().calls().state().apply(present.document()));
    }

    private Plan plan() {
        Wanted wanted = Validation.prepared(kind, snapshot.wanted(), present.subject());
        var drift = new Drift(snapshot, present, wanted, applied(wanted));
        drift.differences().stream()
                .filter(difference -> !kind.isEditable(difference.field()))
                .findFirst()
                .ifPresent(difference -> {
                    throw refusal(difference);
                });
        State state = kind.calls().state().apply(present.document());
        List<Step> steps =
                state instanceof State.Busy || state instanceof State.Deleting ? List.of() : steps(drift, wanted);
        List<Step> fresh =
                steps.stream().filter(step -> !snapshot.justSent(step.calls())).toList();
        List<Action> bookkeeping = bookkeeping(drift.ahead());
        Report report = Report.on(snapshot)
                .showing(present.subject())
                .advising(drift.advisories())
                .advising(kind.calls().advise().apply(present.subject(), present.document()))
                .after(bookkeeping);

        Plan plan;
        if (!fresh.isEmpty()) {
            plan = Plan.of(
                    new Next.Again(),
                    Stream.concat(bookkeeping.stream(), fresh.stream().flatMap(this::actions))
                            .toList());
        } else if (!steps.isEmpty()) {
            String paths = steps.stream()
                    .flatMap(step -> step.changes().stream())
                    .map(Change::path)
                    .collect(joining(", "));
            String message = "AWS accepted " + paths + " but does not show it yet.";
            plan = report.unready(Problem.waiting("Updating", message), new Next.Retry(message));
        } else {
            plan = waits.isEmpty() ? byState(report, state) : report.unready(waits.getFirst());
        }
        for (Field field : drift.abandoned()) {
            plan = plan.withNotice(Notice.normal(
                    "LeftAsIs",
                    field.path() + " has left the spec and has no default to go back to, so AWS keeps its value."));
        }
        return plan;
    }

    private static Plan byState(Report report, State state) {
        return switch (state) {
            case State.Ready _ -> report.ready();
            case State.Settling(String message) -> report.unready(Problem.waiting("Settling", message));
            case State.Busy(String message) -> report.unready(Problem.waiting("Busy", message));
            case State.Failed(String message) -> report.unready(Problem.terminal("Failed", message));
            case State.Deleting _ ->
                report.unready(Problem.waiting("Vanishing", "Somebody else is deleting the resource."));
        };
    }

    /**
     * Nobody can tell which parts of a spec that ACK kept are the user's and which are AWS's defaults, so none counts
     * as applied. A spec that comes with an adoption is all the user's, but only AWS knows how the resource was made.
     */
    private Applied applied(Wanted wanted) {
        return snapshot.object()
                .applied()
                .orElseGet(() -> Applied.inheriting(
                        kind,
                        wanted,
                        field -> !adopting || (field.has(Field.Trait.WRITE_ONLY) && !kind.isEditable(field))));
    }

    private List<Action> bookkeeping(Applied ahead) {
        AwsObject object = snapshot.object();
        Subject found = present.subject();
        Claim claim = object.claim()
                .filter(_ -> !adopting && object.hasFinalizer())
                .orElseGet(() -> Claim.onExisting(kind, found, snapshot.now()));
        var annotations = new HashMap<>(Map.of(
                AwsKind.OWNER, object.ownerId(), Claim.ANNOTATION, claim.text(), Applied.ANNOTATION, ahead.text()));
        if (adopting) {
            annotations.put(AwsObject.ADOPTED, "true");
        }
        var actions = new ArrayList<Action>();
        object.hold(annotations, adopting ? "adopt the resource" : "record the fields that Reeve manages")
                .ifPresent(actions::add);
        // An update would change the very values by which the resource has been recognised.
        boolean isKnownOnlyByValues = !claim.sent().isEmpty()
                && !object.isConfirmed()
                && kind.incarnation().filter(object.status()::has).isEmpty();
        if (adopting || isKnownOnlyByValues) {
            actions.add(AdoptionPlanner.saveIdentity(snapshot, present));
        }
        return actions;
    }

    private List<Step> steps(Drift drift, Wanted wanted) {
        var steps = new ArrayList<Step>();
        kind.tagging().ifPresent(tagging -> drift.retag().ifPresent(retag -> steps.add(tagStep(tagging, retag))));
        Subject subject = present.subject()
                .withSpec(wanted.spec()
                        .deepCopy()
                        .setAll(Claim.identity(kind, present.subject().spec())));
        for (Facet facet : kind.facets()) {
            List<Difference> differences = drift.differences().stream()
                    .filter(difference -> facet.fields().contains(difference.field()))
                    .toList();
            if (!differences.isEmpty()) {
                step(facet, new Edit(subject, present.document(), differences), drift)
                        .ifPresent(steps::add);
            }
        }
        return steps;
    }

    private Optional<Step> step(Facet facet, Edit edit, Drift drift) {
        try {
            for (Difference difference : edit.differences()) {
                Problem hold = snapshot.wanted().holds().get(difference.field().name());
                if (hold != null) {
                    throw new Setback(hold);
                }
                if (difference.field().has(Field.Trait.PLACE) && snapshot.createMayLandAgain()) {
                    throw new Setback(Problem.waiting(
                            "Creating",
                            "The resource has just been created; %s changes once a late attempt at that can no longer make a second one."
                                    .formatted(difference.field().path())));
                }
            }
            List<Call> calls = facet.write().apply(edit);
            if (calls.isEmpty()) {
                throw Setback.refused(edit.differences().getFirst().field().path()
                        + " differs from AWS in a way that no call can change; restore it.");
            }
            List<Change> changes = edit.differences().stream()
                    .map(difference -> Masks.change(kind, difference.field(), difference.from(), difference.to()))
                    .toList();
            return Optional.of(new Step(calls, changes, drift.settledBy(edit.differences())));
        } catch (Setback setback) {
            if (setback.problem().severity() == Problem.Severity.TERMINAL) {
                throw setback;
            }
            waits.add(setback.problem());
            return Optional.empty();
        }
    }

    private Step tagStep(Tagging tagging, Tagging.Retag retag) {
        var change = new Change(
                "spec." + tagging.path(), Json.sorted(Json.of(present.tags())), Json.sorted(Json.of(retag.all())));
        return new Step(tagging.write().apply(retag), List.of(change), Map.of());
    }

    /** Every call names the step's changes, so that its failure can; only the last one settles them. */
    private Stream<Action> actions(Step step) {
        var actions = new ArrayList<Action>();
        for (Call call : step.calls()) {
            boolean last = actions.size() == step.calls().size() - 1;
            var effect = new AwsEffect(
                    AwsEffect.Purpose.UPDATE, present.subject().destination(), call, last ? step.settles() : Map.of());
            actions.add(new Action.External(
                    Action.Verb.UPDATE, snapshot.object().toString(), step.changes(), "call " + call, effect));
        }
        return actions.stream();
    }

    private Setback refusal(Difference difference) {
        Change change = Masks.change(kind, difference.field(), difference.from(), difference.to());
        String restore = difference.field().has(Field.Trait.WRITE_ONLY)
                ? "undo the edit"
                : change.from().isNull() ? "remove it" : "restore " + change.from();
        return new Setback(Problem.terminal(
                "Immutable",
                "%s cannot change once the resource exists; %s, or create a new %s."
                        .formatted(change.path(), restore, kind)));
    }
}
