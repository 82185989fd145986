package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ClusterFlagsTest {
    private static final String KUBECONFIG = """
            apiVersion: v1
            kind: Config
            clusters:
              - {name: live, cluster: {server: "https://127.0.0.1:1"}}
              - {name: test, cluster: {server: "https://127.0.0.1:2"}}
            users:
              - {name: me, user: {token: hunter2}}
            contexts:
              - {name: live, context: {cluster: live, user: me}}
              - {name: test, context: {cluster: test, user: me}}
              - {name: dangling, context: {cluster: gone, user: me}}
            """;

    @TempDir
    Path dir;

    @ParameterizedTest
    @CsvSource({"'', https://127.0.0.1:1", "test, https://127.0.0.1:2"})
    void theContextChoosesTheServer(String context, String server) throws IOException {
        assertThat(config(KUBECONFIG + "current-context: live", context).getMasterUrl())
                .startsWith(server);
    }

    @ParameterizedTest
    @CsvSource({
        "current-context: live, tset,     has no context 'tset'",
        "current-context: live, dangling, names a cluster that the kubeconfig lacks",
        "'',                    '',       has no current context",
        "'current-context: [hunter2', '', cannot be read"
    })
    void nothingFallsBackOnAnotherCluster(String lastLine, String context, String words) {
        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> config(KUBECONFIG + lastLine, context))
                .withMessageContaining(words)
                .withMessageNotContaining("hunter2");
    }

    @Test
    void aMissingFileIsNamed() {
        ClusterFlags flags = CommandLine.populateCommand(new ClusterFlags(), "--kubeconfig=" + dir.resolve("none"));

        assertThatExceptionOfType(Failure.class)
                .isThrownBy(() -> flags.config(Map.of()))
                .withMessageContaining("no file " + dir.resolve("none"));
    }

    private Config config(String text, String context) throws IOException {
        Path file = Files.writeString(dir.resolve("kubeconfig"), text);
        return CommandLine.populateCommand(new ClusterFlags(), "--kubeconfig=" + file, "--context=" + context)
                .config(Map.of());
    }
}
