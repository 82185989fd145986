package dev.reeve.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.Sample;
import dev.reeve.aws.lab.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * Cuts the manager off after the first write of a create, an update and a delete, then after the second, and so on.
 * Being cut off after one write is being cut off before the next.
 */
class CutOffTest extends LabTest {
    private static final int CLAIM_CREATE_SAVE = 3;
    private static final int NEVER = Integer.MAX_VALUE;

    /** @param operations the writes that AWS got, each named once */
    private record Life(int createWrites, int mostWrites, int added, List<String> operations) {}

    @ParameterizedTest
    @MethodSource("dev.reeve.aws.lab.Sample#all")
    void leavesNoDuplicateAndNoOrphan(Sample sample) throws Exception {
        Life unbroken = live(sample, NEVER);
        assertThat(unbroken.createWrites()).isGreaterThan(CLAIM_CREATE_SAVE);

        var cases = new ArrayList<Callable<Object>>();
        for (int writes = 1; writes <= unbroken.mostWrites(); writes++) {
            int cut = writes;
            cases.add(() -> {
                Life life = live(sample, cut);
                assertThat(life.added())
                        .as("resources after a cut at write %d", cut)
                        .isEqualTo(unbroken.added());
                return assertThat(life.operations())
                        .as("calls with a cut at write %d", cut)
                        .containsAll(unbroken.operations());
            });
            if (writes <= CLAIM_CREATE_SAVE) {
                cases.add(Executors.callable(() -> deleteWhileCutOff(sample, cut)));
            }
        }
        try (var threads = Executors.newFixedThreadPool(4)) {
            for (var result : threads.invokeAll(cases)) {
                result.get();
            }
        }
    }

    private Life live(Sample sample, int cut) {
        World world = lab.world();
        Handle object = world.prepare(sample);
        int before = world.aws().resources().size();

        lagReads(world);

        int creating = phase(object, cut, () -> object.apply(sample.spec(), sample.annotations()), Handle::isReady);
        int added = world.aws().resources().size() - before;
        int updating = phase(object, cut, () -> object.apply(sample.edited(), sample.annotations()), Handle::isReady);
        int deleting = phase(object, cut, object::delete, JsonNode::isMissingNode);

        assertThat(world.aws().resources())
                .as("left after a cut at write %d", cut)
                .hasSize(before + sample.leaves());
        return new Life(
                creating,
                Math.max(creating, Math.max(updating, deleting)),
                added,
                world.awsWrites().stream().distinct().toList());
    }

    /** The worst case: the object is deleted while the manager is down in the middle of its creation. */
    private void deleteWhileCutOff(Sample sample, int cut) {
        World world = lab.world();
        Handle object = world.prepare(sample);
        int before = world.aws().resources().size();
        lagReads(world);
        object.breaker().cutAfter(cut);

        object.apply(sample.spec(), sample.annotations());
        object.awaitUntil("cut off", _ -> object.breaker().isDown());
        object.delete();
        object.breaker().restore();

        object.awaitGone();
        assertThat(world.aws().resources().size())
                .as("left after a cut at write %d", cut)
                .isBetween(before, before + sample.leaves());
    }

    /** For a fifth of a second of real time, which is well inside what the lab's manager allows for. */
    private static void lagReads(World world) {
        world.advance(Duration.ofHours(1));
        world.aws().lagReads(Duration.ofMillis(200).multipliedBy(World.SPEED));
    }

    /** Gives the number of writes up to the cut. */
    private static int phase(Handle object, int cut, Runnable change, Predicate<JsonNode> done) {
        object.breaker().cutAfter(cut);
        change.run();
        object.awaitUntil("cut off or done", stored -> object.breaker().isDown() || done.test(stored));
        int writes = object.breaker().writes();
        object.breaker().restore();
        object.awaitUntil("done after a cut at write " + cut, done);
        return writes;
    }
}
