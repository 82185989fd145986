package dev.reeve.builtin.internal.cronjob;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A schedule such as {@code @every 1h30m}, counted from the last run. */
record Interval(long seconds) implements Schedule {
    private static final Pattern PART = Pattern.compile("([0-9]+\\.?[0-9]*|\\.[0-9]+)(ns|[uµμm]s|s|m|h)");
    private static final Map<String, String> SECONDS_IN = Map.of(
            "ns", "1e-9", "us", "1e-6", "µs", "1e-6", "μs", "1e-6", "ms", "1e-3", "s", "1", "m", "60", "h", "3600");

    /** Reads a duration of Go's. Kubernetes drops fractions of a second, and raises anything less to one. */
    static Interval parse(String text) {
        if (!text.matches("[-+]?(0|(" + PART.pattern() + ")++)")) {
            throw new IllegalArgumentException("\"" + text + "\" is not a duration such as 1h30m");
        }
        long seconds = PART.matcher(text)
                .results()
                .map(part -> new BigDecimal(part.group(1))
                        .multiply(new BigDecimal(Objects.requireNonNull(SECONDS_IN.get(part.group(2))))))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .longValue();
        return new Interval(text.startsWith("-") ? 1 : Math.max(1, seconds));
    }

    @Override
    public Stream<Instant> due(Instant lastRun, Instant now) {
        return Stream.iterate(latest(lastRun, now), lastRun::isBefore, time -> time.minusSeconds(seconds));
    }

    @Override
    public Optional<Instant> next(Instant lastRun, Instant now) {
        return Optional.of(latest(lastRun, now).plusSeconds(seconds));
    }

    private Instant latest(Instant lastRun, Instant now) {
        long elapsed = Math.max(0, Duration.between(lastRun, now).toSeconds());
        return lastRun.plusSeconds(elapsed - elapsed % seconds);
    }
}
