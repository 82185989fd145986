package dev.reeve.builtin.internal.nodes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.coordination.v1.Lease;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeartbeatsTest {
    private final World world = new World();
    private final Pulses pulses = new Pulses(Duration.ofSeconds(50), Duration.ofSeconds(60));
    private final HeartbeatController heartbeats = new HeartbeatController(pulses);
    private final Node node = World.node("a", "Ready=True", "");

    @BeforeEach
    void seeTheNode() {
        world.put(node);
        world.put(lease("2030-01-01"));
        world.pass(heartbeats, node);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a renewal starts the grace period again | 2030-01-02 | 60
            though the Node's clock is behind       | 1999-01-01 | 60
            or ahead                                | 2099-01-01 | 60
            an unchanged Lease is none              | 2030-01-01 | 50
            """)
    void renewals(String sentence, String day, long givenUpAt) {
        world.at(10);
        world.put(lease(day));

        assertThat(world.firstAction(heartbeats, node)).isEqualTo(givenUpAt);
    }

    @Test
    void aStatusIsAHeartbeatAndADeletedLeaseIsNot() {
        world.at(10);
        world.put(node.edit()
                .editStatus()
                .editFirstCondition()
                .withLastHeartbeatTime("2001-01-01T00:00:00Z")
                .endCondition()
                .endStatus()
                .build());
        world.pass(heartbeats, node);
        world.at(15);
        world.remove(lease("2030-01-01"));

        assertThat(world.firstAction(heartbeats, node)).isEqualTo(60);
    }

    @Test
    void aNodeThatNeverReportedHasTheStartupGracePeriod() {
        Node fresh = World.node("fresh", "", "");
        world.put(fresh);

        assertThat(world.firstAction(heartbeats, fresh)).isEqualTo(60);
    }

    @Test
    void aHealthyNodeCostsNoRequest() {
        for (int beat = 1; beat < 10; beat++) {
            world.at(beat * 10);
            world.put(lease("2031-01-0" + beat));
            assertThat(world.pass(heartbeats, node).actions()).isEmpty();
        }
        assertThat(world.requests).isZero();
    }

    @Test
    void aRenewalThatTheWatchMissedIsFoundAtTheFirstLook() {
        world.putUnseen(lease("2030-01-02"));

        assertThat(world.firstAction(heartbeats, node)).isEqualTo(20 + 50);
    }

    @Test
    void timeThatReeveWasFrozenDoesNotCount() {
        world.at(1000);

        assertThat(world.firstAction(heartbeats, node)).isEqualTo(1000 + 30);
    }

    @Test
    void anOutageStartsTheGracePeriodAgain() {
        world.isAway = true;
        world.at(20);
        assertThatThrownBy(() -> world.pass(heartbeats, node)).hasMessage("away");
        world.isAway = false;

        assertThat(world.firstAction(heartbeats, node)).isEqualTo(20 + 50);
    }

    @Test
    void aNamesakeStartsAfresh() {
        world.at(15);
        world.put(node.edit().editMetadata().withUid("other").endMetadata().build());

        assertThat(world.firstAction(heartbeats, node)).isEqualTo(15 + 50);
    }

    @Test
    void podsAreMarkedOnlyWhileTheKubeletIsSilent() {
        var readiness = new PodReadinessController(pulses);
        Pod pod = Yaml.model(
                "{metadata: {name: p, namespace: n}, spec: {nodeName: a}, status: {conditions: [{type: Ready, status: 'True'}]}}",
                Pod.class);
        Node untainted = node.edit()
                .editStatus()
                .editFirstCondition()
                .withStatus("Unknown")
                .withReason(HeartbeatPlanner.STOPPED)
                .endCondition()
                .endStatus()
                .build();
        Node givenUp = untainted
                .edit()
                .withSpec(World.node("a", "", "unreachable:NoSchedule").getSpec())
                .build();
        world.put(pod);

        world.put(untainted);
        assertThat(world.pass(readiness, pod))
                .as("a Node that would still take a daemon's successor")
                .isEqualTo(Plan.done());

        world.put(World.node("a", "Ready=False", ""));
        assertThat(world.pass(readiness, pod))
                .as("a kubelet that reports a fault")
                .isEqualTo(Plan.done());

        world.put(givenUp);
        world.putUnseen(node);
        assertThat(world.pass(readiness, pod))
                .as("a recovery that the watch missed")
                .isEqualTo(Plan.done());

        world.put(givenUp);
        world.put(lease("2030-01-02"));
        world.pass(heartbeats, node);
        assertThat(world.firstAction(readiness, pod)).as("one last renewal").isEqualTo(50);
    }

    private static Lease lease(String day) {
        return Yaml.model(
                "{metadata: {name: a, namespace: kube-node-lease}, spec: {renewTime: '%sT00:00:00.000000Z'}}"
                        .formatted(day),
                Lease.class);
    }
}
