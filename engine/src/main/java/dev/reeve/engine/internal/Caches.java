package dev.reeve.engine.internal;

import dev.reeve.engine.Census;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outline;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The caches of one manager, each started on first use, and the way in for what requests find out. */
final class Caches {
    private enum Use {
        /** Any read may use it. */
        SHARED,
        /** Only the inventory reads it, so it can be stopped. */
        BORROWED,
        /** It has just this label shard's objects, so it gives keys and answers no other read. */
        FILTERED
    }

    private record Id(Kind<?> kind, boolean metadataOnly, Use use) {}

    private final Api api;
    private final Set<String> namespaces;
    private final Threads threads;
    private final Map<Id, Cache<?>> caches = new ConcurrentHashMap<>();
    private final Map<Kind<?>, Cache<?>> primaries = new ConcurrentHashMap<>();
    private final Map<Cache<?>, List<Runnable>> borrowed = new ConcurrentHashMap<>();
    private final Once<Inventory> inventory = new Once<>(this::startInventory);

    Caches(Api api, Set<String> namespaces, Threads threads) {
        this.api = api;
        this.namespaces = namespaces;
        this.threads = threads;
    }

    /** Starts the cache of a kind whose objects are keys, before anything reads. The manager is not ready without it. */
    void openPrimary(Kind<?> kind, Share share) {
        var id = new Id(kind, false, share.isFiltered() ? Use.FILTERED : Use.SHARED);
        primaries.put(kind, kind.equals(Outline.KIND) ? whole(kind) : open(id, kind, share, new ArrayList<>()));
    }

    Store<?> primary(Kind<?> kind) {
        return Objects.requireNonNull(primaries.get(kind)).store();
    }

    /** Whether each replica has a cache for reads of the kind from its start. */
    boolean startsAnyway(Kind<?> kind) {
        Cache<?> cache = primaries.get(kind);
        return cache != null && !cache.store().share().isFiltered();
    }

    <T extends HasMetadata> Cache<T> whole(Kind<T> kind) {
        return cache(kind, false);
    }

    /** The whole cache if there is one anyway, or else one of metadata. */
    <T extends HasMetadata> Cache<T> lightest(Kind<T> kind) {
        return cache(kind, !caches.containsKey(new Id(kind, false, Use.SHARED)));
    }

    Api api() {
        return api;
    }

    Inventory inventory() {
        return inventory.get();
    }

    private Inventory startInventory() {
        var started = new Inventory(api, this);
        threads.start("discovery", started::run);
        return started;
    }

    Census census(Runnable subscribe) {
        return new CensusReads(api, this, subscribe);
    }

    /** A cache of all of the same resource that runs anyway, whatever Java type it is read as. */
    Optional<Cache<?>> shared(Kind<?> kind) {
        return caches.entrySet().stream()
                .filter(entry -> entry.getKey().use() == Use.SHARED
                        && isSame(entry.getKey().kind(), kind))
                .filter(entry -> entry.getKey().kind().fields().isEmpty())
                .<Cache<?>>map(Map.Entry::getValue)
                .findFirst();
    }

    /** It only grows, since a shared cache never stops. */
    long sharedCount() {
        return caches.keySet().stream().filter(id -> id.use() == Use.SHARED).count();
    }

    /** A cache of metadata that runs until it is given back. */
    Cache<?> borrow(Kind<?> kind) {
        List<Runnable> stops = new ArrayList<>();
        Cache<?> cache = open(new Id(kind, true, Use.BORROWED), kind, Share.ALL, stops);
        borrowed.put(cache, stops);
        return cache;
    }

    /** Leaves a shared cache running. */
    void giveBack(Cache<?> cache) {
        List<Runnable> stops = borrowed.remove(cache);
        if (stops != null) {
            caches.values().remove(cache);
            stops.forEach(Runnable::run);
        }
    }

    /** Whether all of a namespace is in scope, or with an empty name all of the cluster. */
    boolean covers(String namespace) {
        return namespaces.isEmpty() || namespaces.contains(namespace);
    }

    boolean isRestricted() {
        return !namespaces.isEmpty();
    }

    boolean covers(Kind<?> kind, Key key) {
        return !kind.namespaced() || covers(key.namespace());
    }

    /** Reads from the API server, and brings the caches up to the answer. */
    Optional<ObjectNode> refresh(Kind<?> kind, Key key) {
        if (kind.equals(Outline.KIND)) {
            throw new IllegalArgumentException("The API server knows no outlines; use Census.confirm");
        }
        // Only an object that was known before the question can be declared gone by the answer.
        List<String> known = storesOf(kind)
                .flatMap(store -> store.get(key).map(Version::uid).stream())
                .toList();
        Optional<ObjectNode> answer = api.get(kind, key);
        answer.ifPresentOrElse(json -> learn(kind, json), () -> known.forEach(uid -> bury(kind, key, uid)));
        return answer;
    }

    /** Lists from the API server, past the caches. */
    <T extends HasMetadata> List<Version<T>> listLive(Kind<T> kind, String namespace) {
        List<Version<T>> versions = new ArrayList<>();
        api.listAll(kind, namespace, false, item -> versions.add(Version.of(kind, item)));
        return versions;
    }

    void learn(Kind<?> kind, JsonNode json) {
        storesOf(kind).filter(store -> Fields.admit(store.kind(), json)).forEach(store -> learn(store, json));
    }

    private static <T extends HasMetadata> void learn(Store<T> store, JsonNode json) {
        store.learn(store.recognise(json));
    }

    void bury(Kind<?> kind, Key key, String uid) {
        storesOf(kind).forEach(store -> store.bury(key, uid));
    }

    /**
     * What keeps the caches from being current. A kind that some object merely refers to counts only once it has
     * synced, so that one stray reference cannot make the whole manager unready.
     */
    List<String> problems() {
        return caches.values().stream()
                .filter(cache -> !borrowed.containsKey(cache))
                .flatMap(cache -> cache.informers().stream()
                        .filter(informer -> informer.hasSynced()
                                || primaries.containsKey(cache.store().kind())))
                .flatMap(informer -> informer.problem().stream())
                .sorted()
                .toList();
    }

    private Stream<Store<?>> storesOf(Kind<?> kind) {
        return caches.values().stream().<Store<?>>map(Cache::store).filter(store -> isSame(store.kind(), kind));
    }

    private static boolean isSame(Kind<?> one, Kind<?> other) {
        return one.plural().equals(other.plural())
                && one.group().equals(other.group())
                && one.version().equals(other.version());
    }

    @SuppressWarnings("unchecked") // An entry is made from the kind in its ID.
    private synchronized <T extends HasMetadata> Cache<T> cache(Kind<T> kind, boolean metadataOnly) {
        if (kind.equals(Outline.KIND)) {
            return (Cache<T>) new Cache<>(inventory().store(), List.of());
        }
        var id = new Id(kind, metadataOnly, Use.SHARED);
        var cache = (Cache<T>) caches.get(id);
        return cache == null ? open(id, kind, Share.ALL, new ArrayList<>()) : cache;
    }

    /** @param stops receives what stops each informer */
    private <T extends HasMetadata> Cache<T> open(Id id, Kind<T> kind, Share share, List<Runnable> stops) {
        Set<String> watched = kind.namespaced() && isRestricted() ? namespaces : Set.of("");
        var store = new Store<>(kind, id.metadataOnly(), watched, share);
        var cache = new Cache<>(
                store,
                watched.stream()
                        .map(namespace -> new Informer<>(api, store, namespace))
                        .toList());
        // Published before it lists, or a write between the two would reach neither the list nor the store.
        caches.put(id, cache);
        cache.informers().forEach(informer -> stops.add(threads.start("watch " + kind, informer::run)));
        return cache;
    }
}
