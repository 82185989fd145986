package dev.reeve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import dev.reeve.aws.AwsControllers;
import dev.reeve.aws.AwsControllers.Name;
import dev.reeve.engine.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class RunFlagsTest {
    @Test
    void byDefaultEverythingRunsEverywhere() {
        assertThat(check().controllers()).isEqualTo(AwsControllers.names());
        assertThat(check().scope()).isEqualTo(Scope.EVERYTHING);
    }

    @Test
    void aCommandLineInTheStyleOfAcksChartIsAccepted() {
        RunCommand.Request request = check(
                "--aws-region",
                "us-west-2",
                "--aws-endpoint-url",
                "",
                "--aws-identity-endpoint-url",
                "",
                "--log-level",
                "info",
                "--enable-development-logging",
                "--resource-tags",
                "team=a",
                "--watch-namespace",
                "",
                "--watch-selectors",
                "",
                "--reconcile-resources",
                "Queue",
                "--deletion-policy",
                "delete",
                "--enable-leader-election",
                "--leader-election-namespace",
                "ack-system",
                "--reconcile-default-resync-seconds",
                "36000",
                "--reconcile-default-max-concurrent-syncs",
                "1",
                "--feature-gates",
                "ReadOnlyResources=true,ResourceAdoption=true",
                "--enable-carm=true",
                "--enable-webhook-server=false",
                "--webhook-server-addr",
                "0.0.0.0:9433",
                "--metrics-addr",
                ":8080");

        assertThat(request.controllers()).containsExactly(new Name("sqs", "Queue"));
        assertThat(request.scope()).isEqualTo(Scope.EVERYTHING);
    }

    @Test
    void theScopeHasTheNamespacesAndTheSelector() {
        assertThat(check("--watch-namespace=a, b", "--watch-selectors=tier in (x,y),!old")
                        .scope())
                .isEqualTo(new Scope(Set.of("a", "b"), "tier in (x,y),!old"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --watch-namespace=a,a   | lists 'a' twice
            --watch-namespace=a,,b  | empty item
            --watch-namespace=../x  | names '../x'
            --log-level=trace       | --log-level
            --metrics-addr=8080     | not an address
            --dry-run=maybe         | 'maybe'
            --dry-rn                | --dry-rn
            """)
    void mistakesAreNamed(String flag, String words) {
        assertThatRuntimeException().isThrownBy(() -> check(flag)).withMessageContaining(words);
    }

    @Test
    void everyFlagIsDocumented() throws IOException {
        String page = Files.readString(Path.of("../docs/flags.md"));

        assertThat(new CommandLine(new RunCommand()).getCommandSpec().options())
                .allSatisfy(option -> assertThat(page).contains("`" + option.longestName() + "`"));
    }

    private static RunCommand.Request check(String... flags) {
        RunCommand run = new RunCommand();
        Main.withGoHabits(new CommandLine(run)).parseArgs(flags);
        return run.check(Map.of("AWS_REGION", "eu-west-1"));
    }
}
