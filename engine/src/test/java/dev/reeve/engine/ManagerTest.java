package dev.reeve.engine;

import static dev.reeve.engine.Script.external;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import ch.qos.logback.classic.Level;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.ConfigBuilder;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Starting, serving and stopping. */
class ManagerTest extends Lab {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);

    private static String get(InetSocketAddress address, String path) throws IOException {
        var http = (HttpURLConnection) URI.create("http://127.0.0.1:" + address.getPort() + path)
                .toURL()
                .openConnection();
        try (var body = http.getResponseCode() < 400 ? http.getInputStream() : http.getErrorStream()) {
            return http.getResponseCode() + " " + new String(body.readAllBytes(), UTF_8);
        }
    }

    @Test
    void readinessFollowsTheCachesAndNamesWhatIsMissing() throws IOException {
        Manager manager = closeLater(builder(plane.configWithoutRights(namespace), Script.idle())
                .healthAddress(ANY_PORT)
                .start());
        InetSocketAddress health = manager.healthAddress().orElseThrow();
        eventually(() ->
                assertThat(get(health, "/readyz")).startsWith("503").contains("list and watch widgets.test.reeve.dev"));
        assertThat(get(health, "/healthz")).isEqualTo("200 ok");
        assertThat(manager.metricsAddress()).isEmpty();

        grant(WIDGET.group(), "widgets", "list,watch");
        eventually(() -> assertThat(get(health, "/readyz")).isEqualTo("200 ok"));
    }

    @Test
    void metricsHaveTheNamesThatDashboardsKnow() throws IOException {
        Script script = Script.idle();
        Manager manager = start(builder(script).metricsAddress(ANY_PORT).leaderElection(namespace));
        settle(script);

        String labels = "{controller=\"widgets\",name=\"widgets\"";
        assertThat(get(manager.metricsAddress().orElseThrow(), "/metrics"))
                .contains(
                        "workqueue_depth" + labels,
                        "workqueue_adds_total" + labels + "} 1",
                        "workqueue_retries_total" + labels,
                        "workqueue_queue_duration_seconds_bucket" + labels,
                        "workqueue_work_duration_seconds_bucket" + labels,
                        "workqueue_unfinished_work_seconds" + labels,
                        "workqueue_longest_running_processor_seconds" + labels,
                        "controller_runtime_reconcile_total{controller=\"widgets\",result=\"success\"} 1",
                        "controller_runtime_reconcile_errors_total{controller=\"widgets\"} 0",
                        "controller_runtime_reconcile_time_seconds_count{controller=\"widgets\"} 1",
                        "leader_election_master_status{name=\"reeve\"} 1",
                        "process_cpu_seconds_total ",
                        "process_start_time_seconds ",
                        "jvm_heap_used_bytes ");
    }

    @Test
    void aBadStartIsOneSentence() throws IOException {
        int port;
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = taken.getLocalPort();
            var builder = builder(Script.idle()).metricsAddress((InetSocketAddress) taken.getLocalSocketAddress());
            assertThatIllegalStateException()
                    .isThrownBy(builder::start)
                    .withMessageContainingAll("Cannot serve metrics", ":" + port, "choose another address");
        }
        var away = new ConfigBuilder(Config.empty())
                .withMasterUrl("http://127.0.0.1:" + port)
                .build();
        assertThatIllegalStateException()
                .isThrownBy(builder(away, Script.idle())::start)
                .withMessageContainingAll("127.0.0.1:" + port + " cannot be reached", "kubeconfig");
        var stranger =
                new ConfigBuilder(plane.config()).withOauthToken("expired").build();
        assertThatIllegalStateException()
                .isThrownBy(builder(stranger, Script.idle())::start)
                .withMessageContaining("rejected the credentials");
        assertThatIllegalArgumentException()
                .isThrownBy(builder(Script.idle()).controller(Script.idle())::start)
                .withMessageContaining("Two controllers are named widgets");
        assertThatIllegalArgumentException()
                .isThrownBy(builder(Script.idle()).scope(new Scope(Set.of("Shop"), ""))::start)
                .withMessageContaining("\"Shop\" is not a valid namespace");
    }

    @Test
    void closingFinishesTheActionInFlightAndItsReviewButStartsNoOther() throws InterruptedException {
        var entered = new CompletableFuture<Target>();
        var release = new CompletableFuture<Void>();
        var late = new AtomicInteger();
        var script = new Script((widget, _) -> Plan.of(
                        new Next.Done(),
                        external("slow", () -> entered.complete(target(widget)) && release.join() == null),
                        external("late", late::incrementAndGet)))
                .reviewing(_ -> Plan.of(new Next.Again(), new Action.Save(entered.join(), json("{id: 'x'}"), "save"))
                        .withStatus(json("{count: 1}")));
        create("w");
        Manager manager = start(builder(script).leaderElection(namespace));
        entered.join();
        Thread.startVirtualThread(manager::close);
        until(() -> !manager.isReady());
        assertThat(holder()).isNotEmpty();
        release.complete(null);
        manager.awaitStop();

        assertThat(status("w")).isEqualTo(json("{id: 'x', count: 1}"));
        assertThat(late).hasValue(0);
        assertThat(holder()).isEmpty();
    }

    private String holder() {
        return client.leases()
                .inNamespace(namespace)
                .withName("reeve")
                .get()
                .getSpec()
                .getHolderIdentity();
    }

    @Test
    void closingMakesALastTryAtASaveThatWaitsInBackoff() {
        var seen = new AtomicReference<Target>();
        var script = new Script((widget, _) -> {
                    seen.set(target(widget));
                    return Plan.of(new Next.Done(), external("make", () -> 1));
                })
                .reviewing(_ -> Plan.of(new Next.Done(), new Action.Save(seen.get(), json("{id: 'x'}"), "save")));
        Relay relay = closeLater(new Relay(plane.config()));
        Manager manager = start(builder(relay.config(), script));
        relay.refusal = request -> request.startsWith("PATCH") && manager.isReady() ? 503 : 0;
        create("w");
        until(() -> !events().isEmpty());
        manager.close();

        assertThat(status("w")).isEqualTo(json("{id: 'x'}"));
    }

    @Test
    void anErrorStopsTheManagerAndSaysWhy() {
        Manager manager = start(new Script((_, _) -> {
            throw new NoClassDefFoundError("missing");
        }));
        create("w");

        assertThatIllegalStateException()
                .isThrownBy(manager::awaitStop)
                .withMessageContaining("NoClassDefFoundError: missing");
        assertThat(manager.isReady()).isFalse();
    }

    @Test
    void moreWatchesAndWritesThanOneConnectionHoldsAllGetThrough() {
        // The server watches a namespace whether or not it exists.
        Set<String> namespaces = new HashSet<>(Set.of(namespace));
        IntStream.range(0, 110).forEach(i -> namespaces.add("empty-" + i));
        IntStream.range(0, 110).parallel().forEach(i -> create("w" + i));
        var together = new Phaser(110);
        var script = new Script(Wiring.of("widgets", WIDGET).withWorkers(110), (_, _) -> {
            together.arriveAndAwaitAdvance();
            return Plan.done().withStatus(json("{count: 1}"));
        });
        start(builder(script).scope(new Scope(namespaces, "")));
        until(() -> meters.get("controller.runtime.reconcile.time").timer().count() == 110);

        assertThat(logs(Level.WARN)).isEmpty();
        assertThat(send("GET", path(WIDGET, namespace), null).path("items").values())
                .allMatch(widget -> widget.has("status"));
    }

    @Test
    void managersInARowLeaveNoThreadsBehind() {
        create("w");
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        for (int i = 0; i < 20; i++) {
            Script script = Script.idle();
            try (Manager manager = builder(script)
                    .healthAddress(ANY_PORT)
                    .leaderElection(namespace)
                    .start()) {
                until(() -> manager.isReady() && script.passes("w") == 1);
            }
        }

        eventually(() -> {
            Set<Thread> left = new HashSet<>(Thread.getAllStackTraces().keySet());
            left.removeAll(before);
            // The JVM's own pools grow with any work.
            assertThat(left)
                    .map(Thread::getName)
                    .filteredOn(name -> !name.matches("ForkJoinPool.*|.*Poller|VirtualThread.*"))
                    .isEmpty();
        });
    }
}
