package dev.reeve.aws.internal.fieldexport;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.lifecycle.Verdicts;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.engine.Action;
import dev.reeve.engine.Conditions;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the key when it differs, and says in the conditions why it cannot. */
final class FieldExportPlanner {
    private static final String FINALIZER = "finalizers.services.k8s.aws/FieldExport";

    private FieldExportPlanner() {}

    static Plan plan(Export export) {
        boolean held = export.finalizers().contains(FINALIZER);
        if (export.deleting()) {
            var rest = export.finalizers().stream().filter(name -> !name.equals(FINALIZER));
            return held ? Plan.of(new Next.Done(), finalizers(export, rest, "remove the finalizer")) : Plan.done();
        }
        var actions = new ArrayList<Action>();
        if (!held) {
            actions.add(finalizers(
                    export, Stream.concat(export.finalizers().stream(), Stream.of(FINALIZER)), "add the finalizer"));
        }
        return switch (export.finding()) {
            // Whatever blocks an export is watched, so there is nothing to poll.
            case Export.Blocked(Problem problem) ->
                report(export, Plan.of(new Next.Stalled(problem.message()), actions), Verdicts.conditions(problem))
                        .withNotice(Verdicts.notice(problem));
            case Export.Copy copy -> {
                if (copy.current().equals(Optional.of(copy.value()))) {
                    yield report(export, Plan.of(new Next.Done(), actions), Verdicts.synced());
                }
                String what = "key " + copy.key() + " of " + copy.target();
                actions.add(new Action.Patch(
                        copy.target(), Json.object("data", Json.object(copy.key(), copy.value())), "write " + what));
                yield report(export, Plan.of(new Next.Done(), actions), Verdicts.synced())
                        .withNotice(Notice.normal("Exported", "Wrote " + what + "."));
            }
        };
    }

    /** A write that the API server refuses, to an immutable Secret say, must not leave the export looking ready. */
    static Plan failed(Export export, String message) {
        var problem = Problem.recoverable("WriteFailed", message);
        return report(export, Plan.of(new Next.Retry(message)), Verdicts.conditions(problem))
                .withNotice(Verdicts.notice(problem));
    }

    private static Action finalizers(Export export, Stream<String> names, String why) {
        return new Action.Patch(export.self(), Json.object("metadata", Json.object("finalizers", names.toList())), why);
    }

    private static Plan report(Export export, Plan plan, List<Condition> conditions) {
        return plan.withStatus(Json.object(
                "observedGeneration",
                export.generation(),
                "conditions",
                Conditions.merge(export.conditions(), conditions, export.now())));
    }
}
