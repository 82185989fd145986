package dev.reeve.builtin.internal.daemonset;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.daemonset.DaemonSetController.Snapshot;
import dev.reeve.builtin.internal.revisions.History;
import dev.reeve.builtin.internal.revisions.Progress;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Plans a DaemonSet: first the right Pods on each Node, and when that needs nothing, the next step of a rollout. */
final class DaemonSetPlanner {
    // Of creations and of deletions in one pass, so that an edit is noticed in a large cluster too.
    private static final int BATCH = 250;

    private static final Comparator<Pod> BEST_FIRST = Comparator.comparing(
                    (Pod pod) -> pod.getSpec().getNodeName() == null)
            .thenComparing(pod -> pod.getMetadata().getCreationTimestamp())
            .thenComparing(pod -> pod.getMetadata().getName());

    private final Snapshot snapshot;
    private final DaemonSet set;
    private final String hash;
    private final Set<String> presentHashes;
    private final List<Site> sites;
    private final Rollout rollout;
    private final List<String> vacancies = new ArrayList<>();
    private final List<Action> deletions = new ArrayList<>();
    private final List<Notice> notices = new ArrayList<>();
    private final List<Next.Wait> waits = new ArrayList<>();

    private DaemonSetPlanner(Snapshot snapshot) {
        this.snapshot = snapshot;
        set = snapshot.set();
        List<ControllerRevision> matching = snapshot.history().matching();
        hash = hashOf(matching.getLast());
        presentHashes = matching.stream().map(DaemonSetPlanner::hashOf).collect(Collectors.toSet());
        sites = sites();
        rollout = new Rollout(set.getSpec().getUpdateStrategy(), sites, this::isAvailable);
    }

    static Plan plan(Snapshot snapshot) {
        if (Owners.isDeleting(snapshot.set())) {
            return Plan.done();
        }
        List<Action> first = Stream.concat(snapshot.pods().claims().stream(), snapshot.history().steps().stream())
                .toList();
        return first.isEmpty() ? new DaemonSetPlanner(snapshot).plan() : Plan.of(new Next.Again(), first);
    }

    private Plan plan() {
        sites.forEach(this::tend);
        dropStranded();
        if (vacancies.isEmpty() && deletions.isEmpty()) {
            rollout.toStop().forEach(pod -> delete(pod, "its template is outdated"));
            rollout.toSurge().forEach(site -> vacancies.add(site.node()));
        }
        // Deletions lead, since a creation that is refused, as by a quota, ends the pass.
        List<Action> actions = new ArrayList<>(deletions.stream().limit(BATCH).toList());
        vacancies.stream()
                .limit(BATCH)
                .forEach(node -> actions.add(new Action.Create(
                        Pods.KIND, DaemonPods.pod(set, node, hash), "create a Pod for Node " + node)));
        actions.addAll(trimHistory());
        Pods.untilAvailable(snapshot.pods().members().stream(), minReadySeconds(), snapshot.now())
                .ifPresent(waits::add);
        Next next = actions.isEmpty()
                ? waits.stream()
                        .min(Comparator.comparing(Next.Wait::delay))
                        .map(Next.class::cast)
                        .orElseGet(Next.Done::new)
                : new Next.Again();
        return new Plan(actions, Optional.of(status()), notices, next);
    }

    private List<Site> sites() {
        Map<String, List<Pod>> byNode = snapshot.pods().members().stream()
                .filter(pod -> !(Pods.isFinished(pod) && Owners.isDeleting(pod)))
                .sorted(BEST_FIRST)
                .collect(Collectors.groupingBy(DaemonPods::nodeOf));
        var spec = set.getSpec().getTemplate().getSpec();
        var tolerations = DaemonPods.tolerations(spec);
        return snapshot.nodes().stream()
                .map(node -> {
                    String name = node.getMetadata().getName();
                    List<Pod> pods = byNode.getOrDefault(name, List.of());
                    List<Pod> active = pods.stream().filter(Pods::isActive).toList();
                    return new Site(
                            name,
                            Fit.of(spec, tolerations, node),
                            pods,
                            active.stream().filter(this::isUpdated).toList(),
                            active.stream().filter(pod -> !isUpdated(pod)).toList());
                })
                .toList();
    }

    private void tend(Site site) {
        if (site.fit() == Fit.UNWANTED) {
            site.pods().forEach(pod -> delete(pod, "it does not belong on Node " + site.node()));
            return;
        }
        site.pods().stream().filter(Pods::isFinished).forEach(pod -> clear(site, pod));
        // Without surge, a successor waits until the Pod before it has gone.
        boolean isVacant = rollout.surges()
                ? site.isIdle() && site.pods().stream().noneMatch(Pods::isFinished)
                : site.pods().isEmpty();
        if (site.isWanted() && isVacant) {
            vacancies.add(site.node());
        }
        if (!rollout.surges()) {
            keepFirst(site.pods().stream().filter(Pods::isActive).toList());
            return;
        }
        keepFirst(site.updated());
        keepFirst(site.outdated());
        if (!site.updated().isEmpty() && !site.outdated().isEmpty()) {
            Pod old = site.outdated().getFirst();
            if (!Pods.isReady(old) || isAvailable(site.updated().getFirst())) {
                delete(old, "it has a successor");
            }
        }
    }

    private void keepFirst(List<Pod> pods) {
        pods.stream().skip(1).forEach(pod -> delete(pod, "its Node has another"));
    }

    private void clear(Site site, Pod pod) {
        String which = "Pod " + Key.of(pod) + " on Node " + site.node();
        if (Pods.phase(pod).equals("Succeeded")) {
            notices.add(Notice.normal("SucceededDaemonPod", which + " has ended and is being deleted"));
        } else {
            Duration remaining = snapshot.failures().remaining(site.node(), snapshot.now());
            if (remaining.isPositive()) {
                waits.add(new Next.Wait(remaining, "Pods keep failing on Node " + site.node()));
                return;
            }
            notices.add(Notice.warning("FailedDaemonPod", which + " has failed and is being deleted"));
        }
        delete(pod, "it has ended");
    }

    /** The Pod garbage collector takes only those that were bound to a Node that is gone. */
    private void dropStranded() {
        Set<String> nodes = sites.stream().map(Site::node).collect(Collectors.toSet());
        for (Pod pod : snapshot.pods().members()) {
            String node = DaemonPods.nodeOf(pod);
            if (pod.getSpec().getNodeName() == null && !node.isEmpty() && !nodes.contains(node)) {
                delete(pod, "it waits for a Node that is gone");
            }
        }
    }

    private void delete(Pod pod, String reason) {
        if (!Owners.isDeleting(pod)) {
            deletions.add(new Action.Delete(
                    Target.of(Pods.KIND, pod), "delete Pod " + pod.getMetadata().getName() + ", as " + reason));
        }
    }

    /** Old revisions that Pods still have count towards the limit, but stay. */
    private List<Action> trimHistory() {
        Set<String> inUse = Stream.concat(
                        Stream.of(hash), snapshot.pods().members().stream().map(DaemonPods::hashOf))
                .collect(Collectors.toSet());
        long old = snapshot.history().revisions().size() - 1L;
        return snapshot.history()
                .trim(old - set.getSpec().getRevisionHistoryLimit(), revision -> inUse.contains(hashOf(revision)));
    }

    private ObjectNode status() {
        long desired = rollout.desired();
        long available = count(this::isAvailable);
        return Progress.counts(Map.of(
                        "updatedNumberScheduled",
                        count(this::isUpdated),
                        "numberAvailable",
                        available,
                        "numberUnavailable",
                        desired - available))
                .put("desiredNumberScheduled", desired)
                .put("currentNumberScheduled", count(_ -> true))
                .put("numberReady", count(Pods::isReady))
                .put(
                        "numberMisscheduled",
                        sites.stream()
                                .filter(site -> !site.isWanted() && !site.pods().isEmpty())
                                .count())
                .put("observedGeneration", set.getMetadata().getGeneration());
    }

    /** Counts wanted Nodes by their first Pod, so that one in a surge is updated only once its old Pod has gone. */
    private long count(Predicate<Pod> test) {
        return sites.stream()
                .filter(site -> site.isWanted()
                        && !site.pods().isEmpty()
                        && test.test(site.pods().getFirst()))
                .count();
    }

    private boolean isUpdated(Pod pod) {
        return DaemonPods.isUpdated(set, presentHashes, pod);
    }

    private boolean isAvailable(Pod pod) {
        return Pods.isAvailable(pod, minReadySeconds(), snapshot.now());
    }

    private int minReadySeconds() {
        return Objects.requireNonNullElse(set.getSpec().getMinReadySeconds(), 0);
    }

    private static String hashOf(ControllerRevision revision) {
        var metadata = revision.getMetadata();
        return metadata.getLabels().getOrDefault(History.POD_LABEL, metadata.getName());
    }
}
