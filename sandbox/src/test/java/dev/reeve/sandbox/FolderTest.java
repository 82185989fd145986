package dev.reeve.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderTest {
    @TempDir
    Path dir;

    @Test
    void aKeptFolderHasOneHolderAtATime() throws Exception {
        try (Folder first = Folder.kept(dir)) {
            first.write("state", "kept");
            assertThatExceptionOfType(SandboxException.class)
                    .isThrownBy(() -> Folder.kept(dir))
                    .withMessageContaining("Another sandbox is running");
        }

        try (Folder second = Folder.kept(dir)) {
            assertThat(second.path().resolve("state")).hasContent("kept");
        }
    }

    @Test
    void aFolderWithOtherFilesIsLeftAlone() throws Exception {
        Path mine = Files.writeString(dir.resolve("kubeconfig"), "mine");

        assertThatExceptionOfType(SandboxException.class)
                .isThrownBy(() -> ControlPlane.start(dir))
                .withMessageContaining("name a new or empty folder");

        assertThat(dir.toFile().list()).containsExactly("kubeconfig");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void aTemporaryFolderIsDeleted() throws Exception {
        Folder folder = Folder.temporary();
        folder.write("state", "gone");

        folder.close();

        assertThat(folder.path()).doesNotExist();
    }
}
