package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.engine.Action;
import dev.reeve.engine.Change;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Words the plans of one object's passes as a {@link Forecast}. */
public final class Forecasts {
    private final AwsKind kind;
    private final Key key;
    private final Set<Change> changes = new LinkedHashSet<>();
    private final List<String> calls = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private Step step = Step.NONE;
    private String reason = "";
    private List<String> resource = List.of();

    public Forecasts(AwsKind kind, Key key) {
        this.kind = kind;
        this.key = key;
    }

    /** The snapshot as it would be once those of its dependants that are going too had gone. */
    public Snapshot after(Map<String, AwsObject> going, Snapshot seen) {
        List<String> first =
                seen.dependants().stream().filter(going::containsKey).toList();
        if (!first.isEmpty()) {
            notes.add("After " + String.join(", ", first) + ".");
        }
        List<String> staying = seen.dependants().stream()
                .filter(dependant -> !first.contains(dependant))
                .toList();
        return new Snapshot(
                seen.object(),
                seen.directives(),
                seen.wanted(),
                seen.defaultTags(),
                seen.selection(),
                without(first.stream().map(going::get).toList(), seen.remote()),
                seen.rival(),
                seen.trespass(),
                staying,
                seen.justPerformed(),
                seen.now(),
                seen.timing());
    }

    /** A document may list the resources that depend on it, as a cluster's lists its instances. */
    private static Remote without(List<AwsObject> gone, Remote remote) {
        if (gone.isEmpty() || !(remote instanceof Remote.Present present)) {
            return remote;
        }
        List<JsonNode> names = gone.stream()
                .map(object -> Paths.text(object.status(), AwsKind.ARN))
                .flatMap(arn -> Stream.of(arn, arn.substring(arn.lastIndexOf(':') + 1)))
                .map(Json::of)
                .toList();
        ObjectNode document = present.document().deepCopy();
        for (JsonNode member : document) {
            if (member instanceof ArrayNode list) {
                list.removeIf(item -> names.stream().anyMatch(name -> Json.contains(item, name)));
            }
        }
        return new Remote.Present(present.subject(), document, present.tags());
    }

    public void add(Snapshot snapshot, Plan plan) {
        for (Action action : plan.actions()) {
            if (action instanceof Action.External external && external.effect() instanceof AwsEffect effect) {
                changes.addAll(external.changes());
                calls.add(effect.call().toString());
                step = switch (effect.purpose()) {
                    case CREATE -> Step.CREATE;
                    case UPDATE -> step == Step.ADOPT ? step : Step.UPDATE;
                    case DELETE -> Step.DELETE;
                    case RELEASE -> Step.RETAIN;
                };
            }
        }
        if (calls.isEmpty()) {
            addObstacle(snapshot, plan.next());
        }
        plan.notices().stream()
                .filter(notice -> !notice.message().equals(reason))
                .forEach(this::add);
        Paths.all(plan.status().orElseGet(Json::object), "conditions[]").stream()
                .filter(condition -> Paths.text(condition, "type").equals(Verdicts.ADVISORY) && notes.isEmpty())
                .forEach(condition -> notes.add(Paths.text(condition, "message")));
        switch (snapshot.remote()) {
            case Remote.Unknown _, Remote.Unbooked _ -> {}
            case Remote.Absent(Subject subject) -> resource = resource(subject);
            case Remote.Present present -> {
                resource = resource(present.subject());
                if (step == Step.DELETE) {
                    notes.addAll(kind.calls().deletionNotes().apply(present.subject(), present.document()));
                }
            }
        }
    }

    private void addObstacle(Snapshot snapshot, Next next) {
        boolean unreadable =
                snapshot.remote() instanceof Remote.Unknown(Problem problem) && Failures.isFailedCall(problem);
        switch (next) {
            case Next.Done _, Next.Again _ -> {}
            case Next.Wait wait -> stop(unreadable ? Step.ERROR : Step.WAIT, wait.reason());
            case Next.Retry(String why) -> stop(unreadable ? Step.ERROR : Step.WAIT, why);
            case Next.Stalled(String why) -> stop(Step.REFUSE, why);
        }
    }

    private void stop(Step how, String why) {
        step = how;
        reason = why;
    }

    private void add(Notice notice) {
        switch (notice.reason()) {
            case "Adopted" -> step = reason.isEmpty() ? Step.ADOPT : step;
            case "Retained", "LeftAlone" -> step = Step.RETAIN;
            case "LeftToExpire" -> {
                step = Step.RETAIN;
                notes.add(notice.message());
            }
            case "Deleted" -> {}
            default -> notes.add(notice.message());
        }
    }

    /** Equal for two objects that mean one resource; empty where that cannot be told before the apply. */
    public List<String> resource() {
        return resource;
    }

    private List<String> resource(Subject subject) {
        String name = Claim.name(kind, Claim.identity(kind, subject.spec()));
        var at = subject.destination();
        return name.isEmpty() || name.contains(Forecast.UNKNOWN)
                ? List.of()
                : List.of(kind.name(), at.account(), kind.service().hasGlobalNames() ? "" : at.region(), name);
    }

    public Forecast forecast() {
        List<Forecast.Field> fields = changes.stream()
                .map(change -> new Forecast.Field(change, isDisruptive(change)))
                .toList();
        return new Forecast(step, kind.kind(), key, fields, calls, reason, List.copyOf(notes));
    }

    private boolean isDisruptive(Change change) {
        return step != Step.CREATE
                && kind.fields(Trait.DISRUPTIVE).stream()
                        .anyMatch(field -> field.path().equals(change.path()));
    }
}
