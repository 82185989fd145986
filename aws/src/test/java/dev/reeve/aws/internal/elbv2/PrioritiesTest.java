package dev.reeve.aws.internal.elbv2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.lab.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules a, b and c have the priorities 1, 2 and 3, and a must move. */
class PrioritiesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            to a free place | 9 | {} | a=9
            a swap | 2 | {b: {priority: 1}} | a=2 b=1
            a rotation | 2 | {b: {priority: 3}, c: {priority: 1}} | a=2 b=3 c=1
            a shift | 2 | {b: {priority: 3}, c: {priority: 4}} | a=2 b=3 c=4
            a rule that is not in the way stays | 2 | {b: {priority: 1}, c: {priority: 9}} | a=2 b=1
            """)
    void moves(String name, int wanted, String peers, String moves) {
        assertThat(Paths.all(move(wanted, peers).input(), "rulePriorities[]"))
                .map(pair -> Paths.text(pair, "ruleARN") + "=" + Paths.text(pair, "priority"))
                .containsExactly(moves.split(" "));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a rule without an object | 3 | {} | spec.priority 3 is held by c;
            a rule that stays | 2 | {b: {priority: 2}} | spec.priority 2 is held by Rule shop/b (b);
            further down the line | 2 | {b: {priority: 3}} | whose move waits for priority 3, held by c;
            two want one place | 2 | {b: {priority: 3}, c: {priority: 2}} | whose move waits for priority 3, held by c;
            """)
    void waits(String name, int wanted, String peers, String message) {
        assertThatThrownBy(() -> move(wanted, peers))
                .isInstanceOf(Setback.class)
                .hasMessageContaining(message);
    }

    private static Call move(int wanted, String peers) {
        return Priorities.move(
                "a", wanted, World.yaml("{holders: {1: a, 2: b, 3: c}, managers: {b: shop/b}, peers: " + peers + "}"));
    }
}
