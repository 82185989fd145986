package dev.reeve.builtin.internal.namespace;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.engine.Census;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Outline;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Observes what is left in a Namespace that is being deleted. */
final class NamespaceController implements Controller<Snapshot> {
    private static final Index<Outline> BY_NAMESPACE = new Index<>(
            Outline.KIND, "namespace", object -> List.of(Key.of(object).namespace()));

    /** kube-controller-manager's default for {@code --concurrent-namespace-syncs}. */
    private static final int WORKERS = 10;

    @Override
    public Wiring wiring() {
        return Wirings.of("namespace-controller", NamespacePlanner.NAMESPACE).withWorkers(WORKERS);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        Optional<Namespace> cached = view.get(NamespacePlanner.NAMESPACE, key).filter(NamespaceController::isOurs);
        if (cached.isEmpty()) {
            return Optional.empty();
        }
        List<Census.Gap> gaps = new ArrayList<>(view.census().gaps(key.name()));
        List<Outline> contents = view.find(BY_NAMESPACE, key.name());
        if (!isEnough(contents)) {
            Census.Survey survey = view.census().survey(key.name());
            contents = survey.objects();
            for (Census.Gap gap : survey.gaps()) {
                gaps.removeIf(known -> known.subject().equals(gap.subject()));
                gaps.add(gap);
            }
        }
        // Asked last, so that nothing that was read can belong to a later Namespace of the same name.
        String uid = cached.get().getMetadata().getUid();
        Optional<Namespace> live = view.confirm(NamespacePlanner.NAMESPACE, key)
                .filter(namespace -> namespace.getMetadata().getUid().equals(uid) && isOurs(namespace));
        return live.isEmpty() ? Optional.empty() : Optional.of(new Snapshot(live.get(), contents, gaps, view.now()));
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return NamespacePlanner.plan(snapshot);
    }

    @Override
    public Plan review(Snapshot snapshot, Outcome outcome) {
        return NamespacePlanner.review(snapshot, outcome);
    }

    private static boolean isOurs(Namespace namespace) {
        return Owners.isDeleting(namespace)
                && namespace.getSpec() != null
                && !namespace.getSpec().getFinalizers().isEmpty();
    }

    /** The cache will do for deleting Pods and for waiting. It cannot prove that the Pods, or all else, are gone. */
    private static boolean isEnough(List<Outline> cached) {
        return cached.stream().anyMatch(NamespacePlanner::isPod)
                || (!cached.isEmpty() && cached.stream().allMatch(Owners::isDeleting));
    }
}
