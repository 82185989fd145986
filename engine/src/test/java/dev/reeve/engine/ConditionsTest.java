package dev.reeve.engine;

import static dev.reeve.engine.Lab.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabric8.kubernetes.api.model.ConditionBuilder;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            none stored     | null                                                                           | 2030-01-01T00:00:05Z
            same status     | [{type: 'Ready', status: 'True', message: 'old', lastTransitionTime: 'then'}]  | then
            another status  | [{type: 'Ready', status: 'False', lastTransitionTime: 'then'}]                 | 2030-01-01T00:00:05Z
            another type    | [{type: 'Gone', status: 'True', lastTransitionTime: 'then'}]                   | 2030-01-01T00:00:05Z
            no time stored  | [{type: 'Ready', status: 'True'}]                                              | 2030-01-01T00:00:05Z
            """)
    void theTimeMovesOnlyWithTheStatus(String row, String stored, String time) {
        var ready = new ConditionBuilder()
                .withType("Ready")
                .withStatus("True")
                .withReason("Fine")
                .withMessage("")
                .build();

        var merged = Conditions.merge(
                json("{c: " + stored + "}").path("c"), List.of(ready), Instant.parse("2030-01-01T00:00:05.900Z"));

        assertThat(merged.values())
                .containsExactly(
                        json("{type: 'Ready', status: 'True', reason: 'Fine', lastTransitionTime: '" + time + "'}"));
    }
}
