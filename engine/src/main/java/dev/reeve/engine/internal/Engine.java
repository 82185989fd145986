package dev.reeve.engine.internal;

import dev.reeve.engine.Controller;
import dev.reeve.engine.Scope;
import dev.reeve.engine.Sharding;
import dev.reeve.engine.Wiring;
import io.micrometer.core.instrument.Tags;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts the parts of a manager together, starts them, and stops them in the order that loses nothing. */
public final class Engine {
    private static final Logger log = LoggerFactory.getLogger(Engine.class);

    /** Above the 30 s that admission webhooks may take. */
    private static final Duration REQUEST_TIMEOUT = Duration.ofSeconds(35);

    private static final Duration GREETING_TIMEOUT = Duration.ofSeconds(10);

    // The times of client-go's HTTP/2 health check.
    private static final Duration PROBE_PERIOD = Duration.ofSeconds(30);
    private static final Duration PROBE_TIMEOUT = Duration.ofSeconds(15);

    /** What controllers that are elected together have in common. */
    private record Duty(String lease, boolean isForAllNamespaces) {}

    private final Settings settings;
    private final Selector selector;
    private final Api api;
    private final Meters meters;
    private final Caches caches;
    private final Events events;
    private final Endpoints endpoints = new Endpoints();
    private final List<Crew> crews = new CopyOnWriteArrayList<>();
    private final Threads background = new Threads(this::fail);

    private final AtomicReference<@Nullable Throwable> fault = new AtomicReference<>();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile boolean isStarted;
    private volatile boolean isStopping;
    private Optional<InetSocketAddress> metricsAddress = Optional.empty();
    private Optional<InetSocketAddress> healthAddress = Optional.empty();

    private Engine(Settings settings) {
        this.settings = settings;
        selector = new Selector(settings.scope().labelSelector());
        api = new Api(new Connection(settings.config()), REQUEST_TIMEOUT);
        meters = new Meters(settings.registry());
        caches = new Caches(api, settings.scope().namespaces(), background);
        events = new Events(api, meters);
    }

    public static Engine start(Settings settings) {
        var engine = new Engine(settings);
        try {
            engine.start();
            return engine;
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }

    private void start() {
        metricsAddress = settings.metricsAddress().map(at -> endpoints.serveMetrics(at, settings.registry()));
        healthAddress = settings.healthAddress().map(at -> endpoints.serveHealth(at, this::whyNotReady));
        greet(api);
        settings.controllers().stream()
                .collect(Collectors.groupingBy(each -> each.wiring().kind(), LinkedHashMap::new, Collectors.toList()))
                .forEach((kind, controllers) -> caches.openPrimary(kind, shareOf(controllers)));
        meters.measureProcess();
        background.start("events", events::run);
        background.start("keep-alive", () -> api.connection().keepAlive(PROBE_PERIOD, PROBE_TIMEOUT));
        String identity = Election.newIdentity(!settings.scope().equals(Scope.EVERYTHING));
        settings.controllers().stream()
                .collect(Collectors.groupingBy(this::dutyOf))
                .forEach((duty, controllers) -> startCrew(duty, controllers, identity));
        if (!settings.isDryRun() && !settings.published().isEmpty()) {
            String namespace = Objects.requireNonNullElse(settings.config().getNamespace(), "default");
            background.start(
                    "publish", () -> Publications.write(api, namespace, settings.scope(), settings.published()));
        }
        isStarted = true;
    }

    /** Also opens the connection, which the informers then share instead of each opening its own. */
    static void greet(Api api) {
        try {
            api.within(GREETING_TIMEOUT).greet();
        } catch (ApiException e) {
            String advice = e.isPassing() ? "that it is up and that the kubeconfig names it" : "the kubeconfig's user";
            throw new IllegalStateException("Cannot start: " + e.getMessage() + "; check " + advice + ".", e);
        }
    }

    private Share shareOf(List<Controller<?>> ofOneKind) {
        return new Share(
                selector,
                !selector.text().isEmpty()
                        && ofOneKind.stream().allMatch(each -> each.sharding() == Sharding.FILTERED));
    }

    private Duty dutyOf(Controller<?> controller) {
        return new Duty(
                controller.wiring().lease(), controller.sharding() == Sharding.CLUSTER_WIDE && caches.isRestricted());
    }

    private void startCrew(Duty duty, List<Controller<?>> controllers, String identity) {
        var interests = new Interests(caches);
        Optional<Election> election = Optional.ofNullable(
                        settings.namespacesByLease().get(duty.lease()))
                .or(settings::leaseNamespace)
                .filter(_ -> !settings.isDryRun())
                .map(namespace -> newElection(duty, namespace, identity, interests));
        var crew = new Crew(election, interests, this::fail);
        crews.add(crew);
        crew.start(controllers.stream()
                .<Loop<?>>map(controller -> newLoop(controller, crew))
                .toList());
    }

    private Election newElection(Duty duty, String namespace, String identity, Interests interests) {
        var name = duty.isForAllNamespaces()
                ? LeaseName.ofAllNamespaces(duty.lease(), settings.scope(), settings.shard())
                : LeaseName.of(duty.lease(), namespace, settings.scope(), settings.shard());
        var election = new Election(api, namespace, name, identity, settings.leaseTiming(), interests, background);
        meters.gauge(
                "leader.election.master.status",
                "1 while this replica holds the Lease",
                Tags.of("name", name.held()),
                () -> election.isFresh() ? 1 : 0);
        return election;
    }

    private <S> Loop<S> newLoop(Controller<S> controller, Gate gate) {
        Wiring wiring = controller.wiring();
        Store<?> store = caches.primary(wiring.kind());
        var context = new Pass.Context<>(
                controller, wiring.name(), store, events, gate, new Pace(System::nanoTime), settings.isDryRun());
        return new Loop<>(context, selector, caches, meters);
    }

    public Optional<InetSocketAddress> metricsAddress() {
        return metricsAddress;
    }

    public Optional<InetSocketAddress> healthAddress() {
        return healthAddress;
    }

    /** Empty when the manager is ready. */
    public List<String> whyNotReady() {
        if (isStopping || !isStarted) {
            return List.of(isStopping ? "the manager is stopping" : "the manager is starting");
        }
        return Stream.concat(caches.problems().stream(), crews.stream().flatMap(each -> each.problem().stream()))
                .toList();
    }

    public void awaitStop() throws InterruptedException {
        stopped.await();
        Throwable cause = fault.get();
        if (cause != null) {
            throw new IllegalStateException(
                    "The manager stopped on a fault that it cannot recover from (" + cause + "); start it again.",
                    cause);
        }
    }

    private void fail(Throwable cause) {
        if (stopped.getCount() > 0 && fault.compareAndSet(null, cause)) {
            log.error("Stopping on a fault in {}", Thread.currentThread().getName(), cause);
            halt();
            Thread.startVirtualThread(this::close);
        }
    }

    private void halt() {
        crews.forEach(Crew::halt);
        isStopping = true;
    }

    public synchronized void close() {
        if (stopped.getCount() == 0) {
            return;
        }
        halt();
        // A caller that was interrupted into closing still wants the waits below.
        boolean wasInterrupted = Thread.interrupted();
        try {
            Thread closer = Thread.currentThread();
            var stops = new Threads(this::fail);
            crews.forEach(crew -> stops.start("stop", () -> crew.stop(closer)));
            stops.await(Crew.DRAIN_LIMIT.plus(Crew.BRIEFLY.multipliedBy(3)));
            events.flush(Crew.BRIEFLY);
        } finally {
            background.stop();
            endpoints.close();
            meters.close();
            api.connection().close();
            stopped.countDown();
            if (wasInterrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
