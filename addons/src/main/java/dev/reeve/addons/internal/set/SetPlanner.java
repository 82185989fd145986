package dev.reeve.addons.internal.set;

import dev.reeve.addons.internal.addon.Relations;
import dev.reeve.addons.internal.api.Addon;
import dev.reeve.addons.internal.api.AddonApi;
import dev.reeve.addons.internal.api.AddonCatalog;
import dev.reeve.addons.internal.api.AddonSet;
import dev.reeve.addons.internal.api.Answer;
import dev.reeve.addons.internal.api.Meta;
import dev.reeve.addons.internal.api.Readiness;
import dev.reeve.addons.internal.api.Reason;
import dev.reeve.addons.internal.api.Trees;
import dev.reeve.addons.internal.values.Values;
import dev.reeve.engine.Action;
import dev.reeve.engine.Effect;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Decides which Addons a set makes, changes and deletes. It sets their version, config and catalog, and nothing else. */
public final class SetPlanner {
    /** {@code "true"} on an Addon that its set lists, so that dropping the item can be told from a catalog's change. */
    private static final String LISTED = "reeve.dev/listed";

    /** @param sets the names of all sets */
    public record Situation(
            Instant now, AddonSet set, List<AddonCatalog> catalogs, List<Addon> addons, Set<String> sets) {}

    /** @param spec the fields to set, of which an empty text is to be removed */
    public record Reconfigure(Meta addon, ObjectNode spec) implements Effect {}

    private final Situation situation;
    private final AddonSet set;
    private final List<AddonCatalog> catalogs;
    private final List<Action> actions = new ArrayList<>();
    private final List<Readiness> refusals = new ArrayList<>();
    private final List<String> failed = new ArrayList<>();
    private final List<String> awaited = new ArrayList<>();
    private final List<String> members = new ArrayList<>();

    private SetPlanner(Situation situation) {
        this.situation = situation;
        this.set = situation.set();
        this.catalogs = situation.catalogs().stream()
                .filter(catalog -> set.catalog().isEmpty() || catalog.name().equals(set.catalog()))
                .toList();
    }

    static Plan plan(Situation situation) {
        var planner = new SetPlanner(situation);
        return situation.set().meta().isDeleting() ? planner.remove() : planner.maintain();
    }

    private Plan maintain() {
        if (!set.meta().isHeld()) {
            actions.add(set.meta().hold(AddonSet.KIND));
        }
        if (catalogs.isEmpty()) {
            String lack = ("There is no AddonCatalog " + set.catalog()).strip();
            refusals.add(new Readiness(Reason.CHART_NOT_FOUND, lack + "; create it. No add-on is changed meanwhile."));
            own().forEach(addon -> members.add(addon.name()));
            return conclude();
        }
        Set<String> names = new TreeSet<>();
        catalogs.forEach(catalog ->
                catalog.entries().stream().filter(SetPlanner::isIncluded).forEach(entry -> names.add(entry.name())));
        set.items().forEach(item -> names.add(item.name()));
        own().forEach(addon -> names.add(addon.name()));
        names.forEach(this::consider);
        return conclude();
    }

    private void consider(String name) {
        Optional<AddonSet.Item> item =
                set.items().stream().filter(each -> each.name().equals(name)).findFirst();
        Optional<AddonCatalog> including = catalogs.stream()
                .filter(catalog -> isIncluded(catalog.entry(name)))
                .findFirst();
        Optional<Addon> stored = situation.addons().stream()
                .filter(each -> each.name().equals(name))
                .findFirst();
        boolean isSystem =
                catalogs.stream().anyMatch(catalog -> catalog.entry(name).isSystem())
                        || stored.filter(this::isSystem).isPresent();
        boolean isDisabled = item.filter(AddonSet.Item::isDisabled).isPresent();
        if (isDisabled && !isSystem) {
            stored.filter(this::isOwn).ifPresent(addon -> delete(addon, "disabled"));
            return;
        }
        if (isDisabled) {
            refusals.add(new Readiness(Reason.SYSTEM_ADDON, name + " is a system add-on; it cannot be disabled."));
        }
        if (stored.isEmpty()) {
            create(name, spec(item, including.map(AddonCatalog::name).orElse("")), item.isPresent());
            return;
        }
        Addon addon = stored.get();
        if (!isOwn(addon) && !isOrphan(addon)) {
            item.ifPresentOrElse(_ -> refusals.add(taken(addon)), () -> await(addon));
        } else if (item.isEmpty() && including.isEmpty()) {
            considerLeftover(addon, isSystem);
        } else {
            ObjectNode spec = spec(
                    item, including.map(AddonCatalog::name).orElse(addon.spec().catalog()));
            update(addon, isDisabled ? specOf(addon) : spec, item.isPresent());
        }
    }

    /** Without its catalog there is no telling whether an add-on that has left the list is a default one. */
    private void considerLeftover(Addon addon, boolean isSystem) {
        boolean isKnown = addon.status().revision() == 0
                || situation.catalogs().stream()
                        .anyMatch(
                                catalog -> catalog.name().equals(addon.status().catalog()));
        if (addon.meta().says(LISTED) && isKnown && !isSystem) {
            delete(addon, "no longer listed");
        } else {
            members.add(addon.name());
            await(addon);
        }
    }

    private void create(String name, ObjectNode spec, boolean isListed) {
        var addon = new GenericKubernetesResource();
        addon.setApiVersion(AddonApi.API_VERSION);
        addon.setKind(Addon.KIND.name());
        addon.setMetadata(new ObjectMetaBuilder()
                .withName(name)
                .addToLabels(AddonApi.SET_LABEL, set.name())
                .addToAnnotations(LISTED, String.valueOf(isListed))
                .build());
        spec.removeIf(value -> value.isString() && value.stringValue().isEmpty());
        addon.setAdditionalProperty("spec", spec);
        actions.add(new Action.Create(Addon.KIND, addon, "make the Addon " + name));
        members.add(name);
        awaited.add(name);
    }

    private void update(Addon addon, ObjectNode spec, boolean isListed) {
        members.add(addon.name());
        if (!isOwn(addon)) {
            actions.add(new Action.Patch(
                    target(addon), Trees.labelling(AddonApi.SET_LABEL, set.name()), "take over from a deleted set"));
        }
        markListed(addon, isListed);
        if (Values.same(spec, specOf(addon))) {
            await(addon);
            return;
        }
        actions.add(new Action.External(
                Action.Verb.UPDATE,
                "Addon " + addon.name(),
                List.of(),
                "pass on the set's version and config",
                new Reconfigure(addon.meta(), spec)));
        awaited.add(addon.name());
    }

    private Plan remove() {
        Answer<Boolean> retains = Answer.of(set.meta()::retains);
        if (retains.refusal().isPresent()) {
            refusals.add(retains.refusal().get());
            return conclude();
        }
        boolean takesSystem = set.meta().says(AddonApi.REMOVE_SYSTEM);
        var relations = new Relations(situation.addons(), situation.catalogs());
        List<Addon> staying = own().stream()
                .filter(addon ->
                        retains.orThrow() || (isSystem(addon) && addon.status().readyRevision() > 0 && !takesSystem))
                .flatMap(addon -> Stream.concat(Stream.of(addon), relations.neededBy(addon).stream()))
                .toList();
        for (Addon addon : own()) {
            if (staying.contains(addon)) {
                // A later set of this name would otherwise take it for an item that was dropped.
                markListed(addon, false);
                continue;
            }
            if (takesSystem && isSystem(addon) && !addon.meta().says(AddonApi.REMOVE_SYSTEM)) {
                actions.add(new Action.Annotate(
                        target(addon), Map.of(AddonApi.REMOVE_SYSTEM, "true"), "pass on the override"));
            }
            delete(addon, "part of a deleted set");
        }
        if (awaited.isEmpty() && failed.isEmpty()) {
            actions.add(set.meta().letGo(AddonSet.KIND));
            return Plan.of(new Next.Done(), actions);
        }
        return conclude();
    }

    private void delete(Addon addon, String why) {
        if (addon.meta().isDeleting()) {
            await(addon);
        } else {
            actions.add(new Action.Delete(target(addon), "delete the Addon " + addon.name() + ", which is " + why));
            awaited.add(addon.name());
        }
    }

    private void markListed(Addon addon, boolean isListed) {
        if (addon.meta().says(LISTED) != isListed) {
            actions.add(new Action.Annotate(
                    target(addon), Map.of(LISTED, String.valueOf(isListed)), "note whether the set lists it"));
        }
    }

    private void await(Addon addon) {
        Readiness readiness = addon.status().readiness();
        if (readiness.reason().isFailure()) {
            failed.add(addon.name() + ": " + readiness.message());
        } else if (!readiness.isReady() || addon.meta().isDeleting()) {
            awaited.add(addon.name() + " (" + readiness.reason().word() + ")");
        }
    }

    private Plan conclude() {
        Readiness readiness;
        if (!refusals.isEmpty()) {
            readiness = new Readiness(
                    refusals.getFirst().reason(),
                    refusals.stream().map(Readiness::message).collect(Collectors.joining(" ")));
        } else if (!failed.isEmpty()) {
            readiness = new Readiness(Reason.ADDON_FAILED, String.join(" ", failed));
        } else if (!awaited.isEmpty()) {
            readiness = new Readiness(Reason.ADDONS_NOT_READY, "Waiting for " + String.join(", ", awaited) + ".");
        } else {
            readiness = new Readiness(Reason.READY, "All of its add-ons are Ready.");
        }
        // A set is not woken by its own writes, and an Addon without a finalizer is gone with the delete.
        Next next = !refusals.isEmpty()
                ? new Next.Stalled(readiness.message())
                : actions.stream().anyMatch(Action.Delete.class::isInstance) ? new Next.Again() : new Next.Done();
        ObjectNode status = readiness.status(set.meta(), set.conditions(), situation.now());
        return Plan.of(next, actions).withStatus(status.set("addons", Trees.array(members)));
    }

    private Readiness taken(Addon addon) {
        return new Readiness(
                Reason.CONFLICT,
                "The Addon %s is not this set's; drop it from the list, or give it the label %s=%s."
                        .formatted(addon.name(), AddonApi.SET_LABEL, set.name()));
    }

    private ObjectNode spec(Optional<AddonSet.Item> item, String catalog) {
        return Trees.object()
                .put("catalog", set.catalog().isEmpty() ? catalog : set.catalog())
                .put("version", item.map(AddonSet.Item::version).orElse(""))
                .set("config", item.map(AddonSet.Item::config).orElseGet(Trees::object));
    }

    private static ObjectNode specOf(Addon addon) {
        return Trees.object()
                .put("catalog", addon.spec().catalog())
                .put("version", addon.spec().version())
                .set("config", addon.spec().config());
    }

    private List<Addon> own() {
        return situation.addons().stream().filter(this::isOwn).toList();
    }

    private boolean isOwn(Addon addon) {
        return set.name().equals(addon.meta().labels().get(AddonApi.SET_LABEL));
    }

    private boolean isOrphan(Addon addon) {
        String owner = addon.meta().labels().get(AddonApi.SET_LABEL);
        return owner != null && !situation.sets().contains(owner);
    }

    private boolean isSystem(Addon addon) {
        return Relations.marks(addon, situation.catalogs()).isSystem();
    }

    private static boolean isIncluded(AddonCatalog.Entry entry) {
        return entry.isSystem() || entry.isDefault();
    }

    private static Target target(Addon addon) {
        return addon.meta().target(Addon.KIND);
    }
}
