package dev.reeve.builtin.internal.quota;

import dev.reeve.builtin.internal.storage.facts.Claims;
import io.fabric8.kubernetes.api.model.Affinity;
import io.fabric8.kubernetes.api.model.PersistentVolumeClaim;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodAffinityTerm;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.ScopedResourceSelectorRequirement;
import io.fabric8.kubernetes.api.model.WeightedPodAffinityTerm;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Which objects a quota counts: those that meet all its scopes. Only Pods and volume claims can meet any. */
record Scopes(List<ScopedResourceSelectorRequirement> all) {
    static Scopes of(ResourceQuota quota) {
        var spec = quota.getSpec();
        return new Scopes(Stream.concat(
                        spec.getScopes().stream()
                                .map(scope -> new ScopedResourceSelectorRequirement("Exists", scope, List.of())),
                        Stream.ofNullable(spec.getScopeSelector())
                                .flatMap(selector -> selector.getMatchExpressions().stream()))
                .toList());
    }

    boolean admitsOtherKinds() {
        return all.isEmpty();
    }

    boolean admitsPod(Pod pod) {
        var spec = pod.getSpec();
        boolean isBestEffort =
                pod.getStatus() != null && Objects.equals(pod.getStatus().getQosClass(), "BestEffort");
        return all.stream().allMatch(scope -> switch (scope.getScopeName()) {
            case "Terminating" -> spec.getActiveDeadlineSeconds() != null;
            case "NotTerminating" -> spec.getActiveDeadlineSeconds() == null;
            case "BestEffort" -> isBestEffort;
            case "NotBestEffort" -> !isBestEffort;
            case "PriorityClass" -> holds(scope, Stream.ofNullable(spec.getPriorityClassName()));
            case "CrossNamespacePodAffinity" ->
                Stream.ofNullable(spec.getAffinity())
                        .flatMap(Scopes::terms)
                        .anyMatch(term -> !term.getNamespaces().isEmpty() || term.getNamespaceSelector() != null);
            default -> false;
        });
    }

    /** A claim that moves between classes belongs to each of them meanwhile. */
    boolean admitsClaim(PersistentVolumeClaim claim) {
        return all.stream()
                .allMatch(scope -> scope.getScopeName().equals("VolumeAttributesClass")
                        && holds(scope, Claims.attributesClasses(claim).stream()));
    }

    private static boolean holds(ScopedResourceSelectorRequirement scope, Stream<String> classes) {
        List<String> names = classes.filter(name -> !name.isEmpty()).toList();
        return switch (scope.getOperator()) {
            case "Exists" -> !names.isEmpty();
            case "DoesNotExist" -> names.isEmpty();
            case "In" -> names.stream().anyMatch(scope.getValues()::contains);
            case "NotIn" -> names.isEmpty() || !scope.getValues().containsAll(names);
            default -> false;
        };
    }

    private static Stream<PodAffinityTerm> terms(Affinity affinity) {
        return Stream.concat(
                Stream.ofNullable(affinity.getPodAffinity())
                        .flatMap(near -> terms(
                                near.getRequiredDuringSchedulingIgnoredDuringExecution(),
                                near.getPreferredDuringSchedulingIgnoredDuringExecution())),
                Stream.ofNullable(affinity.getPodAntiAffinity())
                        .flatMap(apart -> terms(
                                apart.getRequiredDuringSchedulingIgnoredDuringExecution(),
                                apart.getPreferredDuringSchedulingIgnoredDuringExecution())));
    }

    private static Stream<PodAffinityTerm> terms(
            List<PodAffinityTerm> required, List<WeightedPodAffinityTerm> preferred) {
        return Stream.concat(required.stream(), preferred.stream().map(WeightedPodAffinityTerm::getPodAffinityTerm));
    }
}
