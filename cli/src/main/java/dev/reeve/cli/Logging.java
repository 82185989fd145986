package dev.reeve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import org.slf4j.LoggerFactory;

/** Sends logs to standard error. */
final class Logging {
    /** The values of {@code --log-level}. Nothing in Reeve is graver than an error, so the last three mean that. */
    enum Threshold {
        DEBUG,
        INFO,
        WARN,
        ERROR,
        DPANIC,
        PANIC,
        FATAL
    }

    private Logging() {}

    static void configure(Threshold threshold, boolean console) {
        configure((LoggerContext) LoggerFactory.getILoggerFactory(), threshold, console);
    }

    static void configure(LoggerContext context, Threshold threshold, boolean console) {
        context.reset();
        var encoder = new LayoutWrappingEncoder<ILoggingEvent>();
        encoder.setContext(context);
        encoder.setCharset(UTF_8);
        encoder.setLayout(new LogLayout(console, threshold == Threshold.DEBUG));
        encoder.start();
        var appender = new ConsoleAppender<ILoggingEvent>();
        appender.setContext(context);
        appender.setTarget("System.err");
        appender.setEncoder(encoder);
        appender.start();

        Level level = Level.toLevel(threshold.name(), Level.ERROR);
        context.getLogger("dev.reeve").setLevel(level);
        // Libraries never go below warnings: at debug the AWS SDK and the Kubernetes client would log secrets.
        Logger libraries = context.getLogger(Logger.ROOT_LOGGER_NAME);
        libraries.setLevel(level.isGreaterOrEqual(Level.WARN) ? level : Level.WARN);
        libraries.addAppender(appender);
        // It warns of every kind whose version is an alpha, as Reeve's own are.
        context.getLogger("io.fabric8.kubernetes.client.dsl.internal.VersionUsageUtils")
                .setLevel(Level.ERROR);
    }
}
