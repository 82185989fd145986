package dev.reeve.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodBuilder;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatedNodesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            in its grace period         | 30 | false | false | true
            about to go                 | 0  | false | false | false
            still there at the resync   | 0  | false | true  | true
            held by a finalizer         | 0  | true  | true  | false
            """)
    void aDeletedPodIsRemoved(String when, long grace, boolean isHeld, boolean isResync, boolean expected) {
        Pod pod = new PodBuilder()
                .withNewMetadata()
                .withDeletionTimestamp("2030-01-01T00:00:00Z")
                .withDeletionGracePeriodSeconds(grace)
                .withFinalizers(isHeld ? List.of("example.com/hold") : List.of())
                .endMetadata()
                .build();

        assertThat(SimulatedNodes.hasStep(pod, isResync)).isEqualTo(expected);
    }
}
