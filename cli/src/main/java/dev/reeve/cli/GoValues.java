package dev.reeve.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Flag values as Go programs spell them. */
final class GoValues {
    private static final Map<String, Long> NANOS = Map.of(
            "ns", 1L,
            "us", 1_000L,
            "µs", 1_000L,
            "μs", 1_000L,
            "ms", 1_000_000L,
            "s", 1_000_000_000L,
            "m", 60_000_000_000L,
            "h", 3_600_000_000_000L);
    private static final Pattern TERM = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)(ns|us|µs|μs|ms|s|m|h)");
    private static final Pattern ADDRESS = Pattern.compile("(\\[[^\\]]+]|[^:]*):(\\d{1,5})");
    private static final int HIGHEST_PORT = 65_535;

    private GoValues() {}

    static boolean bool(String text) {
        return switch (text) {
            case "1", "t", "T", "true", "True", "TRUE" -> true;
            case "0", "f", "F", "false", "False", "FALSE" -> false;
            default -> throw new TypeConversionException("'" + text + "' is neither true nor false");
        };
    }

    /** Go allows a negative duration too, but no flag has a use for one. */
    static Duration duration(String text) {
        String terms = text.startsWith("+") ? text.substring(1) : text;
        if (terms.equals("0")) {
            return Duration.ZERO;
        }
        if (terms.isEmpty() || !TERM.matcher(terms).replaceAll("").isEmpty()) {
            throw new TypeConversionException("'" + text + "' is not a duration such as 60s, 1.5m or 1h30m");
        }
        BigDecimal nanos = TERM.matcher(terms)
                .results()
                .map(term -> new BigDecimal(term.group(1))
                        .multiply(BigDecimal.valueOf(Objects.requireNonNull(NANOS.get(term.group(2))))))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        if (nanos.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
            throw new TypeConversionException("'" + text + "' is longer than the limit of 292 years");
        }
        return Duration.ofNanos(nanos.setScale(0, RoundingMode.DOWN).longValueExact());
    }

    /** {@code HOST:PORT}, where no host means every interface. */
    static InetSocketAddress address(String text) {
        Matcher parts = ADDRESS.matcher(text);
        if (!parts.matches() || Integer.parseInt(parts.group(2)) > HIGHEST_PORT) {
            throw new TypeConversionException("'" + text + "' is not an address such as 127.0.0.1:8080 or :8080");
        }
        int port = Integer.parseInt(parts.group(2));
        var address =
                parts.group(1).isEmpty() ? new InetSocketAddress(port) : new InetSocketAddress(parts.group(1), port);
        if (address.isUnresolved()) {
            throw new TypeConversionException("the host in '" + text + "' is unknown");
        }
        return address;
    }
}
