package dev.reeve.builtin.internal.job;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.reverseOrder;

import dev.reeve.builtin.internal.common.Pods;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The Pods to stop or to make, so that a Job runs as many as it should.
 *
 * @param retryAt when a backoff that holds a Pod back is over
 */
record Staffing(List<Pod> surplus, List<Pod> wanted, Optional<Instant> retryAt) {
    /** The most Pods that one plan makes, stops or counts, so that a large Job still notices an edit soon. */
    static final int BATCH = 500;

    /** Those that have done the least work come first. An untracked one is what an interrupted plan was stopping. */
    private static final Comparator<Pod> CHEAPEST_FIRST = comparing(Tracking::isOn)
            .thenComparing(pod -> pod.getSpec().getNodeName() != null)
            .thenComparingInt(pod -> List.of("Pending", "Unknown", "Running").indexOf(Pods.phase(pod)))
            .thenComparing(Pods::isReady)
            .thenComparing(pod -> Pods.readySince(pod).orElse(Instant.MAX), reverseOrder())
            .thenComparingInt(pod -> -JobPods.restarts(pod))
            .thenComparing(pod -> pod.getMetadata().getCreationTimestamp(), reverseOrder());

    static Staffing stopping(Stream<Pod> pods) {
        return new Staffing(pods.limit(BATCH).toList(), List.of(), Optional.empty());
    }

    static Staffing of(Job job, List<Pod> pods, Ledger ledger, Instant now) {
        List<Pod> active = pods.stream().filter(Pods::isActive).toList();
        int places = places(job, ledger, active.size());
        List<Pod> surplus = surplus(job, active, places);
        List<Pod> occupants = pods.stream()
                .filter(pod -> Pods.isActive(pod) || (Jobs.awaitsTermination(job) && JobPods.isTerminating(pod)))
                .toList();
        int vacancies = Math.min(places - occupants.size(), BATCH);
        if (!surplus.isEmpty() || vacancies <= 0) {
            return stopping(surplus.stream());
        }
        Instant retryAt = Jobs.hasLimitPerIndex(job) ? Instant.MIN : Backoff.ofJob(job, pods);
        if (retryAt.isAfter(now)) {
            return new Staffing(List.of(), List.of(), Optional.of(retryAt));
        }
        return Jobs.isIndexed(job)
                ? byIndex(job, occupants, ledger, vacancies, now)
                : new Staffing(
                        List.of(),
                        Stream.generate(() -> JobPods.plain(job))
                                .limit(vacancies)
                                .toList(),
                        Optional.empty());
    }

    private static int places(Job job, Ledger ledger, int active) {
        var spec = job.getSpec();
        if (Jobs.isSuspended(job)) {
            return 0;
        }
        if (spec.getCompletions() == null) {
            // After a success the queue is empty: the others finish what they have, and none is replaced.
            return ledger.succeeded() > 0 ? active : spec.getParallelism();
        }
        return Math.clamp((long) spec.getCompletions() - ledger.succeeded(), 0, spec.getParallelism());
    }

    /** Pods without an index of their own, and then the cheapest of those that there is no place for. */
    private static List<Pod> surplus(Job job, List<Pod> active, int places) {
        List<Pod> surplus = new ArrayList<>();
        Set<Integer> served = new HashSet<>();
        int kept = 0;
        for (Pod pod : active.stream().sorted(CHEAPEST_FIRST).toList().reversed()) {
            if (kept < places
                    && (!Jobs.isIndexed(job)
                            || JobPods.index(job, pod).filter(served::add).isPresent())) {
                kept++;
            } else {
                surplus.add(pod);
            }
        }
        return surplus.reversed();
    }

    /** An index that is backing off keeps its place, so a run of failures does not race through the Job. */
    private static Staffing byIndex(Job job, List<Pod> occupants, Ledger ledger, int vacancies, Instant now) {
        IndexSet taken =
                ledger.completedIndexes().with(ledger.failedIndexes()).with(JobPods.indexes(job, occupants.stream()));
        List<Pod> wanted = new ArrayList<>();
        List<Instant> retries = new ArrayList<>();
        for (int index : taken.firstAbsent(vacancies, job.getSpec().getCompletions())) {
            Optional<Pod> failed = Optional.ofNullable(ledger.awaitingRetry().get(index));
            failed.map(Backoff::ofIndex)
                    .filter(now::isBefore)
                    .ifPresentOrElse(retries::add, () -> wanted.add(JobPods.indexed(job, index, failed)));
        }
        return new Staffing(List.of(), wanted, retries.stream().min(naturalOrder()));
    }
}
