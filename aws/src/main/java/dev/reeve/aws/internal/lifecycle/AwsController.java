package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Effect;
import dev.reeve.engine.Key;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Puts one kind's lifecycle on the engine. */
public final class AwsController implements Controller<Snapshot> {
    private final AwsKind kind;
    private final Environment environment;
    private final Observer observer;

    public AwsController(AwsKind kind, Environment environment) {
        this.kind = kind;
        this.environment = environment;
        this.observer = new Observer(kind, environment);
    }

    @Override
    public Wiring wiring() {
        return Wiring.of(kind.service().id() + "-" + kind.name().toLowerCase(Locale.ROOT), kind.kind())
                .withLease(kind.service().lease())
                .withWorkers(environment.settings().workers(kind.name()))
                .withResync(environment.settings().resync(kind.name()));
    }

    @Override
    public Optional<Snapshot> observe(Key key, View view) {
        return observer.observe(key, view);
    }

    @Override
    public Plan plan(Snapshot snapshot) {
        return LifecyclePlanner.plan(snapshot);
    }

    @Override
    public JsonNode perform(Effect effect) {
        var write = (AwsEffect) effect;
        return environment.aws().send(write.destination(), write.call());
    }

    @Override
    public Plan review(Snapshot snapshot, Outcome outcome) {
        return SequelPlanner.plan(snapshot, outcome);
    }
}
