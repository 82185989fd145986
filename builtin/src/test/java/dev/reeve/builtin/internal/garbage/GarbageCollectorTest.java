package dev.reeve.builtin.internal.garbage;

import static io.fabric8.kubernetes.api.model.DeletionPropagation.FOREGROUND;
import static io.fabric8.kubernetes.api.model.DeletionPropagation.ORPHAN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.DeletionPropagation;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.rbac.ClusterRole;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GarbageCollectorTest extends CustomKindsTest {
    private static final String HOLD = "finalizers: [example.com/hold]";
    private static final String NO_FINALIZERS = "{metadata: {finalizers: null}}";

    private String namespace;

    @Override
    protected List<Controller<?>> controllers() {
        return GarbageControllers.all();
    }

    @BeforeEach
    void enter() {
        namespace = newNamespace();
    }

    @ParameterizedTest
    @EnumSource
    void aDeletionReachesGrandchildrenUnlessItOrphans(DeletionPropagation policy) {
        ConfigMap owner = map("owner", "");
        Secret child = apply(namespace, Secret.class, "metadata: {name: child, " + ownedBy(owner) + "}");
        ConfigMap grandchild = map("grandchild", ownedBy(child));
        settle();

        client.resource(owner).withPropagationPolicy(policy).delete();
        awaitGone(owner);
        if (policy == ORPHAN) {
            settle();
            assertThat(now(child).getMetadata().getOwnerReferences()).isEmpty();
            assertThat(now(grandchild)).isEqualTo(grandchild);
        } else {
            awaitGone(child, grandchild);
        }
    }

    @Test
    void aForegroundOwnerWaitsForTheWholeTreeThatBlocksIt() {
        ConfigMap owner = map("owner", "");
        ConfigMap child = map("child", ownedBy(owner));
        ConfigMap held = map("held", ownedBy(child) + ", " + HOLD);
        ConfigMap loose = map("loose", ownedBy(owner).replace("true", "false") + ", " + HOLD);
        settle();

        client.resource(owner).withPropagationPolicy(FOREGROUND).delete();
        eventually(() -> assertThat(List.of(now(held), now(loose))).allMatch(HasMetadata::isMarkedForDeletion));
        settle();
        assertThat(now(owner).getFinalizers()).containsExactly("foregroundDeletion");
        assertThat(now(child).getFinalizers()).containsExactly("foregroundDeletion");

        patch(held, NO_FINALIZERS);
        awaitGone(child, owner);
        assertThat(now(loose)).isNotNull();
    }

    @Test
    @DisabledIfSystemProperty(named = "peer", matches = ".*", disabledReason = "The annotation is Reeve's own")
    void aPausedObjectOutlivesItsOwnerUntilItIsResumed() {
        ConfigMap owner = map("owner", "");
        ConfigMap paused = map("paused", ownedBy(owner) + ", annotations: {reeve.dev/paused: 'true'}");
        ConfigMap sibling = map("sibling", ownedBy(owner));
        settle();

        client.resource(owner).delete();
        awaitGone(sibling);
        settle();
        assertThat(now(paused)).isEqualTo(paused);

        patch(paused, "metadata: {annotations: null}");
        awaitGone(paused);
    }

    @Test
    void aCycleIsDeletedInTheForeground() {
        ConfigMap first = map("first", "");
        ConfigMap second = map("second", ownedBy(first));
        patch(first, "metadata: {" + ownedBy(second) + "}");
        settle();

        client.resource(first).withPropagationPolicy(FOREGROUND).delete();
        awaitGone(first, second);
    }

    @Test
    void anObjectLastsAsLongAsAnyOfItsOwners() {
        ConfigMap first = map("first", "");
        ConfigMap second = map("second", "");
        ConfigMap shared = map("shared", "ownerReferences: [" + reference(first) + ", " + reference(second) + "]");

        client.resource(first).withPropagationPolicy(FOREGROUND).delete();
        eventually(() -> assertThat(now(shared).getMetadata().getOwnerReferences())
                .extracting(owner -> owner.getName())
                .containsExactly("second"));
        client.resource(second).delete();
        awaitGone(first, shared);
    }

    @Test
    void ownersInOtherNamespacesAreReported() {
        ConfigMap owner = apply(newNamespace(), ConfigMap.class, "metadata: {name: owner}");
        settle();
        ConfigMap stranger = map("stranger", ownedBy(owner));
        ClusterRole role = client.resource(
                        Yaml.model("metadata: {name: " + namespace + ", " + ownedBy(owner) + "}", ClusterRole.class))
                .create();

        awaitGone(stranger);
        awaitEvent(stranger, "OwnerRefInvalidNamespace");
        awaitEvent(role, "OwnerRefInvalidNamespace");
        client.resource(owner).delete();
        settle();
        assertThat(now(role)).isNotNull();
    }

    @Test
    void aKindThatIsInstalledLaterOwnsAndIsOwned() {
        ConfigMap early =
                map("early", "ownerReferences: [{apiVersion: " + GROUP + "/v1, kind: Gadget, name: g, uid: u}]");
        settle();
        assertThat(now(early)).as("an object whose owner's kind is unknown").isNotNull();

        var definition = install("Gadget");
        ConfigMap owner = map("owner", "");
        var gadget = custom(namespace, "Gadget", "{name: gadget, " + ownedBy(owner) + "}");
        ConfigMap part = map("part", ownedBy(gadget.get()));
        client.resource(owner).delete();
        awaitGone(early, part);
        assertThat(gadget.get()).isNull();

        client.resource(definition).delete();
        awaitGone(definition);
        ConfigMap last = map("last", "");
        client.resource(last).withPropagationPolicy(ORPHAN).delete();
        awaitGone(last);
    }

    @Test
    void whatHappenedWhileNoManagerRanIsMadeUpAndNothingElseIsWritten() throws Exception {
        ConfigMap replaced = map("replaced", "");
        ConfigMap garbage = map("garbage", ownedBy(replaced));
        ConfigMap orphaning = map("orphaning", "");
        ConfigMap orphan = map("orphan", ownedBy(orphaning));
        ConfigMap kept = map("kept", ownedBy(map("staying", "")));

        whileDown(() -> {
            client.resource(replaced).delete();
            map("replaced", "");
            client.resource(orphaning).withPropagationPolicy(ORPHAN).delete();
        });
        awaitGone(garbage, orphaning);
        settle();
        assertThat(now(orphan).getMetadata().getOwnerReferences()).isEmpty();
        assertThat(now(kept)).isEqualTo(kept);
    }

    /** A deliberate difference: kube-controller-manager does not wait. */
    @Test
    @DisabledIfSystemProperty(named = "peer", matches = ".*")
    void noOwnerIsReleasedWhileDiscoveryIsIncomplete() throws Exception {
        ConfigMap orphaning = map("orphaning", "");
        ConfigMap waiting = map("waiting", "");
        try (var _ = breakDiscovery()) {
            client.resource(orphaning).withPropagationPolicy(ORPHAN).delete();
            awaitEvent(orphaning, "DependantsUnknown");
            client.resource(waiting).withPropagationPolicy(FOREGROUND).delete();
            awaitEvent(waiting, "DependantsUnknown");
            settle();
            assertThat(list(namespace, ConfigMap.class)).hasSize(2);
        }
        awaitGone(orphaning, waiting);
    }

    private ConfigMap map(String name, String metadata) {
        return apply(namespace, ConfigMap.class, "metadata: {name: " + name + ", " + metadata + "}");
    }

    private static String ownedBy(HasMetadata owner) {
        return "ownerReferences: [" + reference(owner) + "]";
    }

    /** Returns once the collector has got as far as an object that is made now. */
    private void settle() {
        awaitGone(map("marker", "ownerReferences: [{apiVersion: v1, kind: Secret, name: none, uid: none}]"));
    }

    private void awaitGone(HasMetadata... objects) {
        eventually(() ->
                assertThat(objects).allSatisfy(object -> assertThat(now(object)).isNull()));
    }

    private void awaitEvent(HasMetadata about, String reason) {
        eventually(() -> assertThat(client.v1()
                        .events()
                        .inAnyNamespace()
                        .withField("involvedObject.uid", about.getMetadata().getUid())
                        .list()
                        .getItems())
                .extracting(Event::getReason)
                .contains(reason));
    }
}
