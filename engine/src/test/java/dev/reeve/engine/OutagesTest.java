package dev.reeve.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What the caches do when the API server or the way to it fails. */
class OutagesTest extends Lab {
    private static final String LISTS = ".*/widgets\\?limit.*";

    private final Script script = Script.idle();

    @Test
    void aDroppedWatchResumesWithoutAList() {
        Relay relay = startBehindRelay(script);
        settle(script);
        relay.holdWatches();
        create("w");
        relay.dropWatches();
        relay.releaseWatches();

        until(() -> script.passes("w") == 1);
        assertThat(relay.count(LISTS)).isEqualTo(1);
    }

    @Test
    void anExpiredWatchListsAgainAndWakesOnlyWhatChanged() {
        create("same");
        create("edited");
        create("gone");
        Relay relay = startBehindRelay(script);
        settle(script);
        double keys = gauge("reeve.keys");
        relay.holdWatches();
        patch("edited", "{spec: {size: 1}}");
        delete(WIDGET, "gone");
        var hasExpired = new AtomicBoolean();
        relay.refusal = request -> request.contains("watch=true") && !hasExpired.getAndSet(true) ? 410 : 0;
        relay.dropWatches();

        until(() -> script.passes("edited") == 2 && gauge("reeve.keys") == keys - 1);
        assertThat(script.passes("same")).isEqualTo(1);
        assertThat(relay.count(LISTS)).isEqualTo(2);
    }

    @Test
    void aThrottledWriteIsSentAgain() {
        var writer = new Script((_, _) -> Plan.done().withStatus(json("{count: 1}")));
        Relay relay = startBehindRelay(writer);
        relay.refusal = request -> request.startsWith("PATCH") && relay.count("PATCH.*") == 1 ? 429 : 0;
        create("w");

        eventually(() -> assertThat(status("w")).isEqualTo(json("{count: 1}")));
        assertThat(writer.passes("w")).isEqualTo(1);
    }

    @Test
    void aRestartOfTheApiServerCostsReadinessForAWhileAndNothingElse() throws InterruptedException {
        create("before");
        Manager manager = start(script);
        settle(script);

        Thread restart = Thread.startVirtualThread(plane::restartApiServer);
        until(() -> !manager.isReady());
        restart.join();
        create("after");

        until(() -> script.passes("after") == 1 && manager.isReady());
        assertThat(script.passes("before")).isEqualTo(1);
    }
}
