package dev.reeve.builtin.internal.statefulset;

import dev.reeve.builtin.internal.common.Family;
import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Selectors;
import dev.reeve.builtin.internal.common.Wirings;
import dev.reeve.builtin.internal.revisions.Draft;
import dev.reeve.builtin.internal.revisions.History;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Observes a StatefulSet, one ordinal at a time. */
final class StatefulSetController implements Controller<StatefulSetController.Snapshot> {
    static final Kind<StatefulSet> KIND = Kind.of(StatefulSet.class);

    private static final int MOST_VACANCIES = 500;

    /** @param slots in order: one for each member, and for the first ordinals that lack one */
    record Snapshot(StatefulSet set, History history, Family<Pod> pods, List<Slot> slots, Instant now) {}

    @Override
    public Wiring wiring() {
        return Wirings.of("statefulset-controller", KIND);
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        return view.get(KIND, key).flatMap(set -> observe(set, view));
    }

    private static Optional<Snapshot> observe(StatefulSet set, View view) {
        var ordinals = Ordinals.of(set);
        var selector = set.getSpec().getSelector();
        return History.observe(view, KIND, set, selector, draft(set))
                .flatMap(history -> Family.observe(
                                view,
                                KIND,
                                set,
                                Pods.KIND,
                                pod -> Selectors.matches(selector, pod) && ordinals.isNamedLikeOne(pod))
                        .map(pods -> new Snapshot(set, history, pods, slots(set, pods.members(), view), view.now())));
    }

    static Draft draft(StatefulSet set) {
        return Draft.of(
                KIND,
                set,
                set.getSpec().getTemplate(),
                set.getStatus().getCollisionCount(),
                "controller.kubernetes.io/hash");
    }

    private static List<Slot> slots(StatefulSet set, List<Pod> members, View view) {
        var ordinals = Ordinals.of(set);
        var byOrdinal = members.stream().collect(Collectors.toMap(ordinals::of, pod -> pod));
        Set<Long> filled = byOrdinal.keySet();
        LongStream vacant = LongStream.range(ordinals.start(), ordinals.end())
                .filter(ordinal -> !filled.contains(ordinal))
                .limit(StatefulSetPlanner.isOrdered(set) ? 1 : MOST_VACANCIES);
        String namespace = set.getMetadata().getNamespace();
        return LongStream.concat(filled.stream().mapToLong(Long::longValue), vacant)
                .sorted()
                .mapToObj(ordinal -> {
                    String name = ordinals.podName(ordinal);
                    return new Slot(
                            ordinal,
                            name,
                            Optional.ofNullable(byOrdinal.get(ordinal)),
                            !filled.contains(ordinal)
                                    && view.get(Pods.KIND, new Key(namespace, name))
                                            .isPresent(),
                            set.getSpec().getVolumeClaimTemplates().stream()
                                    .map(template -> new Key(namespace, Claims.name(template, name)))
                                    .flatMap(claim -> view.get(Claims.KIND, claim).stream())
                                    .toList());
                })
                .toList();
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return StatefulSetPlanner.plan(snapshot);
    }

    @Override
    public Plan review(Snapshot snapshot, Outcome outcome) {
        return StatefulSetEvents.review(snapshot.set(), outcome);
    }
}
