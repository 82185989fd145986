package dev.reeve.aws.internal.lifecycle;

import static java.util.stream.Collectors.joining;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.AwsEffect.Purpose;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.engine.Action;
import dev.reeve.engine.Change;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Plans what follows calls to AWS: saving what their answers told, and reporting the one that failed. */
final class SequelPlanner {
    private final Snapshot snapshot;
    private final AwsObject object;
    private final Outcome outcome;
    private final ObjectNode learned = Json.object();
    private final List<Change> updated = new ArrayList<>();
    private Applied recorded;
    private Applied applied;
    private boolean created;

    private SequelPlanner(Snapshot snapshot, Outcome outcome) {
        this.snapshot = snapshot;
        this.object = snapshot.object();
        this.outcome = outcome;
        this.recorded = object.applied().orElse(Applied.NOTHING);
        this.applied = recorded;
    }

    static Plan plan(Snapshot snapshot, Outcome outcome) {
        var planner = new SequelPlanner(snapshot, outcome);
        for (int i = 0; i < outcome.results().size(); i++) {
            planner.learn(outcome.plan().actions().get(i), outcome.results().get(i));
        }
        return planner.plan();
    }

    private void learn(Action action, JsonNode result) {
        if (action instanceof Action.Patch patch) {
            recorded = Applied.parse(Json.text(
                            Paths.get(patch.patch(), "metadata.annotations").path(Applied.ANNOTATION)))
                    .orElse(recorded);
            applied = recorded;
        } else if (action instanceof Action.External external && external.effect() instanceof AwsEffect effect) {
            created |= effect.purpose() == Purpose.CREATE;
            applied = applied.with(effect.settles());
            if (effect.purpose() == Purpose.UPDATE) {
                updated.addAll(external.changes());
            }
            for (AwsKind.Saved saved : object.kind().saved()) {
                if (saved.request().equals(effect.call().type()) && Json.isSet(Paths.get(result, saved.answerPath()))) {
                    Paths.set(learned, saved.statusPath(), Paths.get(result, saved.answerPath()));
                }
            }
        }
    }

    private Plan plan() {
        Plan rest =
                outcome.failure().orElse(null) instanceof AwsError error ? afterFailure(error) : outcome.usualSequel();
        var actions = new ArrayList<Action>();
        var notices = new ArrayList<Notice>();
        if (created) {
            learned.put(
                    AwsObject.CREATING_SINCE,
                    outcome.endedAt().truncatedTo(ChronoUnit.SECONDS).toString());
            var creating = Problem.waiting("Creating", "The resource has been created, and is being set up.");
            Subject subject = ((Remote.Absent) snapshot.remote())
                    .subject()
                    .withStatus(object.status().deepCopy().setAll(learned));
            ObjectNode status = Report.on(snapshot)
                    .showing(subject)
                    .unready(creating)
                    .status()
                    .orElseThrow();
            actions.add(new Action.Save(object.target(), status, "save the new resource's identity"));
            notices.add(Notice.normal("Created", "Created the resource in AWS."));
            Report.on(snapshot)
                    .advisories()
                    .forEach(advisory -> notices.add(Notice.warning(advisory.reason(), advisory.message())));
        } else if (!learned.isEmpty()) {
            actions.add(new Action.Save(object.target(), learned, "save AWS's answer"));
        }
        if (!applied.equals(recorded)) {
            actions.add(new Action.Annotate(
                    object.target(), Map.of(Applied.ANNOTATION, applied.text()), "record the values that were sent"));
        }
        if (!updated.isEmpty()) {
            notices.add(updateNotice());
        }
        actions.addAll(rest.actions());
        return new Plan(
                actions,
                rest.status(),
                Stream.concat(notices.stream(), rest.notices().stream()).toList(),
                rest.next());
    }

    private Notice updateNotice() {
        String paths = updated.stream().map(Change::path).distinct().collect(joining(", "));
        boolean wasSynced =
                Paths.text(object.condition(Verdicts.SYNCED), "status").equals("True")
                        && object.status().path("observedGeneration").asLong(0) == object.generation();
        return wasSynced
                ? Notice.normal("DriftRepaired", "AWS differed from " + paths + ", and has been put right.")
                : Notice.normal("Updated", "Updated " + paths + " in AWS.");
    }

    private Plan afterFailure(AwsError error) {
        var failed =
                (Action.External) outcome.plan().actions().get(outcome.results().size());
        Problem problem = Failures.explain(object.kind(), snapshot.wanted(), error, failed.changes());
        Report report = Report.on(snapshot);
        return switch (((AwsEffect) failed.effect()).purpose()) {
            case CREATE -> report.after(withdrawal(error)).unready(problem);
            case UPDATE ->
                report.showing(((Remote.Present) snapshot.remote()).subject()).unready(problem);
            case DELETE ->
                object.kind().errors().absent().contains(error.code())
                        ? report.unready(
                                DeletionPlanner.DELETING, snapshot.timing().glance())
                        : report.unready(problem);
            case RELEASE ->
                DeletionPlanner.finish(
                        snapshot,
                        Notice.warning(
                                "Retained",
                                "The resource stays in AWS, but so does its tag %s (%s); remove that before adopting it elsewhere."
                                        .formatted(AwsKind.OWNER, error.getMessage())));
        };
    }

    /**
     * Where the saved intent is the only proof of ownership, it must not outlast a create that made nothing: it would
     * pass for a claim to whatever somebody else makes under that name later.
     */
    private List<Action> withdrawal(AwsError error) {
        return error.changedNothing() && !object.hasFinalizer() && !Ownership.isTaggedAtCreation(object.kind())
                ? List.of(object.release(
                        "withdraw the intent to create", AwsKind.OWNER, Claim.ANNOTATION, Applied.ANNOTATION))
                : List.of();
    }
}
