package dev.reeve.doctor.internal.diagnosis;

import dev.reeve.doctor.internal.cluster.Address;
import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Kinds;
import dev.reeve.doctor.internal.cluster.Labels;
import dev.reeve.doctor.internal.cluster.Query;
import dev.reeve.doctor.internal.cluster.Reference;
import dev.reeve.doctor.internal.cluster.Resource;
import dev.reeve.doctor.internal.operators.Controller;
import dev.reeve.doctor.internal.operators.Identity;
import dev.reeve.doctor.internal.operators.Installation;
import dev.reeve.doctor.internal.rules.Scene;
import dev.reeve.doctor.internal.rules.Webhook;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Sorts a cluster's CRDs into operators: by their controller, and where none is seen by their API group. */
record Registry(Scene scene) {
    List<Operator> operators() {
        List<Item> crds = scene.facts().objects(Kinds.CRD, "");
        Map<String, List<Item>> groups = crds.stream().collect(Collectors.groupingBy(crd -> crd.text("/spec/group")));
        Map<String, List<Item>> byOperator = new TreeMap<>();
        for (Item crd : crds) {
            String group = crd.text("/spec/group");
            // A kind without objects leaves no traces of its own.
            String name = name(identity(crd))
                    .or(() -> name(best(groups.getOrDefault(group, List.of()))))
                    .orElse(group);
            byOperator.computeIfAbsent(name, _ -> new ArrayList<>()).add(crd);
        }
        return byOperator.entrySet().stream()
                .map(entry -> operator(entry.getKey(), entry.getValue()))
                .toList();
    }

    private Operator operator(String name, List<Item> crds) {
        Identity identity = best(crds);
        List<Item> workloads = identity instanceof Identity.InCluster(List<Controller> controllers)
                ? controllers.stream()
                        .map(controller -> controller.workload().item())
                        .toList()
                : List.of();
        Set<Address> related = related(Stream.concat(
                        workloads.stream(),
                        crds.stream().flatMap(crd -> instances(crd).stream()).flatMap(List::stream))
                .toList());
        return new Operator(
                name,
                identity,
                Installation.of(workloads.isEmpty() ? crds.getFirst() : workloads.getFirst()),
                crds.stream().map(this::definition).toList(),
                webhooks(crds, workloads),
                keys(related, Kinds.CLAIM),
                keys(related, Kinds.SECRET));
    }

    private static Optional<String> name(Identity identity) {
        return switch (identity) {
            case Identity.InCluster(List<Controller> controllers) ->
                Optional.of(controllers.getFirst().workload().item().key().toString());
            case Identity.Elsewhere elsewhere -> Optional.of(elsewhere.name()).filter(_ -> elsewhere.isExpected());
            case Identity.Nobody _, Identity.Hidden _, Identity.Needless _ -> Optional.empty();
        };
    }

    private Identity best(List<Item> crds) {
        return crds.stream()
                .map(this::identity)
                .max(Comparator.comparingInt(Registry::strength))
                .orElseGet(Identity.Needless::new);
    }

    private static int strength(Identity identity) {
        return switch (identity) {
            case Identity.InCluster(List<Controller> controllers) ->
                100 + controllers.getFirst().score();
            case Identity.Elsewhere elsewhere -> 1 + elsewhere.clues().size();
            case Identity.Nobody _, Identity.Hidden _, Identity.Needless _ -> 0;
        };
    }

    private Identity identity(Item crd) {
        return kind(crd).map(scene.controllers()::of).orElseGet(Identity.Nobody::new);
    }

    /** Empty for a CRD that serves no version. */
    private Optional<Kind<?>> kind(Item crd) {
        return scene.facts().resources().definedBy(crd).map(Resource::kind);
    }

    private Optional<List<Item>> instances(Item crd) {
        return kind(crd)
                .flatMap(kind -> scene.facts().list(Query.of(kind, scene.facts().namespace())));
    }

    private Operator.Definition definition(Item crd) {
        return new Operator.Definition(
                crd.name(),
                versions(crd, "served"),
                String.join("", versions(crd, "storage")),
                Item.strings(crd.at("/status/storedVersions")),
                instances(crd).map(all -> OptionalInt.of(all.size())).orElseGet(OptionalInt::empty));
    }

    private static List<String> versions(Item crd, String flag) {
        return crd.each("/spec/versions").stream()
                .filter(version -> version.path(flag).asBoolean(false))
                .map(version -> version.path("name").asString(""))
                .toList();
    }

    /** Those that guard its kinds, and those that its controller serves. */
    private List<String> webhooks(List<Item> crds, List<Item> workloads) {
        Stream<Webhook> admission = Webhook.admission(scene.facts())
                .filter(hook -> crds.stream().anyMatch(crd -> hook.isFor(crd.text("/spec/group")))
                        || workloads.stream().anyMatch(workload -> serves(workload, hook)));
        return Stream.concat(crds.stream().flatMap(crd -> Webhook.of(crd).stream()), admission)
                .map(hook -> hook
                        + hook.service()
                                .map(service -> ", at Service " + service)
                                .orElse(", at a URL"))
                .toList();
    }

    private boolean serves(Item workload, Webhook hook) {
        JsonNode labels = workload.at("/spec/template/metadata/labels");
        return hook.service()
                .filter(key -> key.namespace().equals(workload.namespace()))
                .flatMap(key -> scene.facts().find(Kinds.SERVICE, key).item())
                .map(service -> service.at("/spec/selector"))
                .filter(selector -> !selector.isEmpty() && Labels.of(selector).matches(labels))
                .isPresent();
    }

    /** Everything that these objects own, however far down, and all that any of those names. */
    private Set<Address> related(List<Item> roots) {
        Set<Address> owned = new HashSet<>();
        Set<Address> named = new HashSet<>();
        Deque<Item> waiting = new ArrayDeque<>(roots);
        while (!waiting.isEmpty()) {
            Item item = waiting.pop();
            if (owned.add(item.address())) {
                waiting.addAll(scene.relations().children(item));
                scene.relations().references(item).stream()
                        .filter(Reference::isPlaced)
                        .forEach(reference -> named.add(reference.target()));
            }
        }
        owned.addAll(named);
        return owned;
    }

    private List<Key> keys(Set<Address> related, Kind<?> kind) {
        return related.stream()
                .filter(address -> address.kind().equals(kind)
                        && !scene.facts().find(address).isAbsent())
                .map(Address::key)
                .sorted(Comparator.comparing(Key::toString))
                .toList();
    }
}
