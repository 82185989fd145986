package dev.reeve.builtin.internal.job;

import dev.reeve.builtin.internal.common.PodConditions;
import dev.reeve.engine.Key;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.PodFailurePolicy;
import io.fabric8.kubernetes.api.model.batch.v1.PodFailurePolicyOnExitCodesRequirement;
import io.fabric8.kubernetes.api.model.batch.v1.PodFailurePolicyRule;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a Job's {@code podFailurePolicy} makes of a failed Pod. The first rule that matches decides. */
final class FailurePolicy {
    private record Match(String action, String message) {}

    private FailurePolicy() {}

    static boolean ignores(Job job, Pod pod) {
        return decides(job, pod, "Ignore").isPresent();
    }

    /** Whether the Pod was the last try of its index. */
    static boolean failsIndex(Job job, Pod pod) {
        return Jobs.hasLimitPerIndex(job)
                && !ignores(job, pod)
                && (JobPods.earlierFailures(pod) >= job.getSpec().getBackoffLimitPerIndex()
                        || decides(job, pod, "FailIndex").isPresent());
    }

    /** The message with which the Pod fails the whole Job, if it does. */
    static Optional<String> failsJob(Job job, Pod pod) {
        return decides(job, pod, "FailJob").map(Match::message);
    }

    private static Optional<Match> decides(Job job, Pod pod, String action) {
        List<PodFailurePolicyRule> rules = Optional.ofNullable(job.getSpec().getPodFailurePolicy())
                .map(PodFailurePolicy::getRules)
                .orElse(List.of());
        return IntStream.range(0, rules.size())
                .boxed()
                .flatMap(place -> evidence(rules.get(place), pod).stream()
                        .map(evidence -> new Match(
                                rules.get(place).getAction(),
                                evidence + " matching " + action + " rule at index " + place)))
                .findFirst()
                .filter(match -> match.action().equals(action));
    }

    private static Optional<String> evidence(PodFailurePolicyRule rule, Pod pod) {
        if (rule.getOnExitCodes() != null) {
            return JobPods.containers(pod)
                    .filter(container -> matches(rule.getOnExitCodes(), container))
                    .findFirst()
                    .map(container -> "Container " + container.getName() + " for pod " + Key.of(pod)
                            + " failed with exit code " + exitCode(container));
        }
        return PodConditions.all(pod)
                .filter(condition -> rule.getOnPodConditions().stream()
                        .anyMatch(pattern -> pattern.getType().equals(condition.getType())
                                && pattern.getStatus().equals(condition.getStatus())))
                .findFirst()
                .map(condition -> "Pod " + Key.of(pod) + " has condition " + condition.getType());
    }

    private static boolean matches(PodFailurePolicyOnExitCodesRequirement codes, ContainerStatus container) {
        int code = exitCode(container);
        return code != 0
                && (codes.getContainerName() == null || codes.getContainerName().equals(container.getName()))
                && codes.getValues().contains(code) == codes.getOperator().equals("In");
    }

    private static int exitCode(ContainerStatus container) {
        var state = container.getState();
        return state == null || state.getTerminated() == null
                ? 0
                : state.getTerminated().getExitCode();
    }
}
