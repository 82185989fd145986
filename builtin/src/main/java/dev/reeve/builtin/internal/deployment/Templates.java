package dev.reeve.builtin.internal.deployment;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.builtin.internal.common.Trees;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.DeploymentStatus;
import io.fabric8.kubernetes.api.model.apps.ReplicaSet;
import io.fabric8.kubernetes.api.model.apps.ReplicaSetBuilder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.UUID;

/** Which ReplicaSet belongs to a Pod template, and what a new one looks like. */
final class Templates {
    static final String HASH_LABEL = "pod-template-hash";

    /** Kubernetes' letters for generated names, which spell no words. */
    private static final String ALPHABET = "bcdfghjklmnpqrstvwxz2456789";

    private static final int HASH_LENGTH = 10;
    private static final int LONGEST_NAME = 253;

    private Templates() {}

    static boolean match(Deployment deployment, ReplicaSet set) {
        return withoutHash(deployment.getSpec().getTemplate())
                .equals(withoutHash(set.getSpec().getTemplate()));
    }

    static PodTemplateSpec withoutHash(PodTemplateSpec template) {
        return new PodTemplateSpec(
                new ObjectMetaBuilder(template.getMetadata())
                        .removeFromLabels(HASH_LABEL)
                        .build(),
                template.getSpec());
    }

    /** The same for the same template, so that a create that is repeated after a crash cannot make a second one. */
    static String nameFor(Deployment deployment) {
        String name = deployment.getMetadata().getName();
        String stem = name.substring(0, Math.min(name.length(), LONGEST_NAME - HASH_LENGTH - 1));
        return stem.replaceFirst("\\.$", "") + "-" + hash(deployment);
    }

    /** Without replicas or annotations as yet. */
    static ReplicaSet newSet(Deployment deployment) {
        var spec = deployment.getSpec();
        String hash = hash(deployment);
        PodTemplateSpec template = spec.getTemplate()
                .edit()
                .editOrNewMetadata()
                .addToLabels(HASH_LABEL, hash)
                .endMetadata()
                .build();
        return new ReplicaSetBuilder()
                .withNewMetadata()
                .withNamespace(deployment.getMetadata().getNamespace())
                .withName(nameFor(deployment))
                .withLabels(template.getMetadata().getLabels())
                .withOwnerReferences(Owners.controlledBy(Rollout.KIND, deployment))
                .endMetadata()
                .withNewSpec()
                .withReplicas(0)
                .withMinReadySeconds(spec.getMinReadySeconds())
                .withSelector(spec.getSelector()
                        .edit()
                        .addToMatchLabels(HASH_LABEL, hash)
                        .build())
                .withTemplate(template)
                .endSpec()
                .build();
    }

    static int collisions(Deployment deployment) {
        return Optional.ofNullable(deployment.getStatus())
                .map(DeploymentStatus::getCollisionCount)
                .orElse(0);
    }

    private static String hash(Deployment deployment) {
        String text = Trees.of(deployment.getSpec().getTemplate()).toString() + collisions(deployment);
        long digest =
                UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits();
        var hash = new StringBuilder();
        for (; hash.length() < HASH_LENGTH; digest /= ALPHABET.length()) {
            hash.append(ALPHABET.charAt(Math.floorMod(digest, ALPHABET.length())));
        }
        return hash.toString();
    }
}
