package dev.reeve.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramsTest {
    @TempDir
    Path dir;

    @Test
    void eachPlaceOutranksTheOnesBefore() throws IOException {
        Map<String, String> environment = new HashMap<>(Map.of("HOME", dir + "/home", "PATH", dir + "/bin"));
        assertFound("bin/etcd", environment);
        assertFound("home/.cache/reeve/programs/bin/etcd", environment);
        environment.put("XDG_CACHE_HOME", dir + "/xdg");
        assertFound("xdg/reeve/programs/bin/etcd", environment);
        environment.put("REEVE_CACHE", dir + "/my cache");
        assertFound("my cache/programs/bin/etcd", environment);
    }

    @Test
    void aMissingProgramPointsToSetup() {
        assertThatExceptionOfType(SandboxException.class)
                .isThrownBy(() -> Programs.find("etcd", Map.of("HOME", dir.toString())))
                .withMessageContainingAll("etcd", "`make setup`");
    }

    private void assertFound(String name, Map<String, String> environment) throws IOException {
        Path file = dir.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
        assertThat(Programs.find("etcd", environment)).isEqualTo(file);
    }
}
