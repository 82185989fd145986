package dev.reeve.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.Sample;
import dev.reeve.sandbox.AwsEmulator;
import dev.reeve.sandbox.AwsEmulatorExtension;
import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.ControlPlaneExtension;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples that moto gets right, over HTTP: a second opinion on the fakes, and the SDK's real wire formats. */
@ExtendWith({ControlPlaneExtension.class, AwsEmulatorExtension.class})
@Execution(ExecutionMode.CONCURRENT)
class OnEmulatorTest {
    private static Lab lab;

    @BeforeAll
    static void start(ControlPlane cluster, AwsEmulator emulator) {
        lab = Lab.start(cluster, emulator);
    }

    @AfterAll
    static void stop() {
        lab.close();
    }

    static Stream<Sample> emulated() {
        return Sample.all().stream()
                .filter(sample -> sample.content().path("emulated").asBoolean(false));
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("emulated")
    void isCreatedEditedAndDeleted(Sample sample) {
        Handle object = lab.world().prepare(sample);

        object.apply(sample.spec(), sample.annotations()).awaitReady();
        object.apply(sample.edited(), sample.annotations()).awaitReady();
        object.breaker().restore();
        object.reconcile().reconcile();

        assertThat(object.breaker().writes())
                .as("writes of any sort on a resync")
                .isZero();
        object.delete().awaitGone();
    }
}
