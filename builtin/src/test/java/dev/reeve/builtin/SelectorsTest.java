package dev.reeve.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.internal.common.Selectors;
import dev.reeve.builtin.lab.Yaml;
import io.fabric8.kubernetes.api.model.LabelSelector;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | {}
            true  | {matchLabels: {app: web}}
            false | {matchLabels: {app: web, tier: front}}
            true  | {matchExpressions: [{key: app, operator: In, values: [db, web]}]}
            false | {matchExpressions: [{key: app, operator: NotIn, values: [web]}]}
            true  | {matchExpressions: [{key: tier, operator: NotIn, values: [web]}]}
            false | {matchExpressions: [{key: tier, operator: Exists}]}
            true  | {matchExpressions: [{key: tier, operator: DoesNotExist}]}
            """)
    void matches(boolean expected, String selector) {
        assertThat(Selectors.matches(Yaml.model(selector, LabelSelector.class), Map.of("app", "web")))
                .isEqualTo(expected);
    }
}
