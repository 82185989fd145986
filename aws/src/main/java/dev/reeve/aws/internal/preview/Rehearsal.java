package dev.reeve.aws.internal.preview;

import dev.reeve.aws.AwsPreview;
import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.internal.Parallel;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.AwsController;
import dev.reeve.aws.internal.lifecycle.AwsObject;
import dev.reeve.aws.internal.lifecycle.Forecasts;
import dev.reeve.aws.internal.lifecycle.Snapshot;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.engine.Action;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Preview;
import dev.reeve.engine.Scope;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Plans a set of objects in waves. Each object is planned after those that it refers to, and their outcomes are staged
 * in between, so that it sees what it would see once they had been applied.
 */
public final class Rehearsal {
    /** Passes that only keep the books, such as an adoption's, come before the one that calls AWS. */
    private static final int MOST_PASSES = 4;

    private record Item(AwsKind kind, Key key) {
        Name name() {
            return new Name(kind.kind(), key);
        }
    }

    private record Name(Kind<?> kind, Key key) {}

    private final Preview cluster;
    private final AwsSettings own;
    private final Supplier<Connector> connector;
    private final AwsPreview.Progress progress;
    private final Map<Name, Forecast> forecasts = new ConcurrentHashMap<>();
    /** The resource that each object would create or adopt, as {@link Forecasts#resource} names it. */
    private final Map<Name, List<String>> claimed = new ConcurrentHashMap<>();

    public Rehearsal(Preview cluster, AwsSettings own, Supplier<Connector> connector, AwsPreview.Progress progress) {
        this.cluster = cluster;
        this.own = own;
        this.connector = connector;
        this.progress = progress;
    }

    public AwsPreview.Result ofManifests(List<Manifest> manifests, String namespace, boolean delete) {
        var inputs = new Inputs(manifests, namespace);
        List<Item> items = inputs.subjects().stream()
                .map(subject -> new Item(subject.kind(), subject.key()))
                .toList();
        var notes = new ArrayList<String>();
        if (!delete && !items.isEmpty()) {
            inputs.context()
                    .forEach(each -> stage(each)
                            .ifPresent(why -> notes.add(each.manifest().origin() + " is left out: " + why)));
            Parallel.each(inputs.subjects(), this::stage);
        }
        return run(items, delete, manifests.size() - items.size(), notes);
    }

    public AwsPreview.Result ofStored(List<AwsKind> kinds, Scope scope, boolean delete) {
        List<Item> items = Parallel.map(
                        kinds,
                        kind -> cluster.keys(kind.kind(), scope).stream()
                                .map(key -> new Item(kind, key))
                                .toList())
                .stream()
                .flatMap(List::stream)
                .toList();
        return run(items, delete, 0, List.of());
    }

    public AwsPreview.Result ofObject(List<AwsKind> kinds, Kind<?> wanted, Key key) {
        List<Item> items = kinds.stream()
                .filter(kind -> kind.kind().equals(wanted))
                .map(kind -> new Item(kind, key))
                .toList();
        return run(items, false, 0, List.of());
    }

    /** What the user may not read is no fault until an AWS object needs it. The API server may quote a Secret. */
    private Optional<String> stage(Inputs.Context context) {
        try {
            return cluster.apply(
                            context.kind(), context.key(), context.manifest().content())
                    .map(refusal ->
                            context.kind().name().equals("Secret") ? "the API server would refuse it." : refusal);
        } catch (KubernetesClientException unreadable) {
            return Optional.ofNullable(unreadable.getMessage());
        }
    }

    private void stage(Inputs.Subject subject) {
        var item = new Item(subject.kind(), subject.key());
        Optional<String> refusal =
                cluster.apply(item.kind().kind(), item.key(), subject.manifest().content());
        refusal.ifPresent(why -> forecasts.put(
                item.name(),
                bare(
                        item,
                        Step.REFUSE,
                        "The API server would refuse " + subject.manifest().origin() + ": " + why)));
    }

    private AwsPreview.Result run(List<Item> items, boolean delete, int skipped, List<String> notes) {
        if (items.isEmpty()) {
            return new AwsPreview.Result(List.of(), skipped, notes);
        }
        var managers = new Managers(cluster, own, connector.get());
        if (delete) {
            planDeletions(items, managers);
        } else {
            planInWaves(items, managers);
        }
        var all = Stream.of(managers.notes(), cluster.caveats(), notes)
                .flatMap(List::stream)
                .toList();
        return new AwsPreview.Result(withoutDoubles(items), skipped, all);
    }

    private void planInWaves(List<Item> items, Managers managers) {
        var waiting = new HashMap<Name, Item>();
        items.stream()
                .filter(item -> !forecasts.containsKey(item.name()))
                .forEach(item -> waiting.put(item.name(), item));
        while (!waiting.isEmpty()) {
            List<Item> free = waiting.values().stream()
                    .filter(item -> targets(item).noneMatch(waiting::containsKey))
                    .toList();
            List<Item> wave = free.isEmpty() ? List.copyOf(waiting.values()) : free;
            plan(wave, managers, Map.of(), items.size());
            wave.forEach(item -> waiting.remove(item.name()));
        }
    }

    /** Takes all to be going, and plans again each time some turn out to stay, since those hold up what they need. */
    private void planDeletions(List<Item> items, Managers managers) {
        var deleted = Json.object(
                "metadata",
                Json.object("deletionTimestamp", cluster.view().now().toString()));
        Parallel.each(items, item -> cluster.patch(item.kind().kind(), item.key(), deleted));
        List<Item> leaving = items;
        for (int before = -1; leaving.size() != before; ) {
            before = leaving.size();
            var going = new HashMap<String, AwsObject>();
            leaving.forEach(item -> object(item).ifPresent(object -> going.put(object.toString(), object)));
            plan(leaving, managers, going, items.size());
            leaving = leaving.stream()
                    .filter(item -> forecast(item).reason().isEmpty())
                    .toList();
        }
    }

    private void plan(List<Item> items, Managers managers, Map<String, AwsObject> going, int total) {
        Parallel.each(items, item -> {
            forecasts.put(item.name(), forecast(item, managers, going));
            progress.report(forecasts.size(), total);
        });
    }

    private Forecast forecast(Item item) {
        return forecasts.getOrDefault(item.name(), bare(item, Step.NONE, ""));
    }

    private Stream<Name> targets(Item item) {
        return object(item).stream()
                .flatMap(object -> item.kind().links().stream()
                        .flatMap(link -> object.referenced(link).stream()
                                .map(key -> new Name(link.referent().kind(), key))));
    }

    private Optional<AwsObject> object(Item item) {
        return cluster.view().get(item.kind().kind(), item.key()).map(stored -> AwsObject.of(item.kind(), stored));
    }

    private Forecast forecast(Item item, Managers managers, Map<String, AwsObject> going) {
        Optional<AwsObject> object = object(item);
        if (object.isEmpty()) {
            return bare(item, Step.NONE, "");
        }
        if (object.get().isPaused()) {
            return bare(
                    item, Step.WAIT, "It is paused; nothing is done until the annotation reeve.dev/paused is removed.");
        }
        try {
            return rehearse(
                    item,
                    managers.of(item.kind(), item.key(), object.get().marks().labels()),
                    going);
        } catch (KubernetesClientException unreadable) {
            return bare(item, Step.ERROR, String.valueOf(unreadable.getMessage()));
        }
    }

    private Forecast rehearse(Item item, AwsController controller, Map<String, AwsObject> going) {
        var passes = new Forecasts(item.kind(), item.key());
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            Optional<Snapshot> seen = controller.observe(item.key(), cluster.view());
            if (seen.isEmpty()) {
                break;
            }
            Plan plan = controller.plan(passes.after(going, seen.get()));
            passes.add(seen.get(), plan);
            boolean callsAws = plan.actions().stream().anyMatch(Action.External.class::isInstance);
            if (going.isEmpty()) {
                stageBookkeeping(item, plan, callsAws);
            }
            if (callsAws || !(plan.next() instanceof Next.Again)) {
                break;
            }
        }
        Forecast forecast = passes.forecast();
        if (List.of(Step.CREATE, Step.ADOPT).contains(forecast.step())) {
            claimed.put(item.name(), passes.resource());
        }
        if (going.isEmpty()
                && List.of(Step.NONE, Step.CREATE, Step.UPDATE, Step.ADOPT).contains(forecast.step())) {
            stageReady(item, forecast.step() == Step.CREATE);
        }
        return forecast;
    }

    /** A new claim is not staged, so that which of two new objects gets a resource never depends on a race. */
    private void stageBookkeeping(Item item, Plan plan, boolean callsAws) {
        for (Action action : plan.actions()) {
            if (action instanceof Action.Patch patch && !callsAws) {
                cluster.patch(item.kind().kind(), item.key(), patch.patch());
            } else if (action instanceof Action.Save save) {
                cluster.patch(item.kind().kind(), item.key(), Json.object("status", save.status()));
            }
        }
        plan.status().ifPresent(status -> cluster.patch(item.kind().kind(), item.key(), Json.object("status", status)));
    }

    private void stageReady(Item item, boolean isNew) {
        var status = Json.object("conditions", List.of(Map.of("type", "ACK.ResourceSynced", "status", "True")));
        if (isNew) {
            Paths.set(status, AwsKind.ARN, Json.of(Forecast.UNKNOWN));
            item.kind().statusFields().stream()
                    .filter(field -> field.shape() == Shape.Scalar.STRING)
                    .forEach(field -> status.put(field.name(), Forecast.UNKNOWN));
        }
        cluster.patch(item.kind().kind(), item.key(), Json.object("status", status));
    }

    /** Of two new objects that mean one resource, the manager lets one have it. */
    private List<Forecast> withoutDoubles(List<Item> items) {
        var first = new HashMap<List<String>, Item>();
        var result = new ArrayList<Forecast>();
        for (Item item : items) {
            List<String> resource = claimed.getOrDefault(item.name(), List.of());
            Item rival = resource.isEmpty() ? null : first.putIfAbsent(resource, item);
            result.add(
                    rival == null
                            ? forecast(item)
                            : bare(
                                    item,
                                    Step.REFUSE,
                                    rival.kind() + " " + rival.key()
                                            + " means the same resource, and only one of them can manage it."));
        }
        return result;
    }

    private static Forecast bare(Item item, Step step, String reason) {
        return new Forecast(step, item.kind().kind(), item.key(), List.of(), List.of(), reason, List.of());
    }
}
