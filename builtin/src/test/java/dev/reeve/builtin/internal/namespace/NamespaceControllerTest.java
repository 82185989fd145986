package dev.reeve.builtin.internal.namespace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.builtin.internal.garbage.CustomKindsTest;
import dev.reeve.builtin.lab.Yaml;
import dev.reeve.engine.Controller;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.DeletionPropagation;
import io.fabric8.kubernetes.api.model.Event;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.Secret;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Every deletion takes five seconds, so the cases run side by side. One of them holds up the others for a moment. */
class NamespaceControllerTest extends CustomKindsTest {
    private static final String NO_FINALIZERS = "{metadata: {finalizers: null}}";

    @Override
    protected List<Controller<?>> controllers() {
        return NamespaceControllers.all();
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void everyKindIsDeletedAndTheConditionsSayWhatRemains() {
        String namespace = newNamespace();
        var definition = install("Trinket");
        var held = custom(namespace, "Trinket", "{name: held, finalizers: [example.com/hold]}");
        apply(namespace, Secret.class, "metadata: {name: plain}");
        apply(namespace, Event.class, "{metadata: {name: old}, involvedObject: {namespace: " + namespace + "}}");
        ConfigMap orphaning = apply(namespace, ConfigMap.class, "metadata: {name: orphaning}");
        client.resource(orphaning)
                .withPropagationPolicy(DeletionPropagation.ORPHAN)
                .delete();
        ConfigMap neighbour = apply(newNamespace(), ConfigMap.class, "metadata: {name: neighbour}");

        delete(namespace);
        eventually(
                () -> assertThat(conditions(namespace))
                        .containsExactlyInAnyOrder(
                                "NamespaceDeletionDiscoveryFailure False ResourcesDiscovered: All resources successfully discovered",
                                "NamespaceDeletionGroupVersionParsingFailure False ParsedGroupVersions: All legacy kube types successfully parsed",
                                "NamespaceDeletionContentFailure False ContentDeleted: All content successfully deleted, may be waiting on finalization",
                                "NamespaceContentRemaining True SomeResourcesRemain: Some resources are remaining: trinkets.late.example.com has 1 resource instances",
                                "NamespaceFinalizersRemaining True SomeFinalizersRemain: Some content in the namespace has finalizers remaining: example.com/hold in 1 resource instances"));

        held.edit(object -> {
            object.getMetadata().setFinalizers(List.of());
            return object;
        });
        awaitGone(namespace);
        assertThat(list(namespace, Event.class)).isEmpty();
        assertThat(now(neighbour)).isEqualTo(neighbour);
        client.resource(definition).delete();
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void podsGoFirst() {
        String namespace = newNamespace();
        Pod pod = apply(
                namespace,
                Pod.class,
                "{metadata: {name: p, finalizers: [example.com/hold]}, spec: {containers: [{name: c, image: idle}]}}");
        Secret secret = apply(namespace, Secret.class, "metadata: {name: s}");

        delete(namespace);
        eventually(() -> assertThat(now(pod).isMarkedForDeletion()).isTrue());
        eventually(() -> assertThat(conditions(namespace)).hasSize(5));
        assertThat(now(secret)).isNotNull();

        patch(pod, NO_FINALIZERS);
        awaitGone(namespace);
        assertThat(now(secret)).isNull();
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void anotherProgramsFinalizerIsLeftToIt() {
        Namespace namespace = client.resource(Yaml.model(
                        "{metadata: {name: co-owned}, spec: {finalizers: [example.com/own]}}", Namespace.class))
                .create();

        delete("co-owned");
        eventually(() -> assertThat(now(namespace).getSpec().getFinalizers()).containsExactly("example.com/own"));
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void aRefusalIsReportedAndSparesOnlyItsKind() {
        String namespace = newNamespace();
        ConfigMap guarded = apply(namespace, ConfigMap.class, "metadata: {name: guarded}");
        Secret secret = apply(namespace, Secret.class, "metadata: {name: s}");
        var policy = client.resource("""
                apiVersion: admissionregistration.k8s.io/v1
                kind: ValidatingAdmissionPolicy
                metadata: {name: guard}
                spec:
                  matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [DELETE], resources: [configmaps]}]}
                  validations: [{expression: "oldObject.metadata.name != 'guarded'", message: it is guarded}]
                """);
        var binding = client.resource("""
                apiVersion: admissionregistration.k8s.io/v1
                kind: ValidatingAdmissionPolicyBinding
                metadata: {name: guard}
                spec: {policyName: guard, validationActions: [Deny]}
                """);
        policy.create();
        binding.create();
        String trial = "/api/v1/namespaces/" + namespace + "/configmaps/guarded?dryRun=All";
        eventually(() ->
                assertThatThrownBy(() -> client.raw(trial, "DELETE", null)).hasMessageContaining("it is guarded"));

        delete(namespace);
        eventually(() -> assertThat(conditions(namespace))
                .anyMatch(line -> line.startsWith(
                                "NamespaceDeletionContentFailure True ContentDeletionFailed: Failed to delete all resource types, 1 remaining: ")
                        && line.contains("it is guarded")));
        eventually(() -> assertThat(now(secret)).isNull());
        assertThat(now(guarded)).isNotNull();

        binding.delete();
        policy.delete();
        awaitGone(namespace);
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void incompleteDiscoveryIsReportedAndHoldsTheNamespace() throws Exception {
        String namespace = newNamespace();
        Secret secret = apply(namespace, Secret.class, "metadata: {name: s}");
        try (var _ = breakDiscovery()) {
            delete(namespace);
            eventually(() -> assertThat(conditions(namespace))
                    .anyMatch(line -> line.startsWith(
                                    "NamespaceDeletionDiscoveryFailure True DiscoveryFailed: Discovery failed for some groups, 1 failing: ")
                            && line.contains("broken.example.com/v1")));
            assertThat(now(secret)).isNull();
        }
        awaitGone(namespace);
    }

    private void delete(String namespace) {
        client.namespaces().withName(namespace).delete();
    }

    private void awaitGone(String namespace) {
        eventually(
                () -> assertThat(client.namespaces().withName(namespace).get()).isNull());
    }

    private List<String> conditions(String namespace) {
        return client.namespaces().withName(namespace).get().getStatus().getConditions().stream()
                .map(each ->
                        each.getType() + " " + each.getStatus() + " " + each.getReason() + ": " + each.getMessage())
                .toList();
    }
}
