package dev.reeve.directives.internal.format;

import dev.reeve.internal.text.Nearest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The values that an annotation may have. */
public sealed interface Format {
    Format TEXT = new Text();
    Format BOOLEAN = new OneOf(List.of("true", "false"));
    Format DURATION = new Matching(Regex.of(duration()), "a duration such as 90s or 1h30m");
    Format JSON = new Json();

    static Format oneOf(String... values) {
        return new OneOf(List.of(values));
    }

    /** @throws IllegalArgumentException as {@link Regex#of} does */
    static Format matching(String pattern) {
        return matching(pattern, "text that matches " + pattern);
    }

    static Format matching(String pattern, String expectation) {
        return new Matching(Regex.of(pattern), expectation);
    }

    boolean accepts(String value);

    /** Ends the sentence "The value must be". */
    String expectation();

    /** A phrase that starts with "must be". It never quotes the value, which may be a secret. */
    Optional<String> fault(String value);

    // Not a default method: with one, initialising a record and this interface's constants could deadlock.
    private static Optional<String> usualFault(Format format, String value) {
        return format.accepts(value) ? Optional.empty() : Optional.of("must be " + format.expectation());
    }

    /** Any value. */
    record Text() implements Format {
        @Override
        public boolean accepts(String value) {
            return true;
        }

        @Override
        public String expectation() {
            return "any text";
        }

        @Override
        public Optional<String> fault(String value) {
            return Optional.empty();
        }
    }

    /** One of some values, to the letter. */
    record OneOf(List<String> values) implements Format {
        public OneOf {
            values = List.copyOf(values);
        }

        @Override
        public boolean accepts(String value) {
            return values.contains(value);
        }

        @Override
        public String expectation() {
            String quoted = values.stream().map("\"%s\""::formatted).collect(Collectors.joining(", "));
            return values.size() == 1 ? quoted : "one of " + quoted;
        }

        @Override
        public Optional<String> fault(String value) {
            return usualFault(this, value)
                    .map(fault -> fault
                            + Nearest.to(value, values)
                                    .map(" (the nearest is \"%s\")"::formatted)
                                    .orElse(""));
        }
    }

    /** A decimal integer between two bounds, which are allowed too. */
    record Range(long minimum, long maximum) implements Format {
        /** The most that {@link #DIGITS} can spell. */
        public static final long LARGEST = 999_999_999_999_999_999L;

        /** Few enough that no conversion overflows, which CEL could not catch. */
        public static final Regex DIGITS = Regex.of("-?[0-9]{1,18}");

        @Override
        public boolean accepts(String value) {
            return DIGITS.matches(value) && minimum <= Long.parseLong(value) && Long.parseLong(value) <= maximum;
        }

        @Override
        public String expectation() {
            if (minimum > -LARGEST && maximum < LARGEST) {
                return "an integer from " + minimum + " to " + maximum;
            }
            String bound =
                    minimum > -LARGEST ? ", at least " + minimum : maximum < LARGEST ? ", at most " + maximum : "";
            return "an integer of up to 18 digits" + bound;
        }

        @Override
        public Optional<String> fault(String value) {
            return usualFault(this, value);
        }
    }

    /** Text that a pattern matches from end to end. */
    record Matching(Regex regex, String expectation) implements Format {
        @Override
        public boolean accepts(String value) {
            return regex.matches(value);
        }

        @Override
        public Optional<String> fault(String value) {
            return Regex.isTooLong(value)
                    ? Optional.of("must be at most " + Regex.LONGEST_VALUE + " characters long")
                    : usualFault(this, value);
        }
    }

    /**
     * What one pattern matches but another does not. RE2 has no look-around to say that in one.
     *
     * @param instead ends the sentence "The value must be" for such a value
     */
    record Except(Matching format, Regex refused, String instead) implements Format {
        @Override
        public boolean accepts(String value) {
            return fault(value).isEmpty();
        }

        @Override
        public String expectation() {
            return format.expectation();
        }

        @Override
        public Optional<String> fault(String value) {
            return format.fault(value)
                    .or(() -> refused.matches(value) ? Optional.of("must be " + instead) : Optional.empty());
        }
    }

    /** One JSON value of any type. */
    record Json() implements Format {
        private static final JsonMapper MAPPER = JsonMapper.builder()
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();

        @Override
        public boolean accepts(String value) {
            try {
                return !MAPPER.readTree(value).isMissingNode();
            } catch (JacksonException _) {
                return false;
            }
        }

        @Override
        public String expectation() {
            return "JSON";
        }

        @Override
        public Optional<String> fault(String value) {
            return usualFault(this, value);
        }
    }

    /**
     * Go's durations without a sign, with falling units. The digits of all terms together stay below Go's limit of 292
     * years, so whatever passes can be parsed.
     */
    private static String duration() {
        List<String> terms = Stream.of("6 h", "7 m", "9 s", "12 ms", "15 [uµμ]s", "18 ns")
                .map(term -> term.split(" ", 2))
                .map(term -> "(?:\\d{1,%s}(?:\\.\\d+)?%s)?".formatted(term[0], term[1]))
                .toList();
        // The word boundary keeps out the empty text.
        return "0|\\b" + String.join("", terms);
    }
}
