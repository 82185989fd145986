package dev.reeve.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.lab.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Keeps the committed files that are derived from the declarations current, so that an upgrade of the SDK cannot change
 * them unseen. {@code make generate} rewrites them.
 */
class GeneratedFilesTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void theCrdsAreCurrent() throws IOException {
        var files = new TreeMap<String, String>();
        for (String crd : Crds.yaml().split("(?m)^(?=---$)", -1)) {
            files.put(Json.text(World.yaml(crd).at("/metadata/name")) + ".yaml", crd);
        }
        assertCurrent("crds", files);
    }

    private static void assertCurrent(String folder, Map<String, String> files) throws IOException {
        Path directory = Files.createDirectories(ROOT.resolve(folder));
        if (Boolean.getBoolean("generate")) {
            for (var file : files.entrySet()) {
                Files.writeString(directory.resolve(file.getKey()), file.getValue());
            }
        }
        try (Stream<Path> committed = Files.list(directory)) {
            assertThat(committed.map(file -> file.getFileName().toString()))
                    .as("the files in %s; run `make generate`", folder)
                    .containsExactlyInAnyOrderElementsOf(files.keySet());
        }
        files.forEach((name, text) -> assertThat(directory.resolve(name))
                .as("%s; run `make generate`", name)
                .hasContent(text));
    }
}
