package dev.reeve.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.aws.lab.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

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

    @Test
    void thePoliciesAreCurrent() throws IOException {
        var files = new TreeMap<>(Map.of("read-only.json", print(Permissions.toRead())));
        for (Service service : Service.values()) {
            files.put(service.id() + ".json", print(Permissions.toManage(service)));
        }
        assertThat(files.values())
                .as("IAM's limit for a managed policy")
                .allMatch(policy -> policy.replaceAll("\\s", "").length() <= 6144);
        assertCurrent("iam", files);
    }

    @Test
    void theReferencePagesAreCurrent() throws IOException {
        assertCurrent(
                "docs/reference",
                Stream.of(Service.values())
                        .collect(Collectors.toMap(service -> service.id() + ".md", ReferencePage::of)));
    }

    private static String print(JsonNode policy) {
        var lines = new DefaultPrettyPrinter(
                Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER));
        lines.indentArraysWith(new DefaultIndenter());
        return JsonMapper.shared().writer().with(lines).writeValueAsString(policy) + "\n";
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
