package dev.reeve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of {@code bin/reeve}, through a link, on a "JDK" that prints its arguments. */
class LauncherTest {
    @TempDir
    Path folder;

    private Path clone;

    @BeforeEach
    void copyTheLauncher() throws IOException {
        clone = folder.toRealPath().resolve("my clone");
        for (String name : List.of("bin/reeve", "scripts/common.sh")) {
            Files.createDirectories(clone.resolve(name).getParent());
            Files.copy(Path.of("..", name), clone.resolve(name), COPY_ATTRIBUTES);
        }
        Files.createSymbolicLink(folder.resolve("link"), Path.of("my clone/bin/reeve"));
        write("jdk/release", "JAVA_VERSION=\"25.0.1\"", 0);
        write("jdk/bin/javac", "", 0);
        write("jdk/bin/java", "#!/bin/sh\nprintf '%s\\n' \"$@\"", 0);
    }

    @Test
    void beforeABuildItSaysSo() throws IOException {
        assertThat(launch()).singleElement().asString().contains("`make build`");
    }

    @Test
    void argumentsArriveWhole() throws IOException {
        Path jar = write("cli/target/reeve.jar", "", 0);

        assertThat(launch()).endsWith("-jar", jar.toString(), "run", "a b", "*");
    }

    @Test
    void theCacheIsUsedOnlyWhileNoJarIsNewer() throws IOException {
        write("cli/target/reeve.jar", "", 10);
        write("cli/target/lib/engine.jar", "", 10);
        assertThat(launch()).noneMatch(option -> option.contains("AOTCache"));

        Path cache = write("cli/target/reeve.aot", "", 20);
        assertThat(launch()).contains("-XX:AOTCache=" + cache);

        write("cli/target/lib/engine.jar", "", 30);
        assertThat(launch()).noneMatch(option -> option.contains("AOTCache"));
    }

    private List<String> launch() throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(folder.resolve("link").toString(), "run", "a b", "*").redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", clone.resolve("jdk").toString());
        return builder.start().inputReader(UTF_8).readAllLines();
    }

    private Path write(String name, String text, long second) throws IOException {
        Path file = clone.resolve(name);
        Files.createDirectories(file.getParent());
        assertThat(Files.writeString(file, text).toFile().setExecutable(true)).isTrue();
        return Files.setLastModifiedTime(file, FileTime.fromMillis(second * 1000));
    }
}
