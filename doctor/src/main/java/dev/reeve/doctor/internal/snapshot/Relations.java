package dev.reeve.doctor.internal.snapshot;

import dev.reeve.doctor.internal.cluster.Address;
import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Kinds;
import dev.reeve.doctor.internal.cluster.Labels;
import dev.reeve.doctor.internal.cluster.Query;
import dev.reeve.doctor.internal.cluster.Reference;
import dev.reeve.doctor.internal.cluster.References;
import dev.reeve.doctor.internal.cluster.Resource;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** How objects belong together: owners, children, references, selected Pods and Events. Each index is built once. */
public final class Relations {
    private final Facts facts;
    private final Map<String, Map<String, List<Item>>> children = new HashMap<>();
    private final Map<Query, Map<String, List<Event>>> events = new HashMap<>();
    private final Map<Address, List<Reference>> references = new HashMap<>();

    public Relations(Facts facts) {
        this.facts = facts;
    }

    /** The kinds whose objects are worth a look: all that are stored, but for Events. */
    public List<Kind<?>> kinds() {
        return facts.resources().stored().stream()
                .<Kind<?>>map(Resource::kind)
                .filter(kind -> !kind.equals(Kinds.EVENT))
                .toList();
    }

    /** The outlines of what is in a namespace, or for an empty name of everything. */
    public List<Item> contents(String namespace) {
        return kinds().stream()
                .filter(kind -> kind.namespaced() || namespace.isEmpty())
                .flatMap(kind -> facts.outlines(kind, namespace).stream())
                .toList();
    }

    /** The outlines of the objects that name this one as an owner. */
    public List<Item> children(Item owner) {
        String namespace = facts.namespace().isEmpty() ? "" : owner.namespace();
        return children.computeIfAbsent(namespace, this::byOwner).getOrDefault(owner.uid(), List.of());
    }

    private Map<String, List<Item>> byOwner(String namespace) {
        Map<String, List<Item>> index = new HashMap<>();
        for (Item item : contents(namespace)) {
            for (JsonNode owner : item.each("/metadata/ownerReferences")) {
                index.computeIfAbsent(owner.path("uid").asString(""), _ -> new ArrayList<>())
                        .add(item);
            }
        }
        return index;
    }

    /** Its controller, or else its first owner. */
    public Optional<Item> owner(Item item) {
        return item.each("/metadata/ownerReferences").stream()
                .min(Comparator.comparing(owner -> !owner.path("controller").asBoolean(false)))
                .flatMap(owner -> facts.resources()
                        .owner(owner, item)
                        .flatMap(at -> facts.find(at.kind(), at.key()).item())
                        .filter(found -> found.uid().equals(owner.path("uid").asString(""))));
    }

    /** What one would edit to change a Pod, a ReplicaSet or a Job: its Deployment, say. Otherwise the object itself. */
    public Item workload(Item item) {
        return maker(item).map(maker -> maker(maker).orElse(maker)).orElse(item);
    }

    private Optional<Item> maker(Item item) {
        return List.of(Kinds.POD, Kinds.REPLICA_SET, Kinds.JOB).contains(item.kind())
                ? owner(item).filter(owner -> Kinds.POD_MAKERS.contains(owner.kind()))
                : Optional.empty();
    }

    public List<Reference> references(Item item) {
        return references.computeIfAbsent(item.address(), _ -> References.of(item, facts.resources()));
    }

    /** The whole Pods that a workload's or a Service's selector matches, the newest first. */
    public List<Item> pods(Item selecting) {
        Labels selector = Labels.of(selecting.at("/spec/selector"));
        if (selector.requirements().isEmpty()) {
            return List.of();
        }
        Query all = Query.of(Kinds.POD, selecting.namespace());
        return facts.list(facts.namespace().isEmpty() ? all : all.withLabels(selector.toString())).stream()
                .flatMap(List::stream)
                .filter(pod -> selector.matches(pod.at("/metadata/labels")))
                .sorted(Comparator.comparing((Item pod) -> pod.text("/metadata/creationTimestamp"))
                        .reversed())
                .toList();
    }

    /** The object's Warning Events, the newest first. Those of an earlier object of the same name are left out. */
    public List<Event> warnings(Item item) {
        return events("type=Warning", item.address()).stream()
                .filter(event -> List.of("", item.uid()).contains(event.item().text("/involvedObject/uid")))
                .sorted(Comparator.comparing(Event::last).reversed())
                .toList();
    }

    /** The Events with this reason of any object that has had the address. */
    public List<Event> withReason(String reason, Address address) {
        return events("reason=" + reason, address);
    }

    private List<Event> events(String fields, Address about) {
        Key key = about.key();
        // The Events of a cluster-scoped object are kept in the default namespace.
        String home = key.namespace().isEmpty() ? "default" : key.namespace();
        Query query =
                Query.of(Kinds.EVENT, facts.namespace().isEmpty() ? "" : home).withFields(fields);
        return events.computeIfAbsent(
                        query,
                        _ -> facts.list(query).stream()
                                .flatMap(List::stream)
                                .map(Event::new)
                                .collect(Collectors.groupingBy(Relations::subject)))
                .getOrDefault(about.kind().name() + "/" + key.namespace() + "/" + key.name(), List.of());
    }

    private static String subject(Event event) {
        return Stream.of("kind", "namespace", "name")
                .map(field -> event.item().at("/involvedObject").path(field).asString(""))
                .collect(Collectors.joining("/"));
    }
}
