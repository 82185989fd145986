package dev.reeve.internal.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.json.JsonMapper;

class PrintableTest {
    private static final JsonMapper JSON = JsonMapper.shared();

    static Stream<Arguments> documents() {
        return Stream.of(
                argumentSet("letters of any script stay", "\"Größe 日本 🙂\"", "\"Größe 日本 🙂\"\n"),
                argumentSet("so does an escape", "\"a\\tb\\u001b\"", "\"a\\tb\\u001b\"\n"),
                argumentSet("tabs become spaces", "{\n\t\"a\":\t1\n}\n", "{\n  \"a\":  1\n}\n"),
                argumentSet("Windows' line ends become plain", "[\r\n1\r\n]\r\n\r\n", "[\n1\n]\n"),
                argumentSet("a terminal's command is spelled out", holding(0x9b), "\"\\u009b\"\n"),
                argumentSet("so is a change of direction", holding(0x202e), "\"\\u202e\"\n"),
                argumentSet("and a hidden tag, in two halves", holding(0xe0041), "\"\\udb40\\udc41\"\n"));
    }

    @ParameterizedTest
    @MethodSource("documents")
    void aDocumentStaysTheSameJson(String document, String printed) {
        assertThat(Printable.json(document)).isEqualTo(printed);
        assertThat(JSON.readTree(printed)).isEqualTo(JSON.readTree(document));
    }

    @Test
    void aTreeKeepsTheTabsInItsText() {
        var tree = JSON.createArrayNode().add("a\tb" + Character.toString(0x202e));

        assertThat(Printable.json(tree)).isEqualTo("[ \"a\\tb\\u202e\" ]\n");
    }

    @Test
    void onlyALineHasItsBreaksSpelledOut() {
        assertThat(Printable.line("a\nb\033")).isEqualTo("a\\u000ab\\u001b");
        assertThat(Printable.lines("a\nb\033")).isEqualTo("a\nb\\u001b");
    }

    private static String holding(int character) {
        return '"' + Character.toString(character) + '"';
    }
}
