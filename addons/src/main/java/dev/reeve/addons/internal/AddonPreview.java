package dev.reeve.addons.internal;

import dev.reeve.addons.internal.addon.AddonForecaster;
import dev.reeve.addons.internal.api.Addon;
import dev.reeve.addons.internal.api.AddonCatalog;
import dev.reeve.addons.internal.api.AddonSet;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.catalog.CatalogController;
import dev.reeve.addons.internal.cluster.ApiServer;
import dev.reeve.addons.internal.helm.Helm;
import dev.reeve.addons.internal.set.SetController;
import dev.reeve.addons.internal.set.SetPlanner;
import dev.reeve.engine.Action;
import dev.reeve.engine.Change;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Preview;
import dev.reeve.engine.Scope;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.authorization.v1.SelfSubjectAccessReview;
import io.fabric8.kubernetes.api.model.authorization.v1.SelfSubjectAccessReviewBuilder;
import io.fabric8.kubernetes.client.Config;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** What the controllers would do, for {@code reeve plan}. It downloads and renders charts, and writes nothing. */
public final class AddonPreview implements AutoCloseable {
    private static final List<Kind<?>> OWN = List.of(AddonCatalog.KIND, AddonSet.KIND, Addon.KIND);

    /** What values and credentials may come from, in the order in which they can be staged. */
    private static final List<Kind<?>> INPUTS =
            List.of(Kind.of(Namespace.class), Kind.of(Secret.class), Kind.of(ConfigMap.class));

    private record Subject(Kind<?> kind, Key key) {}

    private final Preview cluster;
    private final View view;
    private final ApiServer api;
    private final AddonForecaster addons;
    private final Map<Subject, Forecast> forecasts = new LinkedHashMap<>();

    /** One instance serves one call. */
    public AddonPreview(Preview cluster, Config config, Path helm) {
        this.cluster = cluster;
        this.view = cluster.view();
        this.api = new ApiServer(config);
        this.addons = new AddonForecaster(api, new Helm(helm, config), view);
    }

    /** @param namespace for a Secret or a ConfigMap without one */
    public List<Forecast> ofManifests(List<Manifest> manifests, String namespace, boolean delete) {
        if (OWN.stream().allMatch(kind -> ofKind(kind, manifests).isEmpty())) {
            return List.of();
        }
        addons.noteStored();
        for (Kind<?> kind : delete ? List.<Kind<?>>of() : INPUTS) {
            ofKind(kind, manifests).forEach(input -> cluster.apply(kind, input.key(kind, namespace), input.content()));
        }
        List<Subject> subjects = new ArrayList<>();
        for (Kind<?> kind : OWN) {
            for (Manifest manifest : ofKind(kind, manifests)) {
                var subject = new Subject(kind, manifest.key(kind, ""));
                Optional<String> refusal = delete ? Optional.empty() : stage(subject, manifest.content());
                refusal.ifPresentOrElse(
                        why -> say(subject, Forecast.Step.REFUSE, manifest.origin() + ": " + why),
                        () -> subjects.add(subject));
            }
        }
        return foresee(subjects, delete);
    }

    /** Empty for a scope of namespaces, since add-ons are in none, and for a user who may not list them. */
    public List<Forecast> ofStored(Scope scope, boolean delete) {
        if (!scope.namespaces().isEmpty()) {
            return List.of();
        }
        List<Subject> subjects;
        try {
            subjects = OWN.stream()
                    .flatMap(kind -> cluster.keys(kind, scope).stream().map(key -> new Subject(kind, key)))
                    .toList();
        } catch (RuntimeException e) {
            if (OWN.stream().allMatch(this::mayList)) {
                throw e;
            }
            return List.of();
        }
        addons.noteStored();
        return foresee(subjects, delete);
    }

    /** The next step for one stored object; none if it is of another kind. */
    public List<Forecast> ofObject(Kind<?> kind, Key key) {
        if (!OWN.contains(kind)) {
            return List.of();
        }
        addons.noteStored();
        return foresee(List.of(new Subject(kind, key)), false);
    }

    private boolean mayList(Kind<?> kind) {
        SelfSubjectAccessReview question = new SelfSubjectAccessReviewBuilder()
                .withNewMetadata()
                .endMetadata()
                .withNewSpec()
                .withNewResourceAttributes()
                .withVerb("list")
                .withGroup(kind.group())
                .withResource(kind.plural())
                .endResourceAttributes()
                .endSpec()
                .build();
        return view.ask(Kind.of(SelfSubjectAccessReview.class), question)
                .getStatus()
                .getAllowed();
    }

    private Optional<String> stage(Subject subject, ObjectNode manifest) {
        Optional<JsonNode> before = spec(subject);
        Optional<String> refusal = cluster.apply(subject.kind(), subject.key(), manifest);
        if (!subject.kind().equals(Addon.KIND) && !before.equals(spec(subject))) {
            var change = new Change(
                    "spec", before.orElse(NullNode.getInstance()), spec(subject).orElseThrow());
            Forecast.Step step = before.isEmpty() ? Forecast.Step.CREATE : Forecast.Step.UPDATE;
            List<Forecast.Field> fields = List.of(new Forecast.Field(change, false));
            forecasts.put(subject, new Forecast(step, subject.kind(), subject.key(), fields, List.of(), "", List.of()));
        }
        return refusal;
    }

    private List<Forecast> foresee(List<Subject> subjects, boolean delete) {
        if (delete) {
            subjects.forEach(this::stageDeletion);
        }
        Map<String, ObjectNode> specsFromSets = new LinkedHashMap<>();
        Set<String> names = new LinkedHashSet<>();
        for (Subject subject : subjects) {
            if (spec(subject).isEmpty()) {
                say(subject, Forecast.Step.NONE, "");
            } else if (subject.kind().equals(AddonCatalog.KIND)) {
                foreseeCatalog(subject, delete);
            } else if (subject.kind().equals(AddonSet.KIND)) {
                foreseeSet(subject, names, specsFromSets);
            } else {
                names.add(subject.key().name());
            }
        }
        for (String name : names) {
            var subject = new Subject(Addon.KIND, Key.clusterScoped(name));
            ObjectNode object = Trees.of(view.get(Addon.KIND, subject.key()).orElseThrow());
            object.withObjectProperty("spec").setAll(specsFromSets.getOrDefault(name, Trees.object()));
            try {
                forecasts.put(subject, addons.of(Addon.of(object)));
            } catch (RuntimeException e) {
                say(subject, Forecast.Step.ERROR, String.valueOf(e.getMessage()));
            }
        }
        return List.copyOf(forecasts.values());
    }

    private void foreseeCatalog(Subject subject, boolean delete) {
        if (delete) {
            say(subject, Forecast.Step.DELETE, "Its add-ons stay installed, but cannot be changed without it.");
            return;
        }
        var controller = new CatalogController();
        Plan plan = controller.plan(controller.observe(subject.key(), view).orElseThrow());
        cluster.patch(
                subject.kind(),
                subject.key(),
                Trees.object().set("status", plan.status().orElseThrow()));
        conclude(subject, plan.next() instanceof Next.Retry(String why) ? Optional.of(why) : Optional.empty());
    }

    /** Stages what the set would do to its Addons, which are then foreseen like any other. */
    private void foreseeSet(Subject subject, Set<String> names, Map<String, ObjectNode> specs) {
        var controller = new SetController(api);
        SetPlanner.Situation situation = controller.observe(subject.key(), view).orElseThrow();
        Plan plan = controller.plan(situation);
        for (Action action : plan.actions()) {
            switch (action) {
                case Action.Create(var _, GenericKubernetesResource addon, var _) -> {
                    var member = new Subject(Addon.KIND, Key.of(addon));
                    stage(member, Trees.of(addon))
                            .ifPresentOrElse(
                                    why -> say(member, Forecast.Step.REFUSE, why),
                                    () -> names.add(member.key().name()));
                }
                case Action.Delete delete -> {
                    stageDeletion(new Subject(Addon.KIND, delete.target().key()));
                    names.add(delete.target().key().name());
                }
                case Action.Annotate annotate -> {
                    ObjectNode patch = Trees.object();
                    annotate.annotations().forEach(patch.withObject("/metadata/annotations")::put);
                    cluster.patch(Addon.KIND, annotate.target().key(), patch);
                }
                case Action.External(var _, var _, var _, var _, SetPlanner.Reconfigure change) -> {
                    specs.put(change.addon().name(), change.spec());
                    names.add(change.addon().name());
                }
                default -> {}
            }
        }
        Optional<String> refusal =
                plan.next() instanceof Next.Stalled(String why) ? Optional.of(why) : Optional.empty();
        if (situation.set().meta().isDeleting() && refusal.isEmpty()) {
            say(subject, Forecast.Step.DELETE, "");
        }
        conclude(subject, refusal);
    }

    private void conclude(Subject subject, Optional<String> refusal) {
        if (refusal.isPresent()) {
            say(subject, Forecast.Step.REFUSE, refusal.get());
        } else if (!forecasts.containsKey(subject)) {
            say(subject, Forecast.Step.NONE, "");
        }
    }

    private void stageDeletion(Subject subject) {
        ObjectNode patch = Trees.object();
        patch.putObject("metadata").put("deletionTimestamp", view.now().toString());
        cluster.patch(subject.kind(), subject.key(), patch);
    }

    private Optional<JsonNode> spec(Subject subject) {
        return view.get(subject.kind(), subject.key())
                .map(object -> Trees.of((GenericKubernetesResource) object).path("spec"));
    }

    private void say(Subject subject, Forecast.Step step, String reason) {
        forecasts.put(
                subject, new Forecast(step, subject.kind(), subject.key(), List.of(), List.of(), reason, List.of()));
    }

    private static List<Manifest> ofKind(Kind<?> kind, List<Manifest> manifests) {
        return manifests.stream()
                .filter(manifest -> Trees.text(manifest.content(), "apiVersion").equals(kind.apiVersion())
                        && Trees.text(manifest.content(), "kind").equals(kind.name()))
                .toList();
    }

    @Override
    public void close() {
        api.close();
    }
}
