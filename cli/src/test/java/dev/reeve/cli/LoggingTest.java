package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.event.KeyValuePair;

class LoggingTest {
    @ParameterizedTest
    @CsvSource({
        "DEBUG, DEBUG, WARN",
        "INFO, INFO, WARN",
        "WARN, WARN, WARN",
        "ERROR, ERROR, ERROR",
        "FATAL, ERROR, ERROR"
    })
    void librariesNeverLogRequests(Logging.Threshold threshold, String own, String libraries) {
        LoggerContext context = new LoggerContext();

        Logging.configure(context, threshold, false);

        assertThat(context.getLogger("dev.reeve.engine").getEffectiveLevel()).hasToString(own);
        assertThat(context.getLogger("software.amazon.awssdk.request").getEffectiveLevel())
                .hasToString(libraries);
        assertThat(context.getLogger("io.fabric8.kubernetes.client.http").getEffectiveLevel())
                .hasToString(libraries);
    }

    @Test
    void jsonIsOneFlatLine() {
        assertThat(new LogLayout(false, false).doLayout(event())).isEqualTo("""
                {"level":"warn","ts":"2025-01-02T03:04:05.000Z","logger":"dev.reeve.X","msg":"Two\\nlines",\
                "object":"shop/orders","why":"a \\"b\\"","tries":3,"error":"No answer: reset"}
                """);
    }

    @Test
    void theConsoleHasThePairsToo() {
        assertThat(new LogLayout(true, false).doLayout(event())).isEqualTo("""
                2025-01-02T03:04:05.000Z WARN  Two lines object=shop/orders why="a \\"b\\"" tries=3 error="No answer: reset"
                """);
    }

    @Test
    void debugAddsTheStackTrace() {
        assertThat(new LogLayout(false, true).doLayout(event()))
                .hasLineCount(1)
                .contains("\"stacktrace\":", "LoggingTest.event");
    }

    private static LoggingEvent event() {
        LoggingEvent event = new LoggingEvent();
        event.setLevel(Level.WARN);
        event.setInstant(Instant.parse("2025-01-02T03:04:05Z"));
        event.setLoggerName("dev.reeve.X");
        event.setMessage("Two\nlines");
        event.setMDCPropertyMap(Map.of("object", "shop/orders"));
        event.addKeyValuePair(new KeyValuePair("why", "a \"b\""));
        event.addKeyValuePair(new KeyValuePair("tries", 3));
        event.setThrowableProxy(new ThrowableProxy(new IllegalStateException("No answer", new IOException("reset"))));
        return event;
    }
}
