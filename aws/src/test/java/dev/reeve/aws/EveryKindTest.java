package dev.reeve.aws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.Sample;
import dev.reeve.aws.lab.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the lifecycle promises, for every sample of every kind. */
class EveryKindTest extends LabTest {
    private static final String SAMPLES = "dev.reeve.aws.lab.Sample#all";

    @Test
    void everyKindHasASample() {
        assertThat(Kinds.all())
                .allSatisfy(kind -> assertThat(
                                Sample.of(kind.service().id() + "/" + kind).spec())
                        .isNotEmpty());
    }

    @ParameterizedTest
    @MethodSource(SAMPLES)
    void isCreatedEditedAndDeletedAndRestsInBetween(Sample sample) {
        World world = lab.world();
        Handle object = world.prepare(sample);
        int before = world.aws().resources().size();

        object.apply(sample.spec(), sample.annotations()).awaitReady();
        assertThat(object.get().path("spec")).isEqualTo(world.expand(sample.spec()));
        assertThat(Json.texts(object.get().at("/metadata/finalizers")))
                .containsExactly(sample.kind().finalizer());
        assertRests(world, object);

        object.apply(sample.edited(), sample.annotations()).awaitReady();
        assertRests(world, object);

        object.delete().awaitGone();
        assertThat(world.aws().resources()).hasSize(before + sample.leaves());
    }

    @ParameterizedTest
    @MethodSource(SAMPLES)
    void isRetainedListedAndAdoptedWithoutAChange(Sample sample) {
        World world = lab.world();
        Handle object = world.prepare(sample);
        List<Map<String, String>> before = list(world, sample);
        object.apply(sample.spec(), sample.annotations()).awaitReady();
        object.annotate("services.k8s.aws/deletion-policy", "retain").delete().awaitGone();
        var found = new ArrayList<>(list(world, sample));
        found.removeAll(before);
        assertThat(found).hasSize(1);
        int writes = world.awsWrites().size();

        Handle heir = world.object(sample.kind(), "heir");
        heir.apply(
                Json.MISSING,
                Json.object(
                        "services.k8s.aws/adoption-policy",
                        "adopt",
                        "services.k8s.aws/adoption-fields",
                        Json.of(found.getFirst()).toString()));
        heir.awaitReady();

        assertThat(world.awsWrites().stream().skip(writes)).allMatch(operation -> operation.contains("Tag"));
        assertRests(world, heir);
    }

    /** A sample that takes a value from another object's status cannot be written down before that one exists. */
    static Stream<Sample> stacks() {
        return Sample.all().stream()
                .filter(sample -> sample.content().has("needs")
                        && !sample.content().toString().matches(".*\\$\\{\\w+/.*"));
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("stacks")
    void comesUpLastFirstAndGoesAllAtOnce(Sample sample) {
        World world = lab.world();
        world.object(sample.kind(), "subject").apply(sample.spec(), sample.annotations());
        Json.items(sample.content().path("needs")).reversed().forEach(world::apply);
        world.objects().forEach(Handle::awaitReady);

        world.objects().forEach(Handle::delete);

        world.objects().forEach(Handle::awaitGone);
        assertThat(world.aws().resources()).as("what is left").allMatch(arn -> arn.contains("snapshot:"));
    }

    static Stream<Sample> named() {
        return Sample.all().stream()
                .filter(sample -> !sample.kind().fields(Field.Trait.IDENTITY).isEmpty());
    }

    @ParameterizedTest(allowZeroInvocations = true)
    @MethodSource("named")
    void isNeverManagedByTwoObjects(Sample sample) {
        World world = lab.world();
        world.prepare(sample).apply(sample.spec(), sample.annotations()).awaitReady();
        List<String> writes = world.awsWrites();

        Handle second = world.object(sample.kind(), "second");
        second.apply(
                sample.spec(),
                Json.copy(sample.annotations()).put("services.k8s.aws/adoption-policy", "adopt-or-create"));

        assertThat(second.awaitReason("AlreadyExists")).contains(world.namespace() + "/subject");
        second.delete().awaitGone();
        assertThat(world.awsWrites()).isEqualTo(writes);
    }

    private List<Map<String, String>> list(World world, Sample sample) {
        var destination = new Destination("aws", world.account(), Lab.REGION, Optional.empty(), Optional.empty());
        return sample.kind().calls().list().apply(new Reader(lab.environment().aws(), destination));
    }

    private static void assertRests(World world, Handle object) {
        List<String> sent = world.awsWrites();
        object.breaker().restore();
        object.reconcile().reconcile();
        assertThat(world.awsWrites()).isEqualTo(sent);
        assertThat(object.breaker().writes())
                .as("writes of any sort on a resync")
                .isZero();
    }
}
