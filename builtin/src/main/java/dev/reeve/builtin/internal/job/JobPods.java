package dev.reeve.builtin.internal.job;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.EnvVarBuilder;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a Job writes on its Pods, and reads from them. */
final class JobPods {
    private static final String INDEX = "batch.kubernetes.io/job-completion-index";
    private static final String FAILURES = "batch.kubernetes.io/job-index-failure-count";
    private static final String IGNORED_FAILURES = "batch.kubernetes.io/job-index-ignored-failure-count";
    private static final String INDEX_VARIABLE = "JOB_COMPLETION_INDEX";

    /** The API server cuts a longer {@code generateName}, which would lose the index. */
    private static final int LONGEST_PREFIX = 58;

    private JobPods() {}

    static Pod plain(Job job) {
        Pod pod = Pods.fromTemplate(job.getSpec().getTemplate(), Jobs.KIND, job);
        pod.getMetadata().setFinalizers(Tracking.finalizersWith(pod));
        return pod;
    }

    /** @param predecessor the failed Pod whose counts it carries on, in a Job with a limit for each index */
    static Pod indexed(Job job, int index, Optional<Pod> predecessor) {
        String name = job.getMetadata().getName();
        String suffix = "-" + index + "-";
        var metadata = plain(job)
                .edit()
                .editSpec()
                .withHostname(name + "-" + index)
                .endSpec()
                .editMetadata()
                .withGenerateName(name.substring(0, Math.min(name.length(), LONGEST_PREFIX - suffix.length())) + suffix)
                .addToLabels(INDEX, Integer.toString(index))
                .addToAnnotations(INDEX, Integer.toString(index));
        if (Jobs.hasLimitPerIndex(job)) {
            int failures = predecessor
                    .map(failed -> earlierFailures(failed) + (FailurePolicy.ignores(job, failed) ? 0 : 1))
                    .orElse(0);
            int ignored = predecessor.map(failed -> attempt(failed) - failures).orElse(0);
            metadata.addToAnnotations(FAILURES, Integer.toString(failures));
            if (ignored > 0) {
                metadata.addToAnnotations(IGNORED_FAILURES, Integer.toString(ignored));
            }
        }
        Pod pod = metadata.endMetadata().build();
        var variable = new EnvVarBuilder()
                .withName(INDEX_VARIABLE)
                .withNewValueFrom()
                .withNewFieldRef(null, "metadata.labels['" + INDEX + "']")
                .endValueFrom()
                .build();
        Stream.concat(pod.getSpec().getInitContainers().stream(), pod.getSpec().getContainers().stream())
                .filter(container -> container.getEnv().stream().noneMatch(own -> INDEX_VARIABLE.equals(own.getName())))
                .forEach(container -> container.setEnv(Stream.concat(container.getEnv().stream(), Stream.of(variable))
                        .toList()));
        return pod;
    }

    /** Empty unless the Job is indexed and has the index that the Pod names. */
    static Optional<Integer> index(Job job, Pod pod) {
        return number(pod, INDEX)
                .filter(index -> Jobs.isIndexed(job) && index < job.getSpec().getCompletions());
    }

    static IntStream indexes(Job job, Stream<Pod> pods) {
        return pods.flatMap(pod -> index(job, pod).stream()).mapToInt(Integer::intValue);
    }

    /** How many counted failures its index had before it. */
    static int earlierFailures(Pod pod) {
        return number(pod, FAILURES).orElse(0);
    }

    /** Its place among the Pods of its index, from 1. */
    static int attempt(Pod pod) {
        return earlierFailures(pod) + number(pod, IGNORED_FAILURES).orElse(0) + 1;
    }

    static boolean hasSucceeded(Pod pod) {
        return Pods.phase(pod).equals("Succeeded");
    }

    /** To be deleted by somebody else is to fail, unless the Job waits to see how the Pod ends. */
    static boolean hasFailed(Job job, Pod pod) {
        return Pods.phase(pod).equals("Failed") || (isTerminating(pod) && !Jobs.awaitsTermination(job));
    }

    static boolean isTerminating(Pod pod) {
        return Owners.isDeleting(pod) && !Pods.isFinished(pod);
    }

    static int restarts(Pod pod) {
        return containers(pod)
                .map(ContainerStatus::getRestartCount)
                .mapToInt(count -> count == null ? 0 : count)
                .sum();
    }

    /** Init containers last. */
    static Stream<ContainerStatus> containers(Pod pod) {
        return Stream.ofNullable(pod.getStatus())
                .flatMap(status -> Stream.of(status.getContainerStatuses(), status.getInitContainerStatuses()))
                .flatMap(List::stream);
    }

    private static Optional<Integer> number(Pod pod, String annotation) {
        return Optional.ofNullable(pod.getMetadata().getAnnotations().get(annotation))
                .filter(text -> text.matches("[0-9]{1,10}") && Long.parseLong(text) < Integer.MAX_VALUE)
                .map(Integer::valueOf);
    }
}
