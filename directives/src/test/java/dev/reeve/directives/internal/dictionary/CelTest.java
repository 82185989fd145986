package dev.reeve.directives.internal.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.directives.internal.format.Format;
import dev.reeve.directives.internal.format.Regex;
import org.junit.jupiter.api.Test;

class CelTest {
    @Test
    void admissionRefusesAFormatsExceptions() {
        var format = new Format.Except(new Format.Matching(Regex.of("[a-z]+"), "a word"), Regex.of("true"), "auto");

        assertThat(Cel.accepts(format, "v"))
                .contains("size(v) <= 16384 && v.matches('^(?:[a-z]+)$') && !(v.matches('^(?:true)$'))");
    }
}
