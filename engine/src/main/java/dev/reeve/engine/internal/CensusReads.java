package dev.reeve.engine.internal;

import dev.reeve.engine.Census;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The {@link Census} of one pass. */
final class CensusReads implements Census {
    private final Api api;
    private final Caches caches;
    private final Inventory inventory;
    private final Runnable subscribe;

    /** @param subscribe subscribes the pass to {@link Inventory#COVERAGE} */
    CensusReads(Api api, Caches caches, Runnable subscribe) {
        this.api = api;
        this.caches = caches;
        this.inventory = caches.inventory();
        this.subscribe = subscribe;
    }

    @Override
    public Optional<Kind<?>> kind(String apiVersion, String name) {
        Optional<Kind<?>> kind = inventory.discovery().kind(apiVersion, name).or(() -> {
            subscribe.run();
            return inventory.discovery().kind(apiVersion, name);
        });
        // At a start, each dependant would otherwise miss its owner in the cache and ask the server.
        kind.ifPresent(inventory::await);
        return kind;
    }

    @Override
    public Optional<Outline> confirm(Kind<?> kind, Key key, String uid) {
        var absence = new Absences.Absence(Outline.keyOf(kind, key), uid);
        if (inventory.absences().contains(absence)) {
            return Optional.empty();
        }
        Optional<Outline> found = api.getMetadata(kind, key)
                .filter(json -> Version.uidOf(json).equals(uid))
                .map(json -> outline(kind, json));
        if (found.isEmpty()) {
            inventory.absences().add(absence);
        }
        return found;
    }

    @Override
    public List<Gap> gaps(String namespace) {
        subscribe.run();
        return outOfScope(namespace).map(List::of).orElseGet(() -> inventory.settledGaps(namespace));
    }

    @Override
    public Survey survey(String namespace) {
        Optional<Gap> outOfScope = outOfScope(namespace);
        if (outOfScope.isPresent()) {
            return new Survey(List.of(), List.of(outOfScope.get()));
        }
        Discovery discovery = inventory.discover(Duration.ZERO);
        List<Outline> objects = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>(discovery.gaps());
        for (Kind<?> kind : discovery.taking("list", "delete")) {
            try {
                if (namespace.isEmpty() || kind.namespaced()) {
                    api.listAll(kind, namespace, true, item -> objects.add(outline(kind, item)));
                }
            } catch (ApiException e) {
                // With the API server away, each further kind would only add its timeout.
                if (e.getCode() == 0) {
                    throw e;
                }
                gaps.add(new Gap(Api.resource(kind), false, Descriptions.fault(e)));
            }
        }
        return new Survey(objects, gaps);
    }

    private Optional<Gap> outOfScope(String namespace) {
        String subject = namespace.isEmpty() ? "the whole cluster" : "namespace " + namespace;
        return caches.covers(namespace)
                ? Optional.empty()
                : Optional.of(new Gap(subject, false, "this manager is limited to some namespaces"));
    }

    private static Outline outline(Kind<?> kind, JsonNode json) {
        return new Outline(kind, Version.outlineOf(json));
    }
}
