package dev.reeve.addons.internal.addon;

import dev.reeve.addons.internal.api.Addon;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.cluster.ApiServer;
import dev.reeve.addons.internal.helm.Helm;
import dev.reeve.addons.internal.helm.Job;
import dev.reeve.addons.internal.release.ReleaseSecret;
import dev.reeve.addons.internal.release.Rendered;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Effect;
import dev.reeve.engine.Key;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Sharding;
import dev.reeve.engine.Target;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** Keeps each Addon's Helm release as the Addon asks. */
public final class AddonController implements Controller<Situation> {
    public static final String NAME = "addon";

    /** Drift is found by watching. This bounds it to a minute where nothing watches, as outside the manager's scope. */
    static final Duration RESYNC = Duration.ofSeconds(45);

    private final ApiServer api;
    private final Helm helm;
    private final Observer observer;

    public AddonController(ApiServer api, Helm helm) {
        this.api = api;
        this.helm = helm;
        this.observer = new Observer(api, helm);
    }

    @Override
    public Wiring wiring() {
        return Wiring.of(NAME, Addon.KIND).withResync(RESYNC);
    }

    @Override
    public Sharding sharding() {
        return Sharding.CLUSTER_WIDE;
    }

    @Override
    public Optional<Situation> observe(Key key, View view) {
        Optional<Addon> addon = view.get(Addon.KIND, key)
                .map(Addon::of)
                .filter(found -> found.meta().isHeld() || !found.meta().isDeleting());
        if (addon.isEmpty()) {
            observer.forget(key.name());
        }
        return addon.map(found -> observer.observe(found, view, false));
    }

    @Override
    public Plan plan(Situation situation) {
        return AddonPlanner.plan(situation);
    }

    @Override
    public Plan review(Situation situation, Outcome outcome) {
        return AddonPlanner.review(situation, outcome);
    }

    @Override
    public JsonNode perform(Effect effect) {
        switch ((Step) effect) {
            case Step.ApplyCrds(var crds) -> new CrdUpgrade(api).apply(crds);
            case Step.Spare(Key release, var objects) -> objects.forEach(object -> spare(object, release));
            case Step.SpareStored(Target secret) -> rewrite(secret, ReleaseSecret::sparingData);
            case Step.GiveUp(Target secret, String description) ->
                rewrite(secret, stored -> stored.failing(description));
            case Step.Supersede(Target secret) -> rewrite(secret, ReleaseSecret::superseding);
            case Step.Deploy(Job job, var input, boolean isInstall, String attempt) -> {
                observer.memory(job.addon().name()).renderer().forget();
                helm.deploy(job, input, isInstall, attempt, new Heartbeat(api, job.addon(), isInstall));
            }
            case Step.RollBack(Job job, int revision) ->
                helm.rollBack(job, revision, new Heartbeat(api, job.addon(), false));
            case Step.Uninstall(Job job, boolean runsHooks) ->
                helm.uninstall(job, runsHooks, new Heartbeat(api, job.addon(), false));
            case Step.Repair(String addon, var drift) ->
                observer.memory(addon).inspector().repair(drift);
        }
        return NullNode.getInstance();
    }

    private void spare(Rendered object, Key release) {
        ObjectNode patch = Trees.object();
        patch.withObject("/metadata/annotations").put(Rendered.RESOURCE_POLICY, "keep");
        var key = new Key(object.namespace(release.namespace()), object.name());
        api.kind(object.apiVersion(), object.kind())
                .ifPresent(kind -> ApiServer.unlessMissing(
                        () -> api.patch(ApiServer.Patch.MERGE, ApiServer.path(kind, key), patch)));
    }

    /** Only the version that was observed: if it has changed, a helm process is alive after all. */
    private void rewrite(Target secret, Function<ReleaseSecret, ObjectNode> change) {
        String path = ApiServer.path(secret.kind(), secret.key());
        ReleaseSecret stored = api.get(path)
                .map(ReleaseSecret::new)
                .filter(current -> current.resourceVersion().equals(secret.resourceVersion()))
                .orElseThrow(() -> new IllegalStateException(secret + " has changed meanwhile"));
        api.patch(ApiServer.Patch.MERGE, path, change.apply(stored));
    }
}
