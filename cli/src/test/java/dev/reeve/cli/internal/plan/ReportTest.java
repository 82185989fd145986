package dev.reeve.cli.internal.plan;

import static dev.reeve.cli.internal.plan.Samples.QUEUE;
import static dev.reeve.cli.internal.plan.Samples.embedded;
import static dev.reeve.cli.internal.plan.Samples.field;
import static dev.reeve.cli.internal.plan.Samples.forecast;
import static dev.reeve.cli.internal.plan.Samples.json;
import static dev.reeve.cli.internal.plan.Samples.report;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.engine.Change;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.engine.Key;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.StringNode;

class ReportTest {
    private static final Report MIXED = new Report(
            List.of(
                    forecast(Step.NONE, "same"),
                    new Forecast(
                            Step.UPDATE,
                            QUEUE,
                            new Key("shop", "orders"),
                            List.of(
                                    new Forecast.Field(new Change("spec.size", json("1"), json("2")), true),
                                    field(
                                            "spec.policy",
                                            MissingNode.getInstance(),
                                            embedded("{Statement: {Sid: 'a', Effect: 'Deny'}}")),
                                    field("spec.tags", json("{old: 'x'}"), json("{team: 'é'}"))),
                            List.of("Set", "Tag", "Set"),
                            "",
                            List.of()),
                    new Forecast(
                            Step.DELETE,
                            QUEUE,
                            new Key("shop", "old"),
                            List.of(),
                            List.of("Delete"),
                            "",
                            List.of("No snapshot.")),
                    new Forecast(
                            Step.REFUSE,
                            QUEUE,
                            new Key("shop", "bad"),
                            List.of(),
                            List.of(),
                            "It is taken.",
                            List.of())),
            List.of("v1 Service", "apps/v1 Deploymnet", "v1 Service"),
            List.of("Assumed much."));

    private static final String HOSTILE =
            "\033[2J\r\u009b\u202e\u007f\n```\n````\n~~~\n@octocat </details><img src=x> [a](b) \u2028\uD800 \uDB40\uDC41 $1\\";

    @Test
    void text() {
        assertThat(MIXED.text(false)).isEqualTo("""
                ~ Queue shop/orders will be updated  # disruptive
                    ~ spec.size      = 1 -> 2  # disruptive
                    + spec.policy
                        + Statement[0]
                            + Sid    = "a"
                            + Effect = "Deny"
                    + spec.tags.team = "é"
                    - spec.tags.old  = "x"
                      Calls: Set (2 times), Tag

                - Queue shop/old will be deleted  # destructive
                      Calls: Delete
                      Note: No snapshot.

                ! Queue shop/bad will be refused
                      It is taken.

                Plan: 0 to create, 1 to update, 1 to delete, 1 refused, 1 unchanged. Disruptive for 1 object.
                """);
        assertThat(MIXED.notes())
                .containsExactly(
                        "Assumed much.", "Skipped 3 documents of other kinds: v1 Service, apps/v1 Deploymnet.");
    }

    @Test
    void colourChangesNoWord() {
        assertThat(MIXED.text(true)).contains("\033[32m+\033[0m", "\033[1;31m  # destructive\033[0m");
        assertThat(MIXED.text(true).replaceAll("\033\\[[\\d;]+m", "")).isEqualTo(MIXED.text(false));
    }

    @Test
    void markdown() {
        assertThat(MIXED.markdown()).isEqualTo("""
                **Plan: 0 to create, 1 to update, 1 to delete, 1 refused, 1 unchanged. Disruptive for 1 object.**

                ```diff
                ! Queue shop/orders will be updated  # disruptive
                !     spec.size      = 1 -> 2  # disruptive
                +     spec.policy
                +         Statement[0]
                +             Sid    = "a"
                +             Effect = "Deny"
                +     spec.tags.team = "é"
                -     spec.tags.old  = "x"
                      Calls: Set (2 times), Tag

                - Queue shop/old will be deleted  # destructive
                      Calls: Delete
                      Note: No snapshot.

                ! Queue shop/bad will be refused
                      It is taken.

                # Assumed much.
                # Skipped 3 documents of other kinds: v1 Service, apps/v1 Deploymnet.
                ```
                """);
    }

    @Test
    void jsonForPrograms() {
        JsonNode plan = json(MIXED.json());

        assertThat(plan.path("changes").findValuesAsString("action")).containsExactly("update", "delete", "refuse");
        assertThat(plan.at("/changes/0")).isEqualTo(json("""
                {action: 'update', apiVersion: 'sqs.services.k8s.aws/v1alpha1', kind: 'Queue', namespace: 'shop', name: 'orders',
                 fields: [
                   {path: 'spec.size', from: 1, to: 2},
                   {path: 'spec.policy', from: null, to: '{"Statement":{"Sid":"a","Effect":"Deny"}}'},
                   {path: 'spec.tags', from: {old: 'x'}, to: {team: 'é'}}],
                 disruptive: ['spec.size'], destructive: false, reason: '', calls: ['Set', 'Tag', 'Set'], notes: []}"""));
        assertThat(plan.at("/changes/1/destructive").asBoolean()).isTrue();
        assertThat(plan.path("summary"))
                .isEqualTo(
                        json(
                                "{unchanged: 1, create: 0, update: 1, adopt: 0, delete: 1, retain: 0, wait: 0, refuse: 1, error: 0}"));
        assertThat(plan.path("skipped").asInt()).isEqualTo(3);
        assertThat(plan.at("/notes/0").asString()).isEqualTo("Assumed much.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''           | 0 | No changes: found nothing that Reeve plans for.
            NONE         | 0 | No changes: checked 1 object.
            CREATE ADOPT | 2 | Plan: 1 to create, 0 to update, 0 to delete, 1 to adopt.
            RETAIN       | 2 | Plan: 0 to create, 0 to update, 0 to delete, 1 to retain.
            WAIT         | 2 | Plan: 0 to create, 0 to update, 0 to delete, 1 waiting.
            REFUSE       | 2 | Plan: 0 to create, 0 to update, 0 to delete, 1 refused.
            ERROR UPDATE | 1 | Plan: 0 to create, 1 to update, 0 to delete, 1 failed.
            """)
    void statusAndCount(String steps, int status, String count) {
        Report report = report(Stream.of(steps.split(" ", -1))
                .filter(step -> !step.isEmpty())
                .map(step -> forecast(Step.valueOf(step), "a"))
                .toList());

        assertThat(report.exitStatus()).isEqualTo(status);
        assertThat(report.text(false)).endsWith(count + "\n");
    }

    @Test
    void usersTextStaysText() {
        JsonNode value = StringNode.valueOf(HOSTILE);
        var everywhere = new Forecast(
                Step.UPDATE,
                QUEUE,
                new Key(HOSTILE, HOSTILE),
                List.of(
                        field("spec.a", value, json("{}").asObject().set(HOSTILE, value)),
                        field("spec.b", json("null"), json("{}").asObject().set(HOSTILE, value))),
                List.of(HOSTILE),
                HOSTILE,
                List.of(HOSTILE));
        var report = new Report(List.of(everywhere), List.of(HOSTILE), List.of(HOSTILE));

        assertThat(List.of(report.text(false), report.markdown(), report.json()))
                .allSatisfy(output -> assertThat(output.replace("\n", "")).doesNotContainPattern("[\\p{C}\\p{Zl}]"));
        assertThat(json(report.json()).at("/changes/0/reason")).isEqualTo(value);
        List<String> markdown = report.markdown().lines().toList();
        assertThat(markdown.subList(0, 3))
                .containsExactly("**Plan: 0 to create, 1 to update, 0 to delete.**", "", "```diff");
        assertThat(markdown.subList(3, markdown.size() - 1)).noneMatch(line -> line.matches(" {0,3}`.*"));
        assertThat(markdown.getLast()).isEqualTo("```");
    }

    @ParameterizedTest
    @CsvSource({"40, 2100", "2500, 1"})
    void aLongPlanIsCutAndKeepsWhatIsGravest(int objects, int length) {
        Forecast large =
                forecast(Step.CREATE, "new", field("spec.a", json("null"), StringNode.valueOf("😀".repeat(length))));
        List<Forecast> forecasts = new ArrayList<>(Collections.nCopies(objects, large));
        forecasts.add(forecast(Step.DELETE, "last"));

        String markdown = new Report(forecasts, List.of(), Collections.nCopies(objects, "n".repeat(500))).markdown();

        assertThat(markdown)
                .hasSizeBetween(55_000, MarkdownFormat.LIMIT)
                .contains(objects + " to create", "```diff\n- Queue shop/last will be deleted")
                .containsPattern(
                        "\n```\n\nCut to fit a comment, which leaves out .*details of \\d+ objects and \\d+ notes");
    }
}
