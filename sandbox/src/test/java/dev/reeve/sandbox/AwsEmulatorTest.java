package dev.reeve.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(AwsEmulatorExtension.class)
class AwsEmulatorTest {
    @Test
    void answers(AwsEmulator aws) throws Exception {
        try (var body = aws.endpoint().resolve("/").toURL().openStream()) {
            assertThat(body).asString(java.nio.charset.StandardCharsets.UTF_8).contains("ListAllMyBucketsResult");
        }
    }
}
