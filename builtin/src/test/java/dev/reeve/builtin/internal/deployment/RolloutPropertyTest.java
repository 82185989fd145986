package dev.reeve.builtin.internal.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.internal.common.Pods;
import dev.reeve.builtin.internal.common.Trees;
import dev.reeve.builtin.internal.replicaset.ReplicaSetControllers;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Action;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Plan;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays both planners against each other in a random order, with edits in mid-rollout, images that never get ready,
 * and plans that a crash cuts short. The budgets are judged on the Pods, after every write. {@code -Dseeds} plays more.
 */
class RolloutPropertyTest {
    private static final Controller<?> DEPLOYMENTS = DeploymentControllers.all().getFirst();
    private static final Controller<?> SETS = ReplicaSetControllers.all().getFirst();
    private static final List<String> IMAGES = List.of("good-1", "good-2", "good-3", "bad-1", "bad-2");

    private final World world = new World();
    private Random random;
    private boolean isRecreate;
    private int surgePercent;
    private int unavailablePercent;
    private int wanted;
    private boolean isRescaling;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 40));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void aRolloutStaysInsideItsBudgetsAndEnds(int seed) {
        random = new Random(new Random(seed).nextLong());
        isRecreate = random.nextInt(6) == 0;
        surgePercent = pick(List.of(0, 0, 10, 25, 50, 150));
        unavailablePercent = pick(surgePercent == 0 ? List.of(1, 25, 50, 100) : List.of(0, 0, 25, 50));
        wanted = random.nextInt(1, 10);
        world.put(Yaml.model(
                """
                metadata: {name: web, namespace: shop, uid: web, generation: 1}
                spec:
                  {replicas: %s, revisionHistoryLimit: 1, progressDeadlineSeconds: 600, selector: {matchLabels: {app: web}},
                   strategy: {type: %s, rollingUpdate: {maxSurge: %s%%, maxUnavailable: %s%%}},
                   template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: good-1}]}}}
                """.formatted(wanted, isRecreate ? "Recreate" : "RollingUpdate", surgePercent, unavailablePercent),
                Deployment.class));
        settle();

        for (int edit = 0; edit < 4; edit++) {
            setImage(pick(IMAGES));
            for (int steps = random.nextInt(40); steps > 0; steps--) {
                step();
            }
            if (random.nextInt(4) == 0) {
                // The budgets move at once and the Pods cannot, so they are judged again when those have followed.
                isRescaling = true;
                wanted = random.nextInt(10);
                world.patch("web", Yaml.json("spec: {replicas: " + wanted + "}"));
                settle();
                isRescaling = false;
                assertThat(pods().size()).as("Pods after scaling").isBetween(wanted, wanted + surge());
            }
        }
        setImage("good-2");
        settle();

        assertThat(pods())
                .hasSize(wanted)
                .allMatch(pod -> Pods.isReady(pod) && image(pod).equals("good-2"));
        assertThat(world.list(Cohort.KIND)).hasSizeBetween(1, 2);
        DeploymentClusterTest.assertComplete(deployment());
        assertThat(deployment().getStatus().getConditions())
                .extracting("reason")
                .containsExactlyInAnyOrder("MinimumReplicasAvailable", "NewReplicaSetAvailable");
    }

    private void step() {
        switch (random.nextInt(4)) {
            case 0 -> pass(DEPLOYMENTS, deployment(), random.nextInt(4) == 0);
            case 1 -> starting().stream().filter(_ -> random.nextBoolean()).forEach(this::makeReady);
            default -> pass(SETS, pick(world.list(Cohort.KIND)), random.nextInt(4) == 0);
        }
    }

    private void settle() {
        for (int round = 0; round < 100; round++) {
            boolean hasActed = pass(DEPLOYMENTS, deployment(), false);
            for (var set : world.list(Cohort.KIND)) {
                hasActed |= pass(SETS, set, false);
            }
            if (!hasActed && starting().isEmpty()) {
                return;
            }
            starting().forEach(this::makeReady);
        }
        throw new AssertionError("The planners never come to rest");
    }

    /** Says whether it wrote anything. */
    private boolean pass(Controller<?> controller, HasMetadata object, boolean crashes) {
        Plan plan = world.plan(controller, object);
        int count = plan.actions().size();
        plan.actions().stream()
                .limit(crashes ? random.nextInt(count + 1) : count)
                .forEach(this::applyAndJudge);
        if (crashes || plan.status().isEmpty()) {
            return count > 0;
        }
        String name = object.getMetadata().getName();
        world.patch(name, Trees.object().set("status", plan.status().get()));
        return count > 0 || !world.list(controller.wiring().kind()).contains(object);
    }

    private void applyAndJudge(Action action) {
        long before = available();
        world.apply(action);
        if (isRecreate) {
            assertThat(pods().stream().map(RolloutPropertyTest::image).distinct())
                    .hasSizeLessThan(2);
        }
        if (isRescaling) {
            return;
        }
        assertThat(pods().size()).as("active Pods").isLessThanOrEqualTo(wanted + surge());
        if (!isRecreate && available() < before) {
            int unavailable = Math.max(wanted * unavailablePercent / 100, surge() == 0 ? 1 : 0);
            assertThat(available()).as("available Pods").isGreaterThanOrEqualTo(wanted - unavailable);
        }
    }

    private int surge() {
        return isRecreate ? 0 : (wanted * surgePercent + 99) / 100;
    }

    private void setImage(String image) {
        world.patch("web", Yaml.json("spec: {template: {spec: {containers: [{name: c, image: " + image + "}]}}}"));
    }

    private void makeReady(Pod pod) {
        world.patch(
                pod.getMetadata().getName(),
                Yaml.json("status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}"));
    }

    private List<Pod> starting() {
        return pods().stream()
                .filter(pod -> !Pods.isReady(pod) && image(pod).startsWith("good"))
                .toList();
    }

    private long available() {
        return pods().stream().filter(Pods::isReady).count();
    }

    private List<Pod> pods() {
        return world.list(Pods.KIND);
    }

    private Deployment deployment() {
        return world.list(Rollout.KIND).getFirst();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static String image(Pod pod) {
        return pod.getSpec().getContainers().getFirst().getImage();
    }
}
