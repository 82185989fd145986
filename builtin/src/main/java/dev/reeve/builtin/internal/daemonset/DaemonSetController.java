package dev.reeve.builtin.internal.daemonset;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Nodes;
import dev.reeve.builtin.internal.common.PodEvents;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Selectors;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.builtin.internal.revisions.Draft;
import dev.reeve.builtin.internal.revisions.History;
import dev.reeve.builtin.internal.revisions.Progress;
import dev.reeve.engine.Action;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** Observes a DaemonSet with all Nodes, and tells in Events what became of its Pods. */
final class DaemonSetController implements Controller<DaemonSetController.Snapshot> {
    static final Kind<DaemonSet> KIND = Kind.of(DaemonSet.class);

    record Snapshot(
            DaemonSet set, History history, Family<Pod> pods, List<Node> nodes, Failures failures, Instant now) {}

    private final Map<Key, Failures> failures = new ConcurrentHashMap<>();

    @Override
    public Wiring wiring() {
        return Wirings.of("daemonset-controller", KIND);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        Optional<DaemonSet> found = view.get(KIND, key);
        if (found.isEmpty()) {
            failures.remove(key);
            return Optional.empty();
        }
        DaemonSet set = found.get();
        var selector = set.getSpec().getSelector();
        return History.observe(view, KIND, set, selector, draft(set))
                .flatMap(history -> Family.observe(view, KIND, set, Pods.KIND, pod -> Selectors.matches(selector, pod))
                        .map(pods -> {
                            Failures seen =
                                    failures.getOrDefault(key, Failures.NONE).seeing(set, pods.members(), view.now());
                            failures.put(key, seen);
                            return new Snapshot(set, history, pods, view.list(Nodes.KIND), seen, view.now());
                        }));
    }

    static Draft draft(DaemonSet set) {
        return Draft.of(KIND, set, set.getSpec().getTemplate(), set.getStatus().getCollisionCount(), History.POD_LABEL);
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return DaemonSetPlanner.plan(snapshot);
    }

    @Override
    public Plan review(Snapshot snapshot, Outcome outcome) {
        return Progress.review(outcome, DaemonSetController::success, DaemonSetController::failure);
    }

    private static Optional<Notice> success(Action action, JsonNode result) {
        if (action instanceof Action.Create create && create.kind().equals(Pods.KIND)) {
            return Optional.of(PodEvents.created(result));
        }
        if (action instanceof Action.Delete delete && delete.target().kind().equals(Pods.KIND)) {
            return Optional.of(PodEvents.deleted(delete));
        }
        return Optional.empty();
    }

    private static Optional<Notice> failure(Action action, String cause) {
        if (action instanceof Action.Create create && create.kind().equals(Pods.KIND)) {
            return Optional.of(PodEvents.notCreated(cause));
        }
        if (action instanceof Action.Delete delete && delete.target().kind().equals(Pods.KIND)) {
            return Optional.of(PodEvents.notDeleted(cause));
        }
        return Optional.empty();
    }
}
