package dev.reeve.builtin.internal.cronjob;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A schedule of five fields, read on the wall clock: a time that daylight saving skips has no run, and one that it
 * repeats has two.
 *
 * <p>cron-utils 9.2.1 does not speak this dialect. It gives a repeated 01:30 one run, and refuses {@code ?},
 * {@code SUN-TUE} and steps past a field's end, all of which the API server admits.
 */
record CronFields(Field minutes, Field hours, Field days, Field months, Field weekdays, ZoneId zone)
        implements Schedule {
    /** @param isOpen whether it was written as a wildcard, which differs from a list of all values for the days */
    record Field(Set<Integer> values, boolean isOpen) {}

    private static final Pattern TERM = Pattern.compile(
            "(?:(?<any>[*?])(?:-[^-/]*)?|(?<from>\\+?\\w+)(?:-(?<to>\\+?\\w+))?)(?:/(?<step>\\+?[0-9]{1,18}))?");
    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final List<String> WEEKDAYS = List.of("sun", "mon", "tue", "wed", "thu", "fri", "sat");

    /** Two leap days can be eight years apart. */
    private static final int HORIZON_DAYS = 8 * 366;

    static CronFields parse(String text, ZoneId zone) {
        List<String> fields = List.of(text.strip().split("(?U)\\s+"));
        if (fields.size() != 5) {
            throw new IllegalArgumentException("it needs five fields, or a macro such as @daily");
        }
        return new CronFields(
                field(fields.get(0), 0, 59, List.of()),
                field(fields.get(1), 0, 23, List.of()),
                field(fields.get(2), 1, 31, List.of()),
                field(fields.get(3), 1, 12, MONTHS),
                field(fields.get(4), 0, 6, WEEKDAYS),
                zone);
    }

    @Override
    public Stream<Instant> due(Instant lastRun, Instant now) {
        LocalDate first = LocalDate.ofInstant(lastRun, zone);
        return Stream.iterate(LocalDate.ofInstant(now, zone), day -> !day.isBefore(first), day -> day.minusDays(1))
                .flatMap(day -> on(day).reversed().stream())
                .filter(time -> time.isAfter(lastRun) && !time.isAfter(now));
    }

    @Override
    public Optional<Instant> next(Instant lastRun, Instant now) {
        Instant from = lastRun.isAfter(now) ? lastRun : now;
        return Stream.iterate(LocalDate.ofInstant(from, zone), day -> day.plusDays(1))
                .limit(HORIZON_DAYS)
                .flatMap(day -> on(day).stream())
                .filter(from::isBefore)
                .findFirst();
    }

    private List<Instant> on(LocalDate day) {
        boolean byDate = days.values().contains(day.getDayOfMonth());
        boolean byWeekday = weekdays.values().contains(day.getDayOfWeek().getValue() % 7);
        boolean isRunDay = (days.isOpen() || weekdays.isOpen()) ? (byDate && byWeekday) : (byDate || byWeekday);
        if (!isRunDay || !months.values().contains(day.getMonthValue())) {
            return List.of();
        }
        return hours.values().stream()
                .flatMap(hour -> minutes.values().stream().map(minute -> day.atTime(hour, minute)))
                .flatMap(
                        local -> zone.getRules().getValidOffsets(local).stream().map(local::toInstant))
                .sorted()
                .toList();
    }

    private static Field field(String text, int least, int most, List<String> names) {
        Set<Integer> values = new TreeSet<>();
        boolean isOpen = false;
        for (String part :
                Stream.of(text.split(",")).filter(each -> !each.isEmpty()).toList()) {
            Matcher term = TERM.matcher(part);
            if (!term.matches()) {
                throw new IllegalArgumentException("\"" + part + "\" is not a value, a range or a step");
            }
            boolean isAny = term.group("any") != null;
            boolean hasStep = term.group("step") != null;
            long step = hasStep ? Long.parseLong(term.group("step")) : 1;
            int from = isAny ? least : value(term.group("from"), least, names);
            int to =
                    term.group("to") != null ? value(term.group("to"), least, names) : (isAny || hasStep) ? most : from;
            if (from < least || to > most || from > to || step == 0) {
                throw new IllegalArgumentException("\"" + part + "\" does not count up within " + least + "-" + most);
            }
            for (long value = from; value <= to; value += step) {
                values.add((int) value);
            }
            isOpen |= isAny && step == 1;
        }
        return new Field(values, isOpen);
    }

    private static int value(String text, int least, List<String> names) {
        int place = names.indexOf(text.toLowerCase(Locale.ROOT));
        if (place < 0 && !text.matches("\\+?0*[0-9]{1,9}")) {
            throw new IllegalArgumentException("\"" + text + "\" is not a value of its field");
        }
        return place < 0 ? Integer.parseInt(text) : least + place;
    }
}
