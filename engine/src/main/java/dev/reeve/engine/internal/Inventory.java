package dev.reeve.engine.internal;

import dev.reeve.engine.Census.Gap;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Outline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the store of {@link Outline#KIND} filled, with one {@link Feed} for each kind, as kinds come and go. */
final class Inventory {
    private static final Logger log = LoggerFactory.getLogger(Inventory.class);

    /** Announced when the kinds or the gaps change. */
    static final Topic COVERAGE = new Topic.Term("", "coverage");

    /** A change to one of these changes the kinds, though discovery shows it only a moment later. */
    private static final Set<String> DEFINITIONS =
            Set.of("customresourcedefinitions.apiextensions.k8s.io", "apiservices.apiregistration.k8s.io");

    private static final Duration TICK = Duration.ofSeconds(1);
    private static final Duration BURST = Duration.ofMillis(100);
    private static final Duration DISCOVERY_PERIOD = Duration.ofSeconds(30);

    private final Api api;
    private final Caches caches;
    private final Store<Outline> store = new Store<>(Outline.KIND, false, Set.of(""));
    private final Map<String, Feed> feeds = new ConcurrentHashMap<>();
    private final Absences absences = new Absences();
    private final Semaphore redefinitions = new Semaphore(0);

    /** How many shared caches there were when each feed was last found on the one that it should be on. */
    private volatile long followed = -1;

    private volatile Discovery discovery = Discovery.NONE;
    private volatile long redefinedAt = System.nanoTime();
    private volatile long discoveredAt = redefinedAt - 1;

    Inventory(Api api, Caches caches) {
        this.api = api;
        this.caches = caches;
    }

    Store<Outline> store() {
        return store;
    }

    Absences absences() {
        return absences;
    }

    void run() throws InterruptedException {
        List<Gap> told = List.of();
        while (true) {
            // The longer ago a definition changed, the less often it is worth asking.
            Duration quiet = Duration.ofNanos(discoveredAt - redefinedAt);
            discover(discovery.gaps().isEmpty() ? Backoff.shorter(quiet, DISCOVERY_PERIOD) : TICK.multipliedBy(5));
            if (caches.sharedCount() != followed) {
                follow();
            }
            List<Gap> gaps = gaps("");
            if (!gaps.equals(told)) {
                store.wake(COVERAGE);
                told = gaps;
            }
            if (redefinitions.tryAcquire(TICK.toMillis(), TimeUnit.MILLISECONDS)) {
                Thread.sleep(BURST);
                redefinitions.drainPermits();
            }
        }
    }

    /** The last answer, however old. */
    Discovery discovery() {
        return discovery;
    }

    /** An answer that is no older than the age, nor than the last change of a definition. */
    Discovery discover(Duration age) {
        long oldest = System.nanoTime() - age.toNanos();
        synchronized (this) {
            if (discoveredAt - oldest < 0 || discoveredAt - redefinedAt < 0) {
                rediscover();
            }
            return discovery;
        }
    }

    /** Gives the kind's feed the time to list that a cache gets. */
    void await(Kind<?> kind) {
        Optional.ofNullable(feeds.get(Api.resource(kind))).ifPresent(Feed::await);
    }

    /** Like {@link #gaps}, after a look for new kinds and a wait for their lists. */
    List<Gap> settledGaps(String namespace) {
        discover(TICK);
        feeds.values().forEach(Feed::await);
        return gaps(namespace);
    }

    private synchronized List<Gap> gaps(String namespace) {
        List<Gap> gaps = new ArrayList<>(discovery.gaps());
        feeds.values().stream()
                .filter(feed -> namespace.isEmpty() || feed.kind().namespaced())
                .flatMap(feed -> feed.gap().stream())
                .sorted(Comparator.comparing(Gap::subject))
                .forEach(gaps::add);
        return gaps;
    }

    private void rediscover() {
        long started = System.nanoTime();
        Discovery before = discovery;
        try {
            discovery = Discovery.read(api);
        } catch (ApiException e) {
            discovery = before.failed(Descriptions.fault(e));
        }
        discoveredAt = started;
        if (!discovery.equals(before)) {
            discovery.gaps().stream()
                    .filter(gap -> !before.gaps().contains(gap)
                            && !Thread.currentThread().isInterrupted())
                    .forEach(gap -> log.warn("Cannot discover {}", gap));
            follow();
            store.wake(COVERAGE);
        }
    }

    /** Starts and stops feeds, and moves one to a cache that a controller has started since. */
    private synchronized void follow() {
        followed = caches.sharedCount();
        // Events are many, short-lived and owned by nothing.
        List<Kind<?>> kinds = discovery.taking("list", "watch", "delete").stream()
                .filter(kind -> !Api.resource(kind).equals("events"))
                .toList();
        Set<String> gone = new HashSet<>(feeds.keySet());
        for (Kind<?> kind : kinds) {
            String resource = Api.resource(kind);
            gone.remove(resource);
            Feed old = feeds.get(resource);
            Optional<Cache<?>> shared = caches.shared(kind);
            if (old != null
                    && old.kind().equals(kind)
                    && shared.filter(old::shouldMoveTo).isEmpty()) {
                if (shared.filter(cache -> !cache.equals(old.cache())).isPresent()) {
                    // It moves once that cache has synced.
                    followed = -1;
                }
                continue;
            }
            Runnable changed = DEFINITIONS.contains(resource) ? this::redefined : () -> {};
            var feed = new Feed(kind, shared.orElseGet(() -> caches.borrow(kind)), store, changed);
            feeds.put(resource, feed);
            feed.start(old == null ? List.of() : stop(old));
        }
        for (String resource : gone) {
            Optional.ofNullable(feeds.remove(resource))
                    .ifPresent(feed -> stop(feed).forEach(key -> store.mirror(key, null, false, false)));
        }
    }

    private List<Key> stop(Feed feed) {
        var keys = feed.stop();
        caches.giveBack(feed.cache());
        return keys;
    }

    private void redefined() {
        redefinedAt = System.nanoTime();
        redefinitions.release();
    }
}
