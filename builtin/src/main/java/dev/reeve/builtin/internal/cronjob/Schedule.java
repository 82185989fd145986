package dev.reeve.builtin.internal.cronjob;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The times at which a CronJob runs. */
sealed interface Schedule permits CronFields, Interval {
    Map<String, String> MACROS = Map.of(
            "@yearly", "0 0 1 1 *",
            "@annually", "0 0 1 1 *",
            "@monthly", "0 0 1 * *",
            "@weekly", "0 0 * * 0",
            "@daily", "0 0 * * *",
            "@midnight", "0 0 * * *",
            "@hourly", "0 * * * *");

    /** The times after the last run and up to now, newest first. */
    Stream<Instant> due(Instant lastRun, Instant now);

    /** The first time after both. Empty for a date that never comes. */
    Optional<Instant> next(Instant lastRun, Instant now);

    /**
     * Reads five fields, a macro or {@code @every}, after an optional {@code TZ=} or {@code CRON_TZ=}.
     *
     * @throws IllegalArgumentException if it is none of these
     * @throws java.time.DateTimeException if it names an unknown zone
     */
    static Schedule parse(String text, ZoneId zone) {
        if (namesZone(text)) {
            int end = text.indexOf(' ');
            if (end < 0) {
                throw new IllegalArgumentException("nothing follows the time zone");
            }
            return parse(text.substring(end).strip(), zone(text.substring(text.indexOf('=') + 1, end)));
        }
        return text.startsWith("@every ")
                ? Interval.parse(text.substring("@every ".length()))
                : CronFields.parse(MACROS.getOrDefault(text, text), zone);
    }

    static boolean namesZone(String text) {
        return text.startsWith("TZ=") || text.startsWith("CRON_TZ=");
    }

    /** The JDK leaves four names of the IANA database out of its regions. */
    static ZoneId zone(String name) {
        return ZoneId.of(name, Map.of("EST", "-05:00", "MST", "-07:00", "HST", "-10:00", "ROC", "Asia/Taipei"));
    }
}
