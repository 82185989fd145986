package dev.reeve.builtin.internal.cronjob;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    /** 2026-04-01 is a Wednesday. New York's clocks go forward on 03-08, and back on 11-01. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a skipped time has no run        | TZ=America/New_York 30 2 * * *      | 03-07T00:00 | 03-07T07:30 03-09T06:30
            a repeated time has two          | CRON_TZ=America/New_York 30 1 * * * | 11-01T00:00 | 11-01T05:30 11-01T06:30 11-02T06:30
            a zone that the JDK lacks        | TZ=EST @daily       | 04-01T00:00 | 04-01T05:00
            a date or a weekday              | 0 0 13 * 5          | 04-04T00:00 | 04-10T00:00 04-13T00:00 04-17T00:00
            a step is no wildcard            | 0 0 */10 * mon      | 04-01T00:00 | 04-06T00:00 04-11T00:00
            unless it is one                 | 0 0 */1 * 1         | 04-01T00:00 | 04-06T00:00 04-13T00:00
            nor is a full range              | 0 0 1-31 * 1        | 04-01T00:00 | 04-02T00:00
            a question mark is               | 0 0 ? APR SUN-mon   | 04-01T00:00 | 04-05T00:00 04-06T00:00 04-12T00:00
            a step runs to the end           | 5,40/15 9 * * *     | 04-01T00:00 | 04-01T09:05 04-01T09:40 04-01T09:55 04-02T09:05
            a step may pass the end          | */90 * * * *        | 04-01T00:00 | 04-01T01:00 04-01T02:00
            short months are passed over     | 0 0 31 * *          | 04-01T00:00 | 05-31T00:00 07-31T00:00
            a week starts on Sunday          | @weekly             | 04-01T00:00 | 04-05T00:00
            an interval counts from the last | @every 1.5h10m      | 04-01T00:07 | 04-01T01:47 04-01T03:27
            """)
    void runs(String sentence, String text, String from, String expected) {
        Schedule schedule = Schedule.parse(text, ZoneId.of("UTC"));
        Instant start = time(from);
        List<Instant> runs =
                Stream.of(expected.split(" ")).map(ScheduleTest::time).toList();

        assertThat(Stream.iterate(start, last -> schedule.next(start, last).orElseThrow())
                        .skip(1)
                        .limit(runs.size()))
                .as(sentence)
                .isEqualTo(runs);
        assertThat(schedule.due(start, runs.getLast())).isEqualTo(runs.reversed());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "* * * *",
                "0 0 * * 7",
                "5-1 * * * *",
                "*/0 * * * *",
                "0 0 L * *",
                "@reboot",
                "@every 1d",
                "TZ=UTC"
            })
    void refuses(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Schedule.parse(text, ZoneId.of("UTC")));
    }

    private static Instant time(String text) {
        return Instant.parse("2026-" + text + ":00Z");
    }
}
