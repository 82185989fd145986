package dev.reeve.doctor.internal.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReportsTest {
    @Test
    void jsonSpellsOutWhatATerminalWouldObey() {
        var leftOut = List.of(new Backup.Omission("a\u009bb", "why"));
        var backup = new Backup(Instant.EPOCH, "server", "-A", List.of(), List.of(), leftOut, List.of());
        Path folder = Path.of("saved");

        assertThat(new BackupReport(backup, folder).json()).contains("\"a\\u009bb\"");
        assertThat(new RestoreReport(backup, folder, List.of(), true).json()).contains("\"a\\u009bb\"");
    }
}
