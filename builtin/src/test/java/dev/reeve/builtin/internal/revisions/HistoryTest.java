package dev.reeve.builtin.internal.revisions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Action;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.apps.ControllerRevision;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    private static final Kind<StatefulSet> KIND = Kind.of(StatefulSet.class);
    private static final String TEMPLATE = "{metadata: {labels: {app: db}%s}, spec: {containers: [{image: %s}]}%s}";

    /** A revision is its name ({@code *} for the draft's), its controller, and what it holds. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the first template is recorded            |                        | record the template as revision 1
            an edit is recorded after the others      | a db old, b db old     | record the template as revision 3
            the name that a revision has is no matter | a db old, b db same    |
            nor is an older Kubernetes' spelling      | a db legacy            |
            an undone template is renumbered          | a db same, b db old    | bring revision 1 back as revision 3
            an orphan is adopted before all else      | a - same               | adopt ControllerRevision a
            another set's revision does not count     | a other same           | record the template as revision 1
            unless it has the very name               | * other same           |
            a taken name is passed over               | * other old            | pass over the name *, which another template has
            what holds no template is just old        | a db junk, b db broken | record the template as revision 3
            """)
    void steps(String sentence, String revisions, String expected) {
        var scene = new Scene();
        StatefulSet set = scene.add(Yaml.model(
                "{metadata: {namespace: n, name: db}, spec: {selector: {matchLabels: {app: db}}, template: "
                        + TEMPLATE.formatted("", "new", "") + "}}",
                StatefulSet.class));
        Draft draft = Draft.of(KIND, set, set.getSpec().getTemplate(), null, "hash");
        int number = 0;
        for (String revision : revisions == null ? new String[0] : revisions.split(", ", -1)) {
            String[] words = revision.replace("*", draft.key().name()).split(" ", -1);
            String template = switch (words[2]) {
                case "same" -> TEMPLATE.formatted("", "new", ", $patch: replace");
                case "legacy" -> TEMPLATE.formatted(", creationTimestamp: null", "new", ", $patch: replace");
                case "junk" -> "7";
                case "broken" -> "{spec: {containers: 7}}";
                default -> TEMPLATE.formatted("", "old", ", $patch: replace");
            };
            String owner = words[1].equals("-") ? "" : "{controller: true, uid: " + words[1] + "}";
            scene.add(Yaml.model(
                    "{metadata: {namespace: n, name: %s, labels: {app: db}, ownerReferences: [%s]}, revision: %d, data: {spec: {template: %s}}}"
                            .formatted(words[0], owner, ++number, template),
                    ControllerRevision.class));
        }
        History history = History.observe(scene, KIND, set, set.getSpec().getSelector(), draft)
                .orElseThrow();

        assertThat(history.steps().stream().map(Action::why).collect(Collectors.joining("; ")))
                .isEqualTo(
                        expected == null
                                ? ""
                                : expected.replace("*", draft.key().name()));
        if (expected == null) {
            assertThat(history.matching()).hasSize(1);
        }
    }
}
