package dev.reeve.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackoffTest {
    private final Backoff backoff = new Backoff(Duration.ofMinutes(10), new Random(1));

    @ParameterizedTest
    @CsvSource({
        "PT10M, 1, PT0.25S",
        "PT10M, 2, PT0.5S",
        "PT10M, 6, PT8S",
        "PT10M, 12, PT5M",
        "PT10M, 9999, PT5M",
        "PT3S, 9, PT3S"
    })
    void doublesUpToFiveMinutesOrTheResyncPeriod(Duration resync, int failures, Duration longest) {
        assertThat(new Backoff(resync, new Random(1)).afterFailures(failures))
                .isBetween(longest.multipliedBy(9).dividedBy(10), longest);
    }

    @Test
    void resyncsAreSpreadButNeverLate() {
        assertThat(Stream.generate(backoff::untilResync).limit(100))
                .doesNotHaveDuplicates()
                .allSatisfy(delay -> assertThat(delay).isBetween(Duration.ofMinutes(9), Duration.ofMinutes(10)));
    }

    @Test
    void aWaitNeitherSpinsNorOutlastsTheResyncPeriod() {
        assertThat(backoff.afterWait(Duration.ofSeconds(7))).hasSeconds(7);
        assertThat(backoff.afterWait(Duration.ofSeconds(-7))).hasMillis(250);
        assertThat(backoff.afterWait(Duration.ofDays(1))).isLessThanOrEqualTo(Duration.ofMinutes(10));
    }
}
