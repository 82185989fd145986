package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.aws.AwsControllers.Name;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExportFlagsTest {
    @Test
    void kindsAreKindsOrServicesInAnyCase() {
        assertThat(ExportCommand.kinds(List.of("bucket,SQS")))
                .extracting(Name::kind)
                .containsExactly("Bucket", "Queue");
        assertThatThrownBy(() -> ExportCommand.kinds(List.of("Buckit")))
                .hasMessageContaining("'Buckit'")
                .hasMessageContaining("Bucket");
    }

    @Test
    void aTagIsTakenAsItIsWritten() {
        assertThat(ExportCommand.tags(List.of("a=b,c=d", "empty="))).isEqualTo(Map.of("a", "b,c=d", "empty", ""));
        assertThatThrownBy(() -> ExportCommand.tags(List.of("a"))).hasMessageContaining("KEY=VALUE");
        assertThatThrownBy(() -> ExportCommand.tags(List.of("a=1", "a=2"))).hasMessageContaining("two values");
    }
}
