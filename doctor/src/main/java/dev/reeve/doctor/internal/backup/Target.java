package dev.reeve.doctor.internal.backup;

import dev.reeve.doctor.internal.cluster.ApiServer;
import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.ObjectId;
import dev.reeve.doctor.internal.cluster.Refusal;
import dev.reeve.doctor.internal.cluster.Resources;
import dev.reeve.engine.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/**
 * What a cluster has of a backup's objects and of their owners.
 *
 * @param unreadable the API server's words for each that it would not show
 */
record Target(Resources resources, Map<ObjectId, Item> objects, Map<ObjectId, String> unreadable) {
    Target {
        objects = Map.copyOf(objects);
        unreadable = Map.copyOf(unreadable);
    }

    /** It gets each object by name, which needs no right to list. */
    static Target observe(ApiServer server, List<Item> saved, BiConsumer<Integer, Integer> progress) {
        Resources resources = server.resources();
        Map<ObjectId, Kind<?>> sought = new HashMap<>();
        for (Item item : saved) {
            for (JsonNode owner : item.each("/metadata/ownerReferences")) {
                resources
                        .owner(owner, item)
                        .ifPresent(at -> sought.putIfAbsent(ObjectId.of(at.kind(), at.key()), at.kind()));
            }
            if (serves(resources, item.kind())) {
                sought.put(ObjectId.of(item), item.kind());
            }
        }
        Map<ObjectId, Item> objects = new ConcurrentHashMap<>();
        Map<ObjectId, String> unreadable = new ConcurrentHashMap<>();
        var done = new AtomicInteger();
        Concurrent.forEach(sought.entrySet(), each -> {
            try {
                server.get(each.getValue(), each.getKey().key()).ifPresent(item -> objects.put(each.getKey(), item));
            } catch (Refusal e) {
                unreadable.put(each.getKey(), e.unlessCutOff().getMessage());
            }
            progress.accept(done.incrementAndGet(), sought.size());
        });
        return new Target(resources, objects, unreadable);
    }

    /** In that very version and scope. */
    static boolean serves(Resources resources, Kind<?> kind) {
        return resources
                .exactly(kind.apiVersion(), kind.name())
                .filter(served -> served.kind().equals(kind))
                .isPresent();
    }

    Optional<Item> get(ObjectId id) {
        return Optional.ofNullable(objects.get(id));
    }
}
