package dev.reeve.builtin.internal.garbage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.reeve.engine.Census.Gap;
import dev.reeve.engine.Outline;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.api.model.OwnerReference;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each row plans the first object of the cache. */
class GarbagePlansTest {
    private static final String SAME = "as cached";
    private static final String OWNER_B = "{apiVersion:v1,kind:ConfigMap,blockOwnerDeletion:true,name:b,uid:b}";

    static Stream<Arguments> dependants() {
        return Stream.of(
                row("no owners", "x", SAME, "Done"),
                row("the owner is there", "x <a, a", SAME, "Done"),
                row("the owner is gone", "x <a", SAME, "delete x Background if unchanged; Done"),
                row("the owner has not reached the cache", "x <a", "x <a, a", "Wait"),
                row(
                        "the owner's name has a new object",
                        "x <a, a uid=new",
                        SAME,
                        "delete x Background if unchanged; Done"),
                row("the cache has the owner's forerunner", "x <a, a uid=old", "x <a, a", "Wait"),
                row("the owner's kind is unknown", "x <a:Gizmo", SAME, "Stalled"),
                row("one owner is gone and one of an unknown kind", "x <a <b:Gizmo", SAME, "Stalled"),
                row(
                        "one of two owners is gone",
                        "x <a <b, b",
                        SAME,
                        "patch x {ownerReferences:[" + OWNER_B + "]}; Done"),
                row(
                        "one of two owners waits",
                        "x <a <b, a deleting +foregroundDeletion, b",
                        SAME,
                        "patch x {ownerReferences:[" + OWNER_B + "]}; Done"),
                row("the owner is held by another finalizer", "x <a, a deleting +hold", SAME, "Done"),
                row("the owner is orphaning", "x <a, a deleting +orphan", SAME, "Done"),
                row(
                        "the owner has the finalizer but is not being deleted",
                        "x <a, a +foregroundDeletion",
                        SAME,
                        "Done"),
                row(
                        "the owner waits",
                        "x <a, a deleting +foregroundDeletion",
                        SAME,
                        "delete x Background if unchanged; Done"),
                row(
                        "the owner has turned to orphaning since",
                        "x <a, a deleting +foregroundDeletion",
                        "x <a, a deleting +orphan",
                        "Wait"),
                row(
                        "the owner waits, and there are grandchildren",
                        "x <a, a deleting +foregroundDeletion, y <x",
                        SAME,
                        "delete x Foreground if unchanged; Done"),
                row(
                        "the owner waits, and grandchildren may be hidden",
                        "x <a, a deleting +foregroundDeletion, gap",
                        SAME,
                        "delete x Foreground if unchanged; Done"),
                row(
                        "a cycle",
                        "x <b, b <x deleting +foregroundDeletion",
                        SAME,
                        "patch x {ownerReferences:[" + OWNER_B.replace("true", "false")
                                + "]}; delete x Foreground if unchanged; Done"),
                row("garbage that asks to orphan", "x <a +orphan, y <x", SAME, "delete x Orphan if unchanged; Done"),
                row(
                        "garbage that asks for the foreground",
                        "x <a +foregroundDeletion",
                        SAME,
                        "delete x Foreground if unchanged; Done"),
                row("garbage that is already being deleted", "x <a deleting +hold", SAME, "Done"),
                row("a cluster-scoped owner", "x <n:Node, n node", SAME, "Done"),
                row(
                        "an owner in another namespace",
                        "x <a, a elsewhere",
                        SAME,
                        "delete x Background if unchanged; warn OwnerRefInvalidNamespace; Done"),
                row(
                        "a namespaced owner of a cluster-scoped object",
                        "n node <a",
                        SAME,
                        "warn OwnerRefInvalidNamespace; Stalled"));
    }

    static Stream<Arguments> owners() {
        String orphaning = "a deleting +orphan +hold";
        String waiting = "a deleting +foregroundDeletion";
        return Stream.of(
                row(
                        "orphans keep their other owners",
                        orphaning + ", x <a <b, y <a deleting +hold",
                        SAME,
                        "patch x {ownerReferences:[" + OWNER_B + "]}; patch y {ownerReferences:[]}; Again"),
                row(
                        "an orphan that only the server knows",
                        orphaning,
                        orphaning + ", x <a",
                        "patch x {ownerReferences:[]}; Again"),
                row("all are orphaned", orphaning + ", x", SAME, "patch a {finalizers:[hold]}; Done"),
                row("orphans may be hidden", orphaning + ", gap", SAME, "warn DependantsUnknown; Retry"),
                row(
                        "known orphans do not wait for a gap",
                        orphaning + ", x <a, gap",
                        SAME,
                        "patch x {ownerReferences:[]}; Again"),
                row("a blocking dependant", waiting + ", x <a deleting +hold", SAME, "Wait"),
                row("a dependant that does not block", waiting + ", x ~a", SAME, "patch a {finalizers:[]}; Done"),
                row(
                        "a dependant that blocks another owner",
                        waiting + ", x ~a <b",
                        SAME,
                        "patch a {finalizers:[]}; Done"),
                row(
                        "a dependant in another namespace",
                        waiting + ", x <a elsewhere",
                        SAME,
                        "patch a {finalizers:[]}; Done"),
                row("blocking dependants may be hidden", waiting + ", gap", SAME, "warn DependantsUnknown; Retry"));
    }

    @ParameterizedTest
    @MethodSource({"dependants", "owners"})
    void plans(World world, String expected) {
        var collector = new GarbageCollector();
        assertThat(collector
                        .observe(World.keyOf(world.cached().getFirst()), world)
                        .map(snapshot -> Plans.describe(collector.plan(snapshot)))
                        .orElse("Done"))
                .isEqualTo(expected);
    }

    private static Arguments row(String sentence, String cached, String stored, String plan) {
        List<Gap> gaps = cached.endsWith("gap") ? List.of(new Gap("secrets", false, "forbidden")) : List.of();
        var world = new World(objects(cached), objects(stored.equals(SAME) ? cached : stored), gaps, Instant.EPOCH);
        return argumentSet(sentence, world, plan);
    }

    private static List<Outline> objects(String text) {
        return Arrays.stream(text.split(", "))
                .filter(each -> !each.equals("gap"))
                .map(GarbagePlansTest::object)
                .toList();
    }

    /** A name, which is also the UID; {@code <owner} blocks, {@code ~owner} does not, and {@code +name} is a finalizer. */
    private static Outline object(String text) {
        List<String> words = List.of(text.split(" "));
        boolean isNode = words.contains("node");
        var metadata = new ObjectMetaBuilder()
                .withName(words.getFirst())
                .withUid(words.getFirst())
                .withResourceVersion("1")
                .withNamespace(isNode ? null : words.contains("elsewhere") ? "other" : "here")
                .withDeletionTimestamp(words.contains("deleting") ? Instant.EPOCH.toString() : null);
        for (String word : words) {
            String[] rest = word.substring(1).split(":", 2);
            if (word.startsWith("+")) {
                metadata.addToFinalizers(rest[0]);
            } else if (word.startsWith("uid=")) {
                metadata.withUid(word);
            } else if (word.startsWith("<") || word.startsWith("~")) {
                String kind = rest.length > 1 ? rest[1] : "ConfigMap";
                metadata.addToOwnerReferences(
                        new OwnerReference("v1", word.startsWith("<"), null, kind, rest[0], rest[0]));
            }
        }
        return new Outline(isNode ? World.NODE : World.MAP, metadata.build());
    }
}
