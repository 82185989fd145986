package dev.reeve.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.Sample;
import dev.reeve.aws.lab.World;
import dev.reeve.engine.Action;
import dev.reeve.engine.Change;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.engine.Manifest;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A property of every kind: what a preview says is what the manager then does, and a second preview is empty. Each
 * sample goes through its own specs and through seeded mixtures of them, some of which Reeve or AWS refuses.
 */
class PlanIsWhatHappensTest extends LabTest {
    private static final int MIXTURES = 3;

    @ParameterizedTest
    @MethodSource("dev.reeve.aws.lab.Sample#all")
    void throughAnObjectsLife(Sample sample) {
        World world = lab.world();
        Handle object = world.prepare(sample);
        var random = new Random(sample.path().hashCode());

        assertThat(step(world, object, sample, sample.spec())).isEqualTo(Step.CREATE);
        assertThat(step(world, object, sample, sample.edited())).isIn(Step.UPDATE, Step.NONE);
        for (int i = 0; i < MIXTURES; i++) {
            step(world, object, sample, mixture(sample, random));
        }

        Forecast deletion = preview(world, object.manifest(Json.object()), true);
        object.breaker().restore();
        object.delete();
        if (deletion.step() == Step.DELETE || deletion.step() == Step.RETAIN) {
            object.awaitGone();
            assertThat(calls(object.breaker().calls().stream()
                            .limit(deletion.calls().size())
                            .toList()))
                    .isEqualTo(deletion.calls());
        } else {
            assertThat(object.awaitCondition("ACK.Terminal")).isEqualTo(deletion.reason());
        }
    }

    private Step step(World world, Handle object, Sample sample, JsonNode spec) {
        JsonNode content = Json.object("metadata", Json.object("annotations", sample.annotations()), "spec", spec);
        Forecast forecast = preview(world, object.manifest(content), false);
        object.breaker().restore();
        object.apply(content);
        object.awaitUntil("settled", stored -> Handle.isReady(stored) || Handle.hasFailed(stored));
        List<Action.External> done = object.breaker().calls();

        if (forecast.step() == Step.REFUSE) {
            assertThat(object.awaitCondition("ACK.Terminal")).isEqualTo(forecast.reason());
            assertThat(done).isEmpty();
        } else if (Handle.isReady(object.get())) {
            List<Action.External> first =
                    done.stream().limit(forecast.calls().size()).toList();
            assertThat(calls(first)).as("the calls for %s", spec).isEqualTo(forecast.calls());
            List<Change> foreseen =
                    forecast.fields().stream().map(Forecast.Field::change).toList();
            assertThat(first.stream().flatMap(call -> call.changes().stream()).distinct())
                    .containsExactlyElementsOf(foreseen);
            // Later steps, such as a facet that a create cannot carry, stay within the fields that were shown.
            assertThat(paths(done.stream().flatMap(call -> call.changes().stream())))
                    .as("the fields for %s", spec)
                    .isSubsetOf(paths(foreseen.stream()));
            assertThat(preview(world, object.manifest(content), false).step()).isEqualTo(Step.NONE);
        } else {
            // AWS rejected the mixture, which no preview can know. The manager goes on trying until that is undone.
            assertThat(calls(done))
                    .isNotEmpty()
                    .first()
                    .isEqualTo(forecast.calls().getFirst());
            object.apply(sample.edited(), sample.annotations()).awaitReady();
        }
        return forecast.step();
    }

    /** Each field as one of the two specs has it, or lacks it. */
    private static JsonNode mixture(Sample sample, Random random) {
        var names = new TreeSet<>(sample.spec().propertyNames());
        names.addAll(sample.edited().propertyNames());
        ObjectNode mixed = Json.object();
        names.forEach(name ->
                mixed.setAll(Json.object(name, (random.nextBoolean() ? sample.spec() : sample.edited()).path(name))));
        return mixed;
    }

    private Forecast preview(World world, ObjectNode manifest, boolean delete) {
        var manifests = List.of(new Manifest(manifest, "sample", Map.of()));
        return lab.preview(
                        world,
                        lab.cluster().config(),
                        rehearsal -> rehearsal.ofManifests(manifests, world.namespace(), delete))
                .forecasts()
                .getFirst();
    }

    private static List<String> calls(List<Action.External> actions) {
        return actions.stream().map(action -> action.effect().toString()).toList();
    }

    /** Reeve's own tags follow the create of a kind that takes none at creation. */
    private static Set<String> paths(Stream<Change> changes) {
        return new TreeSet<>(changes.filter(change -> !change.to().has("services.k8s.aws/owner")
                        || change.from().has("services.k8s.aws/owner"))
                .map(Change::path)
                .toList());
    }
}
