package dev.reeve.aws.internal.lifecycle;

import static dev.reeve.aws.internal.lifecycle.Verdicts.condition;
import static java.util.stream.Collectors.joining;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.engine.Action;
import dev.reeve.engine.Conditions;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Condition;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/**
 * The one place where a verdict becomes a status, Events and a next step.
 *
 * @param status the whole status but for the conditions
 */
record Report(Snapshot snapshot, ObjectNode status, List<Action> actions, List<Advisory> advisories) {
    private static final Duration SECOND_THOUGHTS = Duration.ofMinutes(2);

    /** Leaves what the status says of the resource as it is. */
    static Report on(Snapshot snapshot) {
        var advisories =
                Stream.concat(snapshot.directives().advisories().stream(), snapshot.wanted().advisories().stream());
        return new Report(
                snapshot,
                snapshot.object().status(),
                List.of(),
                advisories.distinct().toList());
    }

    /** Gives the object the subject's status. Only for a resource that the object may call its own, or only reads. */
    Report showing(Subject subject) {
        var shown = subject.status().deepCopy();
        var destination = subject.destination();
        shown.withObjectProperty("ackResourceMetadata")
                .put("ownerAccountID", destination.account())
                .put("region", destination.region())
                .put("partition", destination.partition());
        if (snapshot.directives().readOnly()) {
            shown.put(AwsObject.READ_ONLY, true);
        } else {
            shown.remove(AwsObject.READ_ONLY);
        }
        return new Report(snapshot, shown, actions, advisories);
    }

    Report after(List<? extends Action> first) {
        return new Report(snapshot, status, List.copyOf(first), advisories);
    }

    Report advising(List<Advisory> more) {
        return new Report(
                snapshot,
                status,
                actions,
                Stream.concat(advisories.stream(), more.stream()).toList());
    }

    Plan ready() {
        ObjectNode settled = status.deepCopy();
        settled.remove(AwsObject.CREATING_SINCE);
        return plan(settled, Verdicts.synced(), List.of(), new Next.Done());
    }

    Plan unready(Problem problem) {
        return unready(problem, snapshot.timing().poll());
    }

    /** @param wait until the next look, if the problem is only a wait */
    Plan unready(Problem problem, Duration wait) {
        Next next = switch (problem.severity()) {
            case WAITING -> new Next.Wait(wait, problem.message());
            case RECOVERABLE -> new Next.Retry(problem.message());
            case TERMINAL -> afterTerminal(problem);
        };
        return unready(problem, next);
    }

    Plan unready(Problem problem, Next next) {
        return plan(status, Verdicts.conditions(problem), List.of(Verdicts.notice(problem)), next);
    }

    /**
     * AWS rejects a policy that names a role made seconds ago just as it rejects a wrong one. So a rejection is put to
     * the test a few more times, at growing intervals, before the object stalls.
     */
    private Next afterTerminal(Problem problem) {
        String since = Paths.text(snapshot.object().condition(Verdicts.TERMINAL), "lastTransitionTime");
        Duration age = since.isEmpty() ? Duration.ZERO : Duration.between(Instant.parse(since), snapshot.now());
        return problem.reason().equals(Failures.REJECTED) && age.compareTo(SECOND_THOUGHTS) < 0
                ? new Next.Wait(age.plus(snapshot.timing().glance().multipliedBy(2)), problem.message())
                : new Next.Stalled(problem.message());
    }

    private Plan plan(ObjectNode base, List<Condition> verdict, List<Notice> notices, Next next) {
        var conditions = new ArrayList<>(verdict);
        references().ifPresent(conditions::add);
        snapshot.selection()
                .ifPresent(
                        selection -> conditions.add(condition("ACK.IAMRoleSelected", "True", "Selected", selection)));
        var told = new ArrayList<>(notices);
        if (!advisories.isEmpty()) {
            String all = advisories.stream().map(Advisory::message).collect(joining(" "));
            conditions.add(
                    condition(Verdicts.ADVISORY, "True", advisories.getFirst().reason(), all));
            // Only when it is news, or every restart would repeat it.
            if (!all.equals(Paths.text(snapshot.object().condition(Verdicts.ADVISORY), "message"))) {
                advisories.forEach(advisory -> told.add(Notice.warning(advisory.reason(), advisory.message())));
            }
        }
        ObjectNode stored = snapshot.object().status();
        ObjectNode whole =
                base.deepCopy().put("observedGeneration", snapshot.object().generation());
        Bookkeeping.copy(snapshot.object(), actions, whole);
        whole.set("conditions", Conditions.merge(stored.path("conditions"), conditions, snapshot.now()));
        return new Plan(actions, Optional.of(Json.mergePatch(stored, whole)), told, next);
    }

    private Optional<Condition> references() {
        Wanted wanted = snapshot.wanted();
        String type = "ACK.ReferencesResolved";
        return Optional.of(wanted.unresolved()
                        .map(problem -> condition(
                                type,
                                problem.severity() == Problem.Severity.TERMINAL ? "False" : "Unknown",
                                problem.reason(),
                                problem.message()))
                        .orElse(condition(type, "True", "", "")))
                .filter(_ -> wanted.hasReferences());
    }
}
