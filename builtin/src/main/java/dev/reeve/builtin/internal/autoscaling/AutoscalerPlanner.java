package dev.reeve.builtin.internal.autoscaling;

import dev.reeve.builtin.internal.common.Scale;
import dev.reeve.builtin.internal.common.Stored;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.engine.Action;
import dev.reeve.engine.Conditions;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Condition;
import io.fabric8.kubernetes.api.model.ConditionBuilder;
import io.fabric8.kubernetes.api.model.autoscaling.v2.HorizontalPodAutoscaler;
import io.fabric8.kubernetes.api.model.autoscaling.v2.HorizontalPodAutoscalerSpec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Decides a target's size, and says why in conditions and Events. A condition that a pass does not reach stays as it
 * is. Every plan ends in {@code Done}, since the next period comes whatever has happened.
 */
final class AutoscalerPlanner {
    static final String RESCALED = "SucceededRescale";

    private static final String ABLE = "AbleToScale";
    private static final String ACTIVE = "ScalingActive";
    private static final String LIMITED = "ScalingLimited";

    record Snapshot(HorizontalPodAutoscaler autoscaler, Finding finding, History history, Tuning tuning, Instant now) {}

    private final Snapshot snapshot;
    private final HorizontalPodAutoscalerSpec spec;
    private final Optional<String> refusal;
    private final JsonNode stored;
    private final Map<String, Condition> conditions = new LinkedHashMap<>();
    private final ObjectNode status = Trees.object();
    private final List<Action> actions = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();

    private AutoscalerPlanner(Snapshot snapshot, Optional<String> refusal) {
        this.snapshot = snapshot;
        this.spec = snapshot.autoscaler().getSpec();
        this.refusal = refusal;
        this.stored = Trees.of(snapshot.autoscaler()).at("/status/conditions");
        stored.forEach(each -> conditions.put(each.path("type").asString(""), Trees.model(each, Condition.class)));
    }

    static Plan plan(Snapshot snapshot) {
        return new AutoscalerPlanner(snapshot, Optional.empty()).plan();
    }

    /** What to say in place of the plan, if the target would not take its new size. */
    static Plan refused(Snapshot snapshot, String why) {
        return new AutoscalerPlanner(snapshot, Optional.of(why)).plan();
    }

    /** Whether the metrics have a say at this size. Zero is how a user switches a workload off. */
    static boolean isMeasured(HorizontalPodAutoscalerSpec spec, Scale scale) {
        return spec.getMinReplicas() <= scale.wanted() && scale.wanted() <= spec.getMaxReplicas();
    }

    private Plan plan() {
        switch (snapshot.finding()) {
            case Finding.NoScale(String why) -> {
                set(
                        ABLE,
                        false,
                        "FailedGetScale",
                        "the HPA controller was unable to get the target's current scale: " + why);
                notices.add(Notice.warning("FailedGetScale", why));
            }
            case Finding.Unmeasured(Scale scale) -> bound(scale);
            case Finding.BadSelector(Scale scale, String reason, String why) -> {
                report(scale, List.of());
                notices.add(Notice.warning(scale.selector().isEmpty() ? "SelectorRequired" : reason, why));
                giveUp(reason, why);
            }
            case Finding.Measured measured -> follow(measured);
        }
        status.set("conditions", Conditions.merge(stored, List.copyOf(conditions.values()), snapshot.now()));
        return new Plan(actions, Optional.of(status), notices, new Next.Done());
    }

    private void bound(Scale scale) {
        report(scale, List.of());
        if (scale.wanted() == 0) {
            set(ACTIVE, false, "ScalingDisabled", "scaling is disabled since the replica count of the target is zero");
            status.put("desiredReplicas", 0);
        } else if (scale.wanted() > spec.getMaxReplicas()) {
            resize(scale, spec.getMaxReplicas(), "Current number of replicas above Spec.MaxReplicas");
        } else {
            resize(scale, spec.getMinReplicas(), "Current number of replicas below Spec.MinReplicas");
        }
    }

    private void follow(Finding.Measured measured) {
        Scale scale = measured.scale();
        report(scale, measured.proposals());
        measured.failures()
                .forEach(failed -> notices.add(Notice.warning(failed.metric().failureReason(), failed.why())));
        if (measured.winner().isEmpty()) {
            Proposal.Failed first = measured.failures().getFirst();
            giveUp(first.metric().failureReason(), "the HPA was unable to compute the replica count: " + first.why());
            return;
        }
        Proposal.Wanted winner = measured.winner().get();
        String metric = winner.metric().title();
        set(
                ACTIVE,
                true,
                "ValidMetricFound",
                "the HPA was able to successfully calculate a replica count from " + metric);

        var pace = new PacePlanner(spec, scale.wanted(), snapshot.history(), snapshot.tuning(), snapshot.now());
        int stable = pace.stabilize(winner.replicas());
        if (stable == winner.replicas()) {
            set(ABLE, true, "ReadyForNewScale", "recommended size matches current size");
        } else if (stable > winner.replicas()) {
            set(ABLE, true, "ScaleDownStabilized", "a recent recommendation was higher, and still holds");
        } else {
            set(ABLE, true, "ScaleUpStabilized", "a recent recommendation was lower, and still holds");
        }
        PacePlanner.Step step = pace.limit(stable);
        set(LIMITED, step.limit() != PacePlanner.Limit.NONE, step.limit().reason, step.limit().message);
        if (step.replicas() == scale.wanted()) {
            status.put("desiredReplicas", step.replicas());
        } else {
            resize(
                    scale,
                    step.replicas(),
                    step.replicas() > scale.wanted() ? metric + " above target" : "All metrics below target");
        }
    }

    private void report(Scale scale, List<Proposal> proposals) {
        set(ABLE, true, "SucceededGetScale", "the HPA controller was able to get the target's current scale");
        status.put("currentReplicas", Stored.count(scale.wanted()));
        // kubectl pairs these with the spec's metrics by position, so one that failed keeps its place.
        ArrayNode metrics = status.arrayNode();
        proposals.forEach(proposal -> metrics.add(
                switch (proposal) {
                    case Proposal.Wanted wanted -> wanted.metric().status(wanted.current());
                    case Proposal.Failed _ -> Trees.object().put("type", "");
                }));
        status.set("currentMetrics", metrics.isEmpty() ? status.nullNode() : metrics);
    }

    private void giveUp(String reason, String message) {
        set(ACTIVE, false, reason, message);
        notices.add(Notice.warning("FailedComputeMetricsReplicas", message));
    }

    private void resize(Scale scale, int replicas, String why) {
        String summary = "New size: " + replicas + "; reason: " + why;
        if (refusal.isPresent()) {
            set(
                    ABLE,
                    false,
                    "FailedUpdateScale",
                    "the HPA controller was unable to update the target scale: " + refusal.get());
            notices.add(Notice.warning("FailedRescale", summary + "; error: " + refusal.get()));
            return;
        }
        actions.add(scale.resize(replicas));
        set(ABLE, true, RESCALED, "the HPA controller was able to update the target scale to " + replicas);
        notices.add(Notice.normal("SuccessfulRescale", summary));
        status.put("desiredReplicas", replicas).put("lastScaleTime", Stored.time(snapshot.now()));
    }

    private void set(String type, boolean holds, String reason, String message) {
        conditions.put(
                type,
                new ConditionBuilder()
                        .withType(type)
                        .withStatus(holds ? "True" : "False")
                        .withReason(reason)
                        .withMessage(message)
                        .build());
    }
}
