package dev.reeve.addons.internal.addon;

import dev.reeve.addons.internal.api.Readiness;
import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.live.Finding;
import dev.reeve.addons.internal.live.Inspection;
import dev.reeve.addons.internal.live.Inspector;
import dev.reeve.addons.internal.release.Revision;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Target;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Decides about a release that helm has nothing to do for: what to repair, and whether it is Ready. */
final class UpkeepPlanner {
    private UpkeepPlanner() {}

    /** @param complaint why the release is not as the Addon asks. It is repaired all the same. */
    static Decision decide(Situation situation, Optional<Decision> complaint) {
        Inspection inspection = situation.inspection();
        Decision decision = complaint.orElseGet(() -> health(situation));
        List<Finding.Drifted> drifts = inspection.all(Finding.Drifted.class);
        List<Target> alsoDeployed = situation.history().alsoDeployed();
        if (drifts.isEmpty() && !alsoDeployed.isEmpty()) {
            List<Action> marks = alsoDeployed.stream()
                    .map(secret -> Decision.external(
                            Action.Verb.UPDATE,
                            situation,
                            "record " + secret.key().name() + " as superseded",
                            new Step.Supersede(secret)))
                    .toList();
            return new Decision(marks, decision.readiness(), new Next.Again(), List.of());
        }
        if (drifts.isEmpty()) {
            boolean isResting = !inspection.all(Finding.Resting.class).isEmpty();
            return isResting ? decision.within(Inspector.BETWEEN_REPAIRS) : decision;
        }
        String addon = situation.addon().name();
        List<Action> repairs = drifts.stream()
                .map(drift -> Decision.external(
                        Action.Verb.UPDATE, situation, "repair " + drift.object(), new Step.Repair(addon, drift)))
                .toList();
        String what = drifts.stream().map(Finding.Drifted::toString).collect(Collectors.joining(", "));
        return new Decision(repairs, decision.readiness(), new Next.Again(), List.of(Notice.normal("Repaired", what)));
    }

    /** What the revision's workloads still lack, if they have had their time. */
    static Optional<String> overdue(Situation situation, Revision revision) {
        List<String> unready = situation.inspection().unready();
        long seconds = situation.addon().spec().timeout().toSeconds();
        return unready.isEmpty() || timeLeft(situation, revision).isPositive()
                ? Optional.empty()
                : Optional.of("after %d s, %s".formatted(seconds, String.join(", ", unready)));
    }

    private static Decision health(Situation situation) {
        Optional<Revision> deployed = situation.history().latest().filter(Revision::isDeployed);
        if (deployed.isEmpty()) {
            return rest(Reason.PENDING, "No revision is deployed.");
        }
        Revision latest = deployed.get();
        Inspection inspection = situation.inspection();
        List<Finding.Stuck> stuck = inspection.all(Finding.Stuck.class);
        // The repair of another object, such as a CRD, may free it.
        if (!stuck.isEmpty() && inspection.all(Finding.Drifted.class).isEmpty()) {
            String why = situation.hide(stuck.getFirst().why());
            return rest(
                    Reason.REPAIR_FAILED,
                    stuck.getFirst().object() + " cannot be put back as the chart has it: " + why);
        }
        if (inspection.unready().isEmpty()) {
            return rest(Reason.READY, "%s %s is installed.".formatted(latest.chart(), latest.version()));
        }
        Optional<String> overdue = overdue(situation, latest);
        if (overdue.isPresent() && situation.readyRevision() == 0) {
            return rest(Reason.INSTALL_FAILED, "The release stays installed, but " + overdue.get() + ".");
        }
        Decision waiting = rest(Reason.WORKLOADS_NOT_READY, String.join(", ", inspection.unready()) + ".");
        return overdue.isPresent() ? waiting : waiting.within(timeLeft(situation, latest));
    }

    private static Duration timeLeft(Situation situation, Revision revision) {
        Instant deadline = revision.changedAt().plus(situation.addon().spec().timeout());
        return Duration.between(situation.now(), deadline);
    }

    private static Decision rest(Reason reason, String message) {
        return Decision.rest(new Readiness(reason, message));
    }
}
