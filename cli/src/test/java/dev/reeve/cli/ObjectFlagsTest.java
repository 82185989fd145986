package dev.reeve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import dev.reeve.engine.Scope;
import java.io.ByteArrayInputStream;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ObjectFlagsTest {
    private static final String MANIFESTS = """
            {apiVersion: v1, kind: A, metadata: {name: a, namespace: shop, labels: {tier: web}}}
            ---
            {apiVersion: v1, kind: A, metadata: {name: b}}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -f -                   | ab
            -f - -n shop           | ab
            -f - -l tier=web       | a
            -f - -l !tier -n other | b
            -A                     | ''
            """)
    void flagsChooseManifests(String line, String names) {
        assertThat(names(line)).isEqualTo(names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -f - -n other          | document 1, line 1: its namespace is shop, but -n says other
            -f - -l tier=db        | No manifest has the labels tier=db
            -f - -A                | pass one of them
            -f https://127.0.0.1/a | no URL
            -l a=(                 | cannot be read
            -n a/../b              | a namespace has up to 63
            """)
    void mistakesAreNamed(String line, String words) {
        assertThatRuntimeException().isThrownBy(() -> names(line)).withMessageContaining(words);
    }

    @Test
    void theNamespaceIsTheFlagsOrTheContexts() {
        assertThat(flags("-n shop").scope("own")).isEqualTo(new Scope(Set.of("shop"), ""));
        assertThat(flags("-l a").scope("own")).isEqualTo(new Scope(Set.of("own"), "a"));
        assertThat(flags("-l a").namespace(null)).isEqualTo("default");
        assertThat(flags("-A -n shop").scope("own")).isEqualTo(Scope.EVERYTHING);
    }

    private static String names(String line) {
        return flags(line).read(new ByteArrayInputStream(MANIFESTS.getBytes(UTF_8))).stream()
                .map(manifest -> manifest.content().at("/metadata/name").asString())
                .collect(Collectors.joining());
    }

    private static ObjectFlags flags(String line) {
        return CommandLine.populateCommand(new ObjectFlags(), line.split(" ", -1));
    }
}
