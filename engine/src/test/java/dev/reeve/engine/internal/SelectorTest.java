package dev.reeve.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelectorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                              | true
            team=a                          | true
            team == a                       | true
            team=b                          | false
            team!=a                         | false
            absent!=a                       | true
            team in (b, a),example.com/tier | true
            team in (b)                     | false
            team notin (a,b)                | false
            absent notin (a)                | true
            example.com/tier=               | true
            absent=                         | false
            !absent, team                   | true
            !team                           | false
            """)
    void matchesAsKubernetesDoes(String selector, boolean matches) {
        assertThat(new Selector(selector).matches(Map.of("team", "a", "example.com/tier", "")))
                .isEqualTo(matches);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a=b=c", "a in b", "a in (b", "=b", "a,,b", "a,", "a b", "a>1"})
    void refusesWhatItCannotRead(String selector) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Selector(selector))
                .withMessageContaining(selector);
    }
}
