package dev.reeve.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import io.fabric8.kubernetes.api.model.ConfigMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** The races between answers, lists and watches, one order at a time. */
class StoreTest {
    private static final Kind<ConfigMap> KIND = Kind.of(ConfigMap.class);
    private static final Key KEY = new Key("n", "a");

    private final Store<ConfigMap> store = new Store<>(KIND, false, Set.of(""));

    @BeforeEach
    void sync() {
        store.listing("");
        store.listed("", Map.of(KEY, version("u", 5)), 5);
    }

    @Test
    void aLaggingWatchCannotUndoAWrite() {
        store.learn(version("u", 8));
        store.watchedChange("", version("u", 7));
        assertHolds("u", 8);
    }

    @Test
    void aLateAnswerCannotReviveWhatTheWatchSawGo() {
        store.watchedRemoval("", KEY, "u", 9);
        store.learn(version("u", 8));
        assertThat(store.list()).isEmpty();
    }

    @Test
    void aLaggingWatchCannotReviveADeletedObjectOrRemoveItsSuccessor() {
        store.bury(KEY, "u");
        store.watchedChange("", version("u", 6));
        assertThat(store.list()).isEmpty();

        store.learn(version("v", 9));
        store.watchedRemoval("", KEY, "u", 7);
        assertHolds("v", 9);
    }

    @Test
    void aListKeepsTheWritesThatOvertookIt() {
        store.listing("");
        store.learn(version("v", 9));
        store.listed("", Map.of(), 7);
        assertHolds("v", 9);

        store.listing("");
        store.bury(KEY, "v");
        store.listed("", Map.of(KEY, version("v", 9)), 9);
        assertThat(store.list()).isEmpty();
    }

    @Test
    void aListSweepsAWriteWhoseObjectWentDuringAGap() {
        store.learn(version("u", 8));
        store.listing("");
        store.listed("", Map.of(), 12);
        assertThat(store.list()).isEmpty();
    }

    @Test
    void aListFromARestoredClusterWinsThoughItIsOlder() {
        store.listing("");
        store.listed("", Map.of(KEY, version("u", 2)), 3);
        assertHolds("u", 2);
    }

    @Test
    void aFetchedObjectIsKeptOnlyWhileItIsCurrentAndReferredTo() {
        Subscriber reader = (_, _, _) -> {};
        store.keep(version("u", 5));
        assertThat(store.fetched(KEY)).isEmpty();

        store.subscribe(new Topic.One(KEY), reader);
        store.keep(version("u", 5));
        assertThat(store.fetched(KEY)).isPresent();
        store.watchedChange("", version("u", 6));
        assertThat(store.fetched(KEY)).isEmpty();

        store.keep(version("u", 6));
        store.unsubscribe(new Topic.One(KEY), reader);
        assertThat(store.fetched(KEY)).isEmpty();
    }

    @Test
    void aMetadataCacheKeepsNoAnnotations() {
        ObjectNode json = json("u", 1);
        json.withObject("/metadata/annotations").put("last-applied", "hunter2");

        assertThat(new Store<>(KIND, true, Set.of("")).decode(json).toString()).doesNotContain("hunter2");
    }

    @Test
    void anObjectThatDoesNotFitItsClassIsNeitherFatalNorAbsent() {
        store.watchedChange("", store.decode(json("u", 6).put("immutable", "perhaps")));

        assertThatIllegalStateException()
                .isThrownBy(store.get(KEY).orElseThrow()::object)
                .withMessageContaining("ConfigMap n/a");
    }

    private void assertHolds(String uid, long number) {
        assertThat(store.list().stream().map(Version::revision).toList()).isEqualTo(List.of(new Revision(uid, number)));
    }

    private static Version<ConfigMap> version(String uid, long number) {
        return Version.of(KIND, json(uid, number));
    }

    private static ObjectNode json(String uid, long number) {
        ObjectNode json = Json.object();
        json.putObject("metadata")
                .put("namespace", "n")
                .put("name", "a")
                .put("uid", uid)
                .put("resourceVersion", "" + number);
        return json;
    }
}
