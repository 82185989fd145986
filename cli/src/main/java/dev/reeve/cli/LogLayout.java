package dev.reeve.cli;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.LayoutBase;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * One line for each log event. The JSON is flat and has the keys of ACK's logs, so that queries written for those go on
 * working; Logback's own encoder nests key-value pairs in a list.
 */
final class LogLayout extends LayoutBase<ILoggingEvent> {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private final boolean console;
    private final boolean stackTraces;

    LogLayout(boolean console, boolean stackTraces) {
        this.console = console;
        this.stackTraces = stackTraces;
    }

    @Override
    public String doLayout(ILoggingEvent event) {
        Map<String, Object> pairs = new LinkedHashMap<>(event.getMDCPropertyMap());
        if (event.getKeyValuePairs() != null) {
            event.getKeyValuePairs().forEach(pair -> pairs.put(pair.key, plain(pair.value)));
        }
        IThrowableProxy error = event.getThrowableProxy();
        if (error != null) {
            pairs.putIfAbsent("error", causes(error));
        }
        String trace = error != null && stackTraces ? ThrowableProxyUtil.asString(error) : "";
        return console ? console(event, pairs) + trace : json(event, pairs, trace);
    }

    private static String json(ILoggingEvent event, Map<String, Object> pairs, String trace) {
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("level", event.getLevel().toString().toLowerCase(Locale.ROOT));
        line.put("ts", TIME.format(event.getInstant()));
        line.put("logger", event.getLoggerName());
        line.put("msg", event.getFormattedMessage());
        pairs.forEach(line::putIfAbsent);
        if (!trace.isEmpty()) {
            line.put("stacktrace", trace);
        }
        return JsonMapper.shared().writeValueAsString(line) + "\n";
    }

    private static String console(ILoggingEvent event, Map<String, Object> pairs) {
        StringJoiner line = new StringJoiner(" ", "", "\n");
        line.add(TIME.format(event.getInstant()));
        line.add("%-5s".formatted(event.getLevel()));
        line.add(String.valueOf(event.getFormattedMessage()).replaceAll("\\p{Cntrl}", " "));
        pairs.forEach((key, value) -> line.add(key + "=" + quotedIfNeeded(value.toString())));
        return line.toString();
    }

    private static String quotedIfNeeded(String text) {
        return text.matches("[\\p{Graph}&&[^\"]]+") ? text : JsonMapper.shared().writeValueAsString(text);
    }

    /** Other objects are printed and not serialised, because only their {@code toString} masks secrets. */
    private static Object plain(@Nullable Object value) {
        return value instanceof Number || value instanceof Boolean ? value : String.valueOf(value);
    }

    private static String causes(IThrowableProxy error) {
        String text = error.getMessage() == null ? error.getClassName() : error.getMessage();
        String cause = error.getCause() == null ? "" : causes(error.getCause());
        return text.contains(cause) ? text : text + ": " + cause;
    }
}
