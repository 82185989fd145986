package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.net.InetSocketAddress;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.TypeConversionException;

class GoValuesTest {
    @ParameterizedTest
    @CsvSource({
        "0, PT0S",
        "60s, PT1M",
        "+5m, PT5M",
        "1h30m, PT1H30M",
        "1.5h, PT1H30M",
        ".5s, PT0.5S",
        "250ms, PT0.25S",
        "1m1ms, PT1M0.001S",
        "2µs3ns, PT0.000002003S",
        "1.9ns, PT0.000000001S"
    })
    void durations(String text, Duration expected) {
        assertThat(GoValues.duration(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "60", "s", "1d", "-1s", "1s ", "1h 30m", "1.2.3s", "PT1S", "3000000h"})
    void notDurations(String text) {
        assertThatExceptionOfType(TypeConversionException.class)
                .isThrownBy(() -> GoValues.duration(text))
                .withMessageContaining("'" + text + "'");
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1:8080, 127.0.0.1, 8080", "0.0.0.0:0, 0.0.0.0, 0", "[::1]:65535, ::1, 65535"})
    void addresses(String text, String host, int port) {
        assertThat(GoValues.address(text)).isEqualTo(new InetSocketAddress(host, port));
    }

    @Test
    void noHostMeansEveryInterface() {
        assertThat(GoValues.address(":8080")).isEqualTo(new InetSocketAddress(8080));
    }

    @ParameterizedTest
    @ValueSource(strings = {"8080", "127.0.0.1", "127.0.0.1:", ":65536", ":-1", "::1:80", "http://127.0.0.1:80"})
    void notAddresses(String text) {
        assertThatExceptionOfType(TypeConversionException.class)
                .isThrownBy(() -> GoValues.address(text))
                .withMessageContaining("is not an address");
    }
}
