package dev.reeve.engine.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class HeldStatusTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"a":1}             | {"a":1.0}          | {"b":null}    | {}
            {"a":{"b":1,"c":2}} | {"a":{"b":1}}      | {"a":{"c":3}} | {"a":{"c":3}}
            {"a":{"b":1}}       | {"a":null}         | {"a":{"c":2}} | {"a":{"b":null,"c":2}}
            {"a":1}             | {"a":2}            | {"a":1}       | {}
            {"a":[1,2]}         | {"a":[1]}          | {}            | {"a":[1]}
            {"a":1}             | {"a":{"b":null,"c":1}} | {}        | {"a":{"c":1}}
            {"a":"1"}           | {"a":1}            | {}            | {"a":1}
            """)
    void sendsOnlyWhatThePatchesTogetherChange(String stored, String first, String second, String sent) {
        var held = new HeldStatus();
        held.add(json(first));
        held.add(json(second));

        assertThat(held.patchFor(json(stored))).isEqualTo(json(sent));
    }

    private static ObjectNode json(String text) {
        return (ObjectNode) Json.parse(text.getBytes(UTF_8));
    }
}
