package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.AwsSettings.Gate;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class AwsFlagsTest {
    private static final Map<String, String> REGION = Map.of("AWS_REGION", "eu-west-1");

    static Stream<Arguments> accepted() {
        return Stream.of(
                row("", AwsSettings::region, "eu-west-1"),
                row("--aws-region us-east-1", AwsSettings::region, "us-east-1"),
                row("--aws-region=", AwsSettings::region, "eu-west-1"),
                row("--aws-region=a --aws-region=b", AwsSettings::region, "b"),
                row("--aws-endpoint-url=", AwsSettings::endpoint, Optional.empty()),
                row("--aws-endpoint-url=https://127.0.0.1:1", AwsSettings::endpoint, url("https://127.0.0.1:1")),
                row(
                        "--aws-identity-endpoint-url=http://127.0.0.1:1 --allow-unsafe-aws-endpoint-urls",
                        AwsSettings::identityEndpoint,
                        url("http://127.0.0.1:1")),
                row("--aws-endpoint-use-path-style", AwsSettings::pathStyle, true),
                row("", AwsSettings::namespaceEndpoints, false),
                row("--allow-namespace-endpoints", AwsSettings::namespaceEndpoints, true),
                row("", AwsSettings::httpTimeout, Duration.ofSeconds(60)),
                row("--http-client-timeout=1m30s", AwsSettings::httpTimeout, Duration.ofSeconds(90)),
                row("--http-client-timeout=0", AwsSettings::httpTimeout, Duration.ZERO),
                row("", s -> s.tags().get("services.k8s.aws/namespace"), "%K8S_NAMESPACE%"),
                row("--resource-tags=", AwsSettings::tags, Map.of()),
                row(
                        "--resource-tags=a=1,b=%MANAGED_BY% --resource-tags=c=",
                        AwsSettings::tags, Map.of("a", "1", "b", "%MANAGED_BY%", "c", "")),
                row("", AwsSettings::retain, false),
                row("--deletion-policy=retain", AwsSettings::retain, true),
                row("--reconcile-default-resync-seconds=0", s -> s.resync("Queue"), Duration.ofMinutes(10)),
                row("--reconcile-default-resync-seconds=5", s -> s.resync("Queue"), Duration.ofSeconds(5)),
                row(
                        "--reconcile-resource-resync-seconds queue=7 --reconcile-resource-resync-seconds Bucket=8",
                        s -> List.of(s.resync("Queue"), s.resync("Bucket")),
                        List.of(Duration.ofSeconds(7), Duration.ofSeconds(8))),
                row("", s -> s.workers("Queue"), 32),
                row(
                        "--reconcile-default-max-concurrent-syncs=2 --reconcile-resource-max-concurrent-syncs=Queue=3",
                        s -> List.of(s.workers("Bucket"), s.workers("Queue")),
                        List.of(2, 3)),
                row("", AwsSettings::carm, true),
                row("--enable-carm", AwsSettings::carm, true),
                row("--enable-carm=true", AwsSettings::carm, true),
                row("--enable-carm=false", AwsSettings::carm, false),
                row("--enable-carm=0", AwsSettings::carm, false),
                row("--enable-carm=false --enable-carm", AwsSettings::carm, true),
                row("", AwsSettings::crossNamespace, false),
                row("--enable-cross-namespace=T", AwsSettings::crossNamespace, true),
                row("--enable-cross-namespace --aws-region=a", AwsSettings::crossNamespace, true),
                row("--enable-field-export-reconciler=False", AwsSettings::fieldExport, false),
                row("--feature-gates=", s -> s.has(Gate.RESOURCE_ADOPTION), true),
                row(
                        "--feature-gates=ResourceAdoption=false,TeamLevelCARM=true",
                        s -> List.of(s.has(Gate.RESOURCE_ADOPTION), s.has(Gate.TEAM_LEVEL_CARM)),
                        List.of(false, true)),
                row(
                        "--feature-gates=IAMRoleSelector=true --enable-carm=false",
                        s -> s.has(Gate.IAM_ROLE_SELECTOR),
                        true));
    }

    @ParameterizedTest(name = "[{0}] gives {2}")
    @MethodSource("accepted")
    void flagsReachTheSettings(String flags, Function<AwsSettings, Object> setting, Object expected) {
        assertThat(setting.apply(settings(flags, REGION))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --aws-region=us_west/2                               | is not an AWS region
            --aws-endpoint-url=http://127.0.0.1:1                | add --allow-unsafe-aws-endpoint-urls
            --aws-identity-endpoint-url=http://127.0.0.1:1       | --aws-identity-endpoint-url is not https
            --aws-endpoint-url=127.0.0.1:1                       | must be a URL
            --aws-endpoint-url=ftp://127.0.0.1                   | must be a URL
            --http-client-timeout=60                             | is not a duration
            --resource-tags=a                                    | NAME=VALUE, not 'a'
            --resource-tags=a=b=c                                | NAME=VALUE, not 'a=b=c'
            --resource-tags=a=b,                                 | empty item
            --deletion-policy=orphan                             | delete or retain, not 'orphan'
            --reconcile-default-resync-seconds=-1                | cannot be negative
            --reconcile-resource-resync-seconds=Queue=0          | not '0'
            --reconcile-resource-resync-seconds=Qeue=5           | 'Qeue', which is no chosen controller's kind; choose from Bucket, Queue
            --reconcile-default-max-concurrent-syncs=0           | not '0'
            --reconcile-resource-max-concurrent-syncs=Queue=many | not 'many'
            --enable-carm=no                                     | 'no'
            --enable-carm=                                       | ''
            --feature-gates=Nope=true                            | no gate 'Nope'
            --feature-gates=TeamLevelCARM=yes                    | true or false for TeamLevelCARM
            --feature-gates=IAMRoleSelector=true                 | --enable-carm=false
            """)
    void mistakesAreNamed(String flags, String words) {
        assertThatRuntimeException().isThrownBy(() -> settings(flags, REGION)).withMessageContaining(words);
    }

    @Test
    void aRegionIsRequired() {
        assertThatRuntimeException()
                .isThrownBy(() -> settings("", Map.of()))
                .withMessageContainingAll("--aws-region", "AWS_REGION");
    }

    @Test
    void theEnvironmentFillsIn() {
        AwsSettings settings =
                settings("--aws-region=a", Map.of("AWS_ENDPOINT_URL", "http://127.0.0.1:1", "K8S_NAMESPACE", "old"));

        assertThat(settings.endpoint()).isEqualTo(url("http://127.0.0.1:1"));
        assertThat(settings.systemNamespace()).isEqualTo("old");
        assertThat(settings("--aws-region=a", Map.of("ACK_SYSTEM_NAMESPACE", "new", "K8S_NAMESPACE", "old"))
                        .systemNamespace())
                .isEqualTo("new");
    }

    private static AwsSettings settings(String line, Map<String, String> environment) {
        AwsFlags flags = new AwsFlags();
        Main.withGoHabits(new CommandLine(flags)).parseArgs(line.isEmpty() ? new String[0] : line.split(" ", -1));
        return flags.settings(environment, List.of("Queue", "Bucket"));
    }

    private static Arguments row(String flags, Function<AwsSettings, Object> setting, Object expected) {
        return arguments(flags, setting, expected);
    }

    private static Optional<URI> url(String text) {
        return Optional.of(URI.create(text));
    }
}
