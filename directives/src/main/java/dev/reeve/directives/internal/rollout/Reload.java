package dev.reeve.directives.internal.rollout;

import dev.reeve.directives.Directive;
import dev.reeve.directives.Request;
import dev.reeve.directives.internal.core.Annotations;
import dev.reeve.directives.internal.keys.DirectiveKey;
import dev.reeve.directives.internal.keys.Prefixes;
import dev.reeve.directives.internal.keys.RecordKey;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Rolls a workload when a ConfigMap or Secret that it follows no longer has the content that was recorded. */
public final class Reload implements Directive<List<String>, ReloadPlanner.Snapshot> {
    private final Recollections recollections;

    /** @param quietPeriod how long the sources must have been still before the workload rolls */
    public Reload(Duration quietPeriod) {
        recollections = new Recollections(quietPeriod);
    }

    /** Whether a ConfigMap or Secret of the workload's namespace can matter to it. */
    public static boolean considers(HasMetadata workload, Prefixes prefixes, Kind<?> kind, String name) {
        boolean isUsed = Source.usedBy(workload).containsKey(new Source(kind, name));
        String value = prefixes.valueIn(Annotations.of(workload), DirectiveKey.RELOAD.name());
        return Interest.of(workload, DirectiveKey.split(value)).stream()
                .anyMatch(interest -> interest.kind().equals(kind) && interest.considers(name, isUsed));
    }

    @Override
    public String name() {
        return DirectiveKey.RELOAD.name();
    }

    @Override
    public List<Kind<?>> kinds() {
        return DirectiveKey.RELOAD.kinds();
    }

    @Override
    public List<String> parse(String value) {
        return DirectiveKey.RELOAD.items(value);
    }

    @Override
    public Optional<ReloadPlanner.Snapshot> observe(Request<List<String>> request, View view) {
        HasMetadata workload = request.object();
        String uid = workload.getMetadata().getUid();
        List<Interest> interests = Interest.of(workload, request.value().orElse(List.of()));
        if (interests.isEmpty()) {
            recollections.forget(uid);
            return Optional.of(
                    new ReloadPlanner.Snapshot(request, Reading.NOTHING, Digests.parse(""), view.now(), view.now()));
        }
        Reading reading = Reading.observe(workload, interests, view);
        Recollections.Recalled recalled = recollections.see(
                uid,
                Annotations.record(workload, RecordKey.RELOAD_DIGESTS),
                reading.present().hash(),
                view.now());
        return Optional.of(new ReloadPlanner.Snapshot(
                request, reading, Digests.parse(recalled.recorded()), recalled.settledAt(), view.now()));
    }

    @Override
    public Plan plan(ReloadPlanner.Snapshot snapshot) {
        return ReloadPlanner.plan(snapshot);
    }
}
