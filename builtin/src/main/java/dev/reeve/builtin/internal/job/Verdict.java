package dev.reeve.builtin.internal.job;

import static java.util.Objects.requireNonNullElse;

import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobCondition;
import io.fabric8.kubernetes.api.model.batch.v1.SuccessPolicy;
import io.fabric8.kubernetes.api.model.batch.v1.SuccessPolicyRule;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How a Job is going to end. It is announced at once, and becomes final when no Pod is left running or uncounted. */
record Verdict(boolean isSuccess, String reason, String message) {
    private static final String SUCCEEDING = "SuccessCriteriaMet";
    private static final String FAILING = "FailureTarget";

    /** One that has been announced stands. Otherwise a failure goes before a success. */
    static Optional<Verdict> of(Job job, List<Pod> pods, Ledger ledger, Instant now) {
        return announced(job)
                .or(() -> byFailurePolicy(job, ledger))
                .or(() -> failure(
                        ledger.failed() > job.getSpec().getBackoffLimit() || restartsTooOften(job, pods),
                        "BackoffLimitExceeded",
                        "Job has reached the specified backoff limit"))
                .or(() -> failure(
                        Jobs.deadline(job, now).filter(due -> !due.isAfter(now)).isPresent(),
                        "DeadlineExceeded",
                        "Job was active longer than specified deadline"))
                .or(() -> byFailedIndexes(job, ledger))
                .or(() -> bySuccessPolicy(job, ledger.completedIndexes()))
                .or(() -> byCompletions(job, pods, ledger));
    }

    static Optional<Verdict> announced(Job job) {
        return Jobs.condition(job, SUCCEEDING)
                .or(() -> Jobs.condition(job, FAILING))
                .map(Verdict::from);
    }

    String announcingCondition() {
        return isSuccess ? SUCCEEDING : FAILING;
    }

    String finalCondition() {
        return isSuccess ? "Complete" : "Failed";
    }

    private static Verdict from(JobCondition condition) {
        return new Verdict(
                condition.getType().equals(SUCCEEDING),
                requireNonNullElse(condition.getReason(), ""),
                requireNonNullElse(condition.getMessage(), ""));
    }

    private static Optional<Verdict> byFailurePolicy(Job job, Ledger ledger) {
        return ledger.newFailures().stream()
                .flatMap(pod -> FailurePolicy.failsJob(job, pod).stream())
                .findFirst()
                .map(message -> new Verdict(false, "PodFailurePolicy", message));
    }

    /** With {@code OnFailure} the kubelet retries inside the Pod, which then never fails. */
    private static boolean restartsTooOften(Job job, List<Pod> pods) {
        return "OnFailure".equals(job.getSpec().getTemplate().getSpec().getRestartPolicy())
                && pods.stream()
                                .filter(pod -> List.of("Pending", "Running").contains(Pods.phase(pod)))
                                .mapToInt(JobPods::restarts)
                                .sum()
                        >= Math.max(1, job.getSpec().getBackoffLimit());
    }

    private static Optional<Verdict> byFailedIndexes(Job job, Ledger ledger) {
        int failed = ledger.failedIndexes().size();
        return failure(
                        failed > requireNonNullElse(job.getSpec().getMaxFailedIndexes(), Integer.MAX_VALUE),
                        "MaxFailedIndexesExceeded",
                        "Job has exceeded the specified maximal number of failed indexes")
                .or(() -> failure(
                        failed > 0
                                && failed + ledger.succeeded() >= job.getSpec().getCompletions(),
                        "FailedIndexes",
                        "Job has failed indexes"));
    }

    private static Optional<Verdict> bySuccessPolicy(Job job, IndexSet completed) {
        List<SuccessPolicyRule> rules = Optional.ofNullable(job.getSpec().getSuccessPolicy())
                .map(SuccessPolicy::getRules)
                .orElse(List.of());
        return IntStream.range(0, rules.size())
                .filter(place ->
                        isMet(rules.get(place), completed, job.getSpec().getCompletions()))
                .mapToObj(place -> new Verdict(true, "SuccessPolicy", "Matched rules at index " + place))
                .findFirst();
    }

    private static boolean isMet(SuccessPolicyRule rule, IndexSet completed, int completions) {
        if (rule.getSucceededIndexes() == null) {
            return completed.size() >= rule.getSucceededCount();
        }
        IndexSet named = IndexSet.parse(rule.getSucceededIndexes(), completions);
        return named.size() > 0
                && completed.sharedWith(named) >= requireNonNullElse(rule.getSucceededCount(), named.size());
    }

    /** A Job without {@code completions} works off a queue, which one success shows to be empty. */
    private static Optional<Verdict> byCompletions(Job job, List<Pod> pods, Ledger ledger) {
        return ledger.succeeded() >= requireNonNullElse(job.getSpec().getCompletions(), 1)
                        && pods.stream().noneMatch(Pods::isActive)
                ? Optional.of(new Verdict(true, "CompletionsReached", "Reached expected number of succeeded pods"))
                : Optional.empty();
    }

    private static Optional<Verdict> failure(boolean holds, String reason, String message) {
        return holds ? Optional.of(new Verdict(false, reason, message)) : Optional.empty();
    }
}
