package dev.reeve.builtin.internal.daemonset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.internal.revisions.History;
import dev.reeve.builtin.internal.revisions.Scene;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Action;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.Node;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The Nodes a, b and c are wanted, k has a NoSchedule taint and x a NoExecute one. The revisions are {@code old} and
 * {@code new}. A Pod's name starts with its Node's; without other words, it is new and has long been ready.
 */
class DaemonSetPlannerTest {
    private final Scene scene = new Scene();
    private final DaemonSetController controller = new DaemonSetController();
    private DaemonSet set;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a settled set needs nothing                | 1   | 0   | a, b, c, k                               |
            each wanted Node gets a Pod                | 1   | 0   | b pending                                | +a, +c
            a NoExecute taint removes one              | 1   | 0   | a, b, c, x                               | -x
            of two the bound and older one stays       | 1   | 0   | a pending, a2, a3, b, c                  | -a3, -a
            a successor waits until its Pod has gone   | 1   | 0   | a deleting, b, c                         |
            but not for one that has ended             | 1   | 0   | a failed deleting, b, c                  | +a
            a failed Pod is deleted                    | 1   | 0   | a failed, b, c                           | -a, FailedDaemonPod
            so is one that succeeded                   | 1   | 0   | a succeeded, b, c                        | -a, SucceededDaemonPod
            of a lost Node's Pods the unbound one goes | 1   | 0   | a, b, c, g, g2 pending                   | -g2
            a rollout keeps to its budget              | 2   | 0   | a old, b old, c old                      | -a, -b
            a percentage is rounded up                 | 34% | 0   | a old, b old, c old                      | -a, -b
            it starts only once all Nodes have a Pod   | 2   | 0   | a old, b old                             | +c
            a Pod that is leaving uses the budget      | 1   | 0   | a old deleting, b old, c old             |
            so does a new one until it is available    | 1   | 0   | a fresh, b old, c old                    | wait 7
            broken old Pods go whatever the budget     | 1   | 0   | a old, b old unready, c old unready      | -b, -c
            the template's generation also tells       | 1   | 0   | a old same-generation, b, c              |
            a surge keeps to its budget                | 0   | 2   | a old, b old, c old                      | +a, +b
            a pair uses it                             | 0   | 1   | a old, a2 fresh, b old, c old            | wait 7
            the old one goes when the new is available | 0   | 1   | a old, a2, b old, c old                  | -a
            or when it breaks                          | 0   | 1   | a old unready, a2 unready, b old, c old  | -a
            the next Node starts while it is leaving   | 0   | 1   | a old deleting, a2, b old, c old         | +b
            a broken old Pod gets a successor at once  | 0   | 1   | a old, a2 unready, b old, c old unready  | +c
            a surge does not wait for a Pod to leave   | 0   | 1   | a deleting, b, c                         | +a
            a second new Pod is removed                | 0   | 1   | a, a2, b, c                              | -a2
            an old Pod that can have no successor goes | 0   | 1   | a, b, c, k old                           | -k
            but not while others are unavailable       | 0   | 1   | a, b, c unready, k old                   |
            OnDelete replaces nothing                  |     |     | a old, b old unready, c old              |
            """)
    void pods(String sentence, String unavailable, String surge, String pods, String expected) {
        given(
                unavailable == null
                        ? "{type: OnDelete}"
                        : "{type: RollingUpdate, rollingUpdate: {maxUnavailable: %s, maxSurge: %s}}"
                                .formatted(unavailable, surge),
                pods);
        assertPlan(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | a, b, c     | -old
            0 | a old, b, c |
            1 | a, b, c     |
            """)
    void historyPastTheLimitGoesUnlessAPodHasIt(int limit, String pods, String expected) {
        given("{type: OnDelete}", pods);
        set.getSpec().setRevisionHistoryLimit(limit);
        assertPlan(expected);
    }

    @Test
    void theStatusCountsEachNodeByItsOldestPod() {
        given("{type: OnDelete}", "a old, a2, b fresh, k, g");
        assertThat(Yaml.json(scene.plan(controller, set).status().orElseThrow().toString()))
                .isEqualTo(Yaml.json("""
                {observedGeneration: 2, desiredNumberScheduled: 3, currentNumberScheduled: 2, updatedNumberScheduled: 1,
                 numberReady: 2, numberAvailable: 1, numberUnavailable: 2, numberMisscheduled: 1}
                """));
    }

    @Test
    void aSetThatIsBeingDeletedIsLeftAlone() {
        given("{type: OnDelete}", "a failed");
        set.getMetadata().setDeletionTimestamp(Scene.NOW.toString());
        assertThat(scene.plan(controller, set)).isEqualTo(Plan.done());
    }

    @Test
    void aSecondFailureWaitsUnlessTheSetIsEdited() {
        given("{type: OnDelete}", "b, c");
        Pod pod = scene.add(pod(List.of("a", "failed")));
        assertPlan("-a, FailedDaemonPod");
        pod.getMetadata().setUid("second");
        assertPlan("wait 1");
        assertPlan("wait 1");
        set.getMetadata().setGeneration(3L);
        assertPlan("-a, FailedDaemonPod");
    }

    @Test
    void gapsDoubleUpToALimitAndAreForgotten() {
        given("{type: OnDelete}", "b");
        Failures failures = Failures.NONE;
        Instant now = Scene.NOW;
        List<Long> gaps = new ArrayList<>();
        for (int i = 0; i < 14; i++) {
            failures = failures.seeing(set, List.of(scene.add(pod(List.of("a" + i, "failed")))), now);
            Duration gap = failures.remaining("a", now);
            gaps.add(gap.toSeconds());
            now = now.plus(gap).plusSeconds(i == 12 ? 1801 : 0);
        }
        assertThat(gaps).containsExactly(0L, 1L, 2L, 4L, 8L, 16L, 32L, 64L, 128L, 256L, 512L, 900L, 900L, 0L);
    }

    /** The Node is named a, and has the labels {@code zone: east} and {@code cores: "8"}. */
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nodeSelector: {zone: east}                                         | | WANTED
            nodeSelector: {zone: west}                                         | | UNWANTED
            nodeName: b                                                        | | UNWANTED
            TERMS {}                                                           | | UNWANTED
            TERMS {}, {matchExpressions: [{key: zone, operator: Exists}]}      | | WANTED
            TERMS {matchExpressions: [{key: zone, operator: DoesNotExist}]}    | | UNWANTED
            TERMS {matchExpressions: [{key: gpu, operator: NotIn, values: [x]}]} | | WANTED
            TERMS {matchExpressions: [{key: cores, operator: Lt, values: ['10']}]} | | WANTED
            TERMS {matchExpressions: [{key: cores, operator: Gt, values: ['8']}]} | | UNWANTED
            TERMS {matchExpressions: [{key: zone, operator: Gt, values: ['8']}]} | | UNWANTED
            TERMS {matchFields: [{key: metadata.name, operator: In, values: [a]}]} | | WANTED
            hostNetwork: false                          | key: k, effect: PreferNoSchedule                          | WANTED
            hostNetwork: false                          | key: node.kubernetes.io/unreachable, effect: NoExecute    | WANTED
            hostNetwork: false                          | key: node.kubernetes.io/not-ready, effect: NoSchedule     | KEPT
            hostNetwork: false                          | key: node.kubernetes.io/network-unavailable, effect: NoSchedule | KEPT
            hostNetwork: true                           | key: node.kubernetes.io/network-unavailable, effect: NoSchedule | WANTED
            tolerations: [{operator: Exists}]           | key: k, value: v, effect: NoExecute                       | WANTED
            tolerations: [{key: k, value: v}]           | key: k, value: v, effect: NoExecute                       | WANTED
            tolerations: [{key: k}]                     | key: k, value: v, effect: NoExecute                       | UNWANTED
            tolerations: [{key: k, effect: NoSchedule}] | key: k, effect: NoExecute                                 | UNWANTED
            """)
    void fit(String fields, String taint, Fit expected) {
        PodSpec spec = Yaml.model(
                fields.replaceFirst(
                        "TERMS (.*)",
                        "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [$1]}}}"),
                PodSpec.class);
        assertThat(Fit.of(spec, DaemonPods.tolerations(spec), node("a", taint))).isEqualTo(expected);
    }

    @Test
    void aDefaultTolerationLiftsTheTemplatesTimeLimit() {
        PodSpec spec = Yaml.model(
                "tolerations: [{key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]",
                PodSpec.class);
        assertThat(DaemonPods.tolerations(spec)).hasSize(6).allMatch(each -> each.getTolerationSeconds() == null);
    }

    private void given(String strategy, String pods) {
        set = scene.add(Yaml.model("""
                metadata: {namespace: n, name: logs, generation: 2, annotations: {deprecated.daemonset.template.generation: '2'}}
                spec: {revisionHistoryLimit: 10, minReadySeconds: 10, selector: {matchLabels: {app: logs}}, updateStrategy: %s,
                  template: {metadata: {labels: {app: logs}}, spec: {containers: [{name: main}]}}}
                status: {}
                """.formatted(strategy), DaemonSet.class));
        int number = 0;
        for (String name : List.of("old", "new")) {
            set.getSpec().getTemplate().getSpec().getContainers().getFirst().setImage(name);
            var revision = DaemonSetController.draft(set).numbered(++number);
            revision.getMetadata().setName(name);
            revision.getMetadata().getLabels().put(History.POD_LABEL, name);
            scene.add(revision);
        }
        List.of("a", "b", "c").forEach(name -> scene.add(node(name, null)));
        scene.add(node("k", "key: k, effect: NoSchedule"));
        scene.add(node("x", "key: k, effect: NoExecute"));
        Stream.of(pods.split(", ")).forEach(pod -> scene.add(pod(List.of(pod.split(" ")))));
    }

    private static Node node(String name, String taint) {
        return Yaml.model(
                "{metadata: {name: %s, labels: {zone: east, cores: '8'}}, spec: {taints: [%s]}}"
                        .formatted(name, taint == null ? "" : "{" + taint + "}"),
                Node.class);
    }

    private Pod pod(List<String> words) {
        String node = words.getFirst().substring(0, 1);
        Pod pod = DaemonPods.pod(set, node, words.contains("old") ? "old" : "new");
        pod.getMetadata().setName(words.getFirst());
        pod.getSpec().setNodeName(words.contains("pending") ? null : node);
        pod.setStatus(Scene.status(words));
        if (words.contains("old") && !words.contains("same-generation")) {
            pod.getMetadata().getLabels().put("pod-template-generation", "1");
        }
        if (words.contains("deleting")) {
            pod.getMetadata().setDeletionTimestamp(Scene.NOW.toString());
        }
        return pod;
    }

    private void assertPlan(String expected) {
        Plan plan = scene.plan(controller, set);
        Stream<String> actions = plan.actions().stream().map(action -> switch (action) {
            case Action.Create(var _, Pod pod, var _) -> "+" + DaemonPods.nodeOf(pod);
            case Action.Delete delete -> "-" + delete.target().key().name();
            default -> action.why();
        });
        assertThat(Stream.concat(actions, Scene.sequel(plan).stream()).collect(Collectors.joining(", ")))
                .isEqualTo(Objects.requireNonNullElse(expected, ""));
    }
}
