package dev.reeve.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Keeps the manual's example true. */
class MirrorTest extends Lab {
    @Test
    void makesTheTwinAndMakesItAgain() {
        start(new Mirror());
        create(CONFIG_MAP, key("a"), "{metadata: {labels: {mirror: ''}}, data: {v: '1'}}");
        eventually(this::hasTwin);
        delete(CONFIG_MAP, "a-twin");
        eventually(this::hasTwin);
    }

    private void hasTwin() {
        assertThat(send("GET", path(CONFIG_MAP, namespace) + "/a-twin", null).path("data"))
                .isEqualTo(json("{v: '1'}"));
    }

    @Test
    void theManualShowsThisVeryController() throws IOException {
        String source = Files.readString(Path.of("src/test/java/dev/reeve/engine/Mirror.java"));

        assertThat(Files.readString(Path.of("../docs/engine.md"))).contains(source.substring(source.indexOf("/**")));
    }
}
