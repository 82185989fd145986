package dev.reeve.engine;

import static dev.reeve.engine.Script.external;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import dev.reeve.engine.internal.Election;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.coordination.v1.Lease;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ElectionTest extends Lab {
    private static final Kind<Lease> LEASE = Kind.of(Lease.class);

    /** Quick to notice a change, and too long to expire during a test. */
    private static final Election.Timing BRISK =
            new Election.Timing(Duration.ofMinutes(15), Duration.ofMinutes(10), Duration.ofMillis(100));

    /** Its renewal is long past: a holder's clock must not matter. */
    private static final String HELD_BY_ACK =
            "{spec: {holderIdentity: 'ack', leaseDurationSeconds: 900, renewTime: '2001-01-01T00:00:00.000000Z'}}";

    private Manager.Builder elected(Script script) {
        return builder(plane.config(), script).leaderElection(namespace).leaseTiming(BRISK);
    }

    private JsonNode lease(String name) {
        return send("GET", path(LEASE, namespace) + "/" + name, null).path("spec");
    }

    private void awaitStandby() {
        eventually(() -> assertThat(logs(Level.INFO)).anyMatch(line -> line.startsWith("Standing by")));
    }

    @Test
    void aStandbyIsReadyAndTakesOverEveryKeyWhenTheLeaderCloses() {
        Script first = Script.idle();
        Script second = Script.idle();
        create("w");
        Manager leader = start(builder(plane.config(), first).leaderElection(namespace));
        until(() -> first.passes("w") == 1);
        assertThat(lease("reeve").path("leaseDurationSeconds").asInt()).isEqualTo(15);
        start(elected(second).meters(meters));
        awaitStandby();
        assertThat(second.passes()).isEmpty();
        assertThat(gauge("leader.election.master.status")).isZero();

        leader.close();
        until(() -> second.passes("w") == 1);
        assertThat(logs(Level.INFO)).contains("Released the Lease " + key("reeve"));
        assertThat(gauge("leader.election.master.status")).isOne();
        assertThat(lease("reeve").path("leaseTransitions").asInt()).isOne();
    }

    @Test
    void aStandbyStartsTheCachesThatTheLeaderReadsOnDemand() {
        BiFunction<GenericKubernetesResource, View, Plan> reading = (_, view) -> {
            view.list(CONFIG_MAP);
            view.fetch(Kind.of(Secret.class).where("type", "Opaque"), key("s"));
            return Plan.done();
        };
        create("w");
        Manager leader = start(elected(new Script(reading)));
        Relay relay = closeLater(new Relay(plane.config()));
        var standby = new Script(reading);
        start(builder(relay.config(), standby).leaderElection(namespace).leaseTiming(BRISK));

        until(() -> relay.count("GET .*/configmaps.watch=true.* application/json") == 1
                && relay.count("GET .*/secrets.watch=true.*type%3DOpaque .*PartialObjectMetadata") == 1);
        assertThat(standby.passes()).isEmpty();

        leader.close();
        until(() -> standby.passes("w") == 1);
        assertThat(relay.count("GET .*/(configmaps|secrets).limit=.*")).isEqualTo(2);
    }

    @Test
    void aLeaderReadsItsLeaseOnlyAfterAnotherWriterAndThenLeadsOn() {
        create("w");
        Script script = Script.idle();
        Relay relay = closeLater(new Relay(plane.config()));
        start(builder(relay.config(), script).leaderElection(namespace).leaseTiming(BRISK));
        until(() -> script.passes("w") == 1 && relay.count("PUT .*/leases/reeve.*") >= 3);
        assertThat(relay.count("GET .*/leases/reeve .*")).isOne();

        patch(LEASE, "reeve", "{metadata: {labels: {team: 'shop'}}}");

        long renewals = relay.count("PUT .*/leases/reeve.*");
        until(() -> relay.count("PUT .*/leases/reeve.*") >= renewals + 4);
        assertThat(relay.count("GET .*/leases/reeve .*")).isEqualTo(2);
        assertThat(send("GET", path(LEASE, namespace) + "/reeve", null)
                        .at("/metadata/labels/team")
                        .asString())
                .isEqualTo("shop");
        assertThat(script.passes("w")).isOne();
    }

    @Test
    void aStandbyHearsOfAReleaseWithoutAsking() {
        create(LEASE, key("reeve"), HELD_BY_ACK);
        create("w");
        Script script = Script.idle();
        var neverAsks = new Election.Timing(Duration.ofHours(15), Duration.ofHours(10), Duration.ofHours(2));
        start(elected(script).leaseTiming(neverAsks));
        awaitStandby();

        patch(LEASE, "reeve", "{spec: {holderIdentity: ''}}");

        until(() -> script.passes("w") == 1);
    }

    @Test
    void aStandbyThatMayNotWatchLeasesAsksInstead() {
        create(LEASE, key("reeve"), HELD_BY_ACK);
        create("w");
        Script script = Script.idle();
        Relay relay = closeLater(new Relay(plane.config()));
        relay.refusal = request -> request.contains("/leases?watch") ? 403 : 0;
        Manager manager =
                start(builder(relay.config(), script).leaderElection(namespace).leaseTiming(BRISK));
        until(() -> relay.count("GET .*/leases.watch.*") == 1);
        assertThat(manager.isReady()).isTrue();

        patch(LEASE, "reeve", "{spec: {holderIdentity: ''}}");

        until(() -> script.passes("w") == 1);
    }

    @Test
    void aStopFreesEachLeaseAsSoonAsItsOwnActionsHaveEnded() {
        var entered = new CountDownLatch(2);
        var release = new CompletableFuture<Void>();
        Runnable hang = () -> {
            entered.countDown();
            release.join();
        };
        var late = new AtomicInteger();
        var acting = new Script(
                Wiring.of("acting", WIDGET).withLease("acting"),
                (_, _) -> Plan.of(new Next.Done(), external("slow", Executors.callable(hang))));
        var reading = new Script((_, _) -> {
            hang.run();
            return Plan.of(new Next.Done(), external("late", late::incrementAndGet));
        });
        create("w");
        Manager manager = start(elected(reading).controller(acting));
        until(() -> entered.getCount() == 0);

        Thread.startVirtualThread(manager::close);
        until(() -> lease("reeve").path("holderIdentity").asString("").isEmpty());
        assertThat(lease("acting").path("holderIdentity").asString()).isNotEmpty();

        release.complete(null);
        manager.close();
        assertThat(lease("acting").path("holderIdentity").asString("")).isEmpty();
        assertThat(late).hasValue(0);
    }

    /** To a frozen process, a successor that has come and gone looks like this. */
    @Test
    void aPlanFromBeforeAnotherReplicaLedIsNeverCarriedOut() {
        var plans = new AtomicInteger();
        List<Integer> carriedOut = new CopyOnWriteArrayList<>();
        var script = new Script((_, _) -> {
            int plan = plans.incrementAndGet();
            if (plan == 1) {
                patch(LEASE, "reeve", "{spec: {holderIdentity: ''}}");
                until(() -> logs(Level.INFO).stream()
                                .filter(line -> line.startsWith("Leading"))
                                .count()
                        == 2);
            }
            return Plan.of(new Next.Done(), external("act", () -> carriedOut.add(plan)));
        });
        create("w");

        start(elected(script));

        eventually(() -> assertThat(carriedOut).containsExactly(2));
    }

    @Test
    void aNewLeaderWhoseCacheIsBehindPerformsNoEffectForWhatHasChangedOrGone() {
        List<String> carriedOut = new CopyOnWriteArrayList<>();
        var script = new Script((widget, _) -> Plan.of(
                new Next.Done(),
                external(
                        "act",
                        () -> carriedOut.add(widget.getMetadata().getName() + " " + widget.get("spec", "size")))));
        Relay relay = closeLater(new Relay(plane.config()));
        create(LEASE, key("reeve"), HELD_BY_ACK);
        create("changed", "{spec: {size: 1}}");
        create("gone", "{spec: {size: 1}}");
        start(builder(relay.config(), script).leaderElection(namespace).leaseTiming(BRISK));
        awaitStandby();

        relay.holdWatches();
        patch("changed", "{spec: {size: 2}}");
        delete(WIDGET, "gone");
        patch(LEASE, "reeve", "{spec: {holderIdentity: ''}}");

        until(() -> script.passes("gone") == 1 && !carriedOut.isEmpty());
        assertThat(carriedOut).containsExactly("changed 2");
    }

    @Test
    void anEffectThatOutlastsTheLeaseIsToldToStopAndHasTheNewLeaderLookAgain() {
        List<Boolean> answers = new CopyOnWriteArrayList<>();
        Script successor = Script.idle();
        Relay relay = closeLater(new Relay(plane.config()));
        var started = new CompletableFuture<Void>();
        var frozen = new Script((_, _) -> Plan.of(new Next.Done(), external("slow", () -> {
            answers.add(Effect.mayGoOn());
            relay.refusal = request -> request.contains("/leases") ? 503 : 0;
            started.complete(null);
            until(() -> successor.passes("w") == 1);
            return answers.add(Effect.mayGoOn());
        })));
        var timing = new Election.Timing(Duration.ofSeconds(2), Duration.ofSeconds(1), Duration.ofMillis(100));
        create("w");
        closeLater(builder(relay.config(), frozen)
                .leaderElection(namespace)
                .leaseTiming(timing)
                .start());
        until(started::isDone);

        start(elected(successor));

        until(() -> successor.passes("w") == 2);
        assertThat(answers).containsExactly(true, false);
        assertThat(read("w").at("/metadata/annotations").propertyNames()).containsExactly("reeve.dev/late-action");
    }

    @Test
    void shardsByNamespaceElectOneOfThemForWorkThatBelongsToNoNamespace() {
        var kind = Kind.generic("", "v1", "Namespace", "namespaces", false).where("metadata.name", namespace);
        List<Script> everywhere = new ArrayList<>();
        List<Manager> shards = new ArrayList<>();
        for (String share : List.of(namespace, newNamespace())) {
            Script own = Script.idle();
            everywhere.add(new Script(Wiring.of("all", kind), (_, _) -> Plan.done()).sharded(Sharding.CLUSTER_WIDE));
            create(WIDGET, new Key(share, "w"), "{}");
            shards.add(start(elected(own).controller(everywhere.getLast()).scope(new Scope(Set.of(share), ""))));
            until(() -> own.passes("w") == 1 && everywhere.getFirst().passes(namespace) == 1);
        }
        awaitStandby();
        assertThat(everywhere.getLast().passes()).isEmpty();

        shards.getFirst().close();

        until(() -> everywhere.getLast().passes(namespace) == 1);
    }

    @Test
    void eachLeaseIsWaitedForApartAndForAsLongAsItsHolderStates() {
        create(LEASE, key("ack-s3"), HELD_BY_ACK);
        var s3 = new Script(Wiring.of("s3", WIDGET).withLease("ack-s3"), (_, _) -> Plan.done());
        Script own = Script.idle();
        create("w");
        start(elected(own).controller(s3));
        until(() -> own.passes("w") == 1);
        awaitStandby();
        assertThat(s3.passes()).isEmpty();

        patch(LEASE, "ack-s3", "{spec: {leaseDurationSeconds: 1}}");
        until(() -> s3.passes("w") == 1);
    }

    @Test
    void oneLeaseCanLiveInANamespaceOfItsOwn() {
        String elsewhere = newNamespace();
        var apart = new Script(Wiring.of("apart", WIDGET).withLease("apart"), (_, _) -> Plan.done());
        Script own = Script.idle();
        create("w");
        start(builder(plane.config(), own)
                .controller(apart)
                .leaderElection("apart", elsewhere)
                .leaderElection(namespace));
        until(() -> own.passes("w") == 1 && apart.passes("w") == 1);
        assertThat(client.leases().inNamespace(namespace).list().getItems())
                .extracting(lease -> lease.getMetadata().getName())
                .containsExactly("reeve");
        assertThat(client.leases().inNamespace(elsewhere).list().getItems()).hasSize(1);
    }

    @Test
    void aLeaderThatLosesItsLeaseStopsMidPlanSavesWhatItMadeAndCampaignsAgain() {
        var late = new AtomicInteger();
        var seen = new AtomicReference<Target>();
        var script = new Script((widget, _) -> {
                    seen.set(target(widget));
                    return widget.get("status") != null
                            ? Plan.done()
                            : Plan.of(
                                    new Next.Done(),
                                    external("lose", () -> {
                                        patch(LEASE, "reeve", HELD_BY_ACK);
                                        until(() -> gauge("leader.election.master.status") == 0);
                                        return "made";
                                    }),
                                    external("late", late::incrementAndGet));
                })
                .reviewing(outcome -> Plan.of(
                                new Next.Done(),
                                new Action.Save(
                                        seen.get(),
                                        json("{}").set("id", outcome.results().getFirst()),
                                        "save"))
                        .withStatus(json("{count: 1}")));
        create("w");
        start(elected(script).meters(meters));
        eventually(() -> assertThat(status("w")).isEqualTo(json("{id: 'made'}")));
        until(() -> gauge("reeve.keys") == 0);
        assertThat(late).hasValue(0);

        patch(LEASE, "reeve", "{spec: {holderIdentity: ''}}");
        until(() -> script.passes("w") == 2);
    }

    @Test
    void aLeaderThatCannotRenewStopsByItself() {
        Script script = Script.idle();
        Relay relay = closeLater(new Relay(plane.config()));
        var timing = new Election.Timing(Duration.ofSeconds(3), Duration.ofSeconds(2), Duration.ofMillis(100));
        Manager manager = start(builder(relay.config(), script)
                .leaderElection(namespace)
                .leaseTiming(timing)
                .meters(meters));
        until(() -> gauge("leader.election.master.status") == 1);
        relay.refusal = request -> request.contains("/leases") ? 503 : 0;
        eventually(() -> assertThat(logs(Level.INFO)).anyMatch(line -> line.startsWith("Lost the Lease")));
        create("w");
        assertThat(manager.isReady()).isFalse();
        assertThat(script.passes()).isEmpty();

        relay.refusal = _ -> 0;
        until(() -> script.passes("w") >= 1);
    }

    @Test
    void aStatusIsNotLostToARenewalThatIsOnlyLate() throws IOException {
        Relay relay = closeLater(new Relay(plane.config()));
        var lateUntil = new AtomicReference<>(Instant.MAX);
        var script = new Script((_, _) -> {
            if (lateUntil.get().equals(Instant.MAX)) {
                relay.refusal = request -> {
                    until(() -> !request.contains("/leases") || Instant.now().isAfter(lateUntil.get()));
                    return 0;
                };
                until(() -> gauge("leader.election.master.status") == 0);
                lateUntil.set(Instant.now().plusMillis(200));
            }
            return Plan.done().withStatus(json("{count: 1}"));
        });
        var timing = new Election.Timing(Duration.ofMinutes(15), Duration.ofSeconds(1), Duration.ofMillis(100));
        start(builder(relay.config(), script)
                .leaderElection(namespace)
                .leaseTiming(timing)
                .meters(meters));

        create("w");

        until(() -> status("w").path("count").asInt(0) == 1);
    }

    @Test
    void shardsThatShareALeaseNamespaceAllLead() {
        for (String share : new String[] {namespace, newNamespace(), newNamespace()}) {
            Script script = Script.idle();
            create(WIDGET, new Key(share, "w"), "{}");
            start(elected(script).scope(new Scope(Set.of(share), "")));
            until(() -> script.passes("w") == 1);
        }
        assertThat(send("GET", path(LEASE, namespace), null).path("items").size())
                .isEqualTo(3);
    }

    @Test
    void aNamespaceShardWaitsForAnotherProgramUnlessItIsNamed() {
        create(LEASE, key("reeve"), HELD_BY_ACK);
        var scope = new Scope(Set.of(newNamespace()), "");
        create(WIDGET, new Key(scope.namespaces().iterator().next(), "w"), "{}");
        Script unnamed = Script.idle();
        Script named = Script.idle();
        start(elected(unnamed).scope(scope));
        awaitStandby();
        start(elected(named).scope(scope).shard("blue"));
        until(() -> named.passes("w") == 1);
        assertThat(lease("reeve-blue").path("holderIdentity").asString()).isNotEmpty();
        assertThat(unnamed.passes()).isEmpty();

        patch(LEASE, "reeve", "{spec: {holderIdentity: ''}}");
        until(() -> unnamed.passes("w") == 1);
    }
}
