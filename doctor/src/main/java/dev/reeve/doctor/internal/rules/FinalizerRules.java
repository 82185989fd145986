package dev.reeve.doctor.internal.rules;

import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Kinds;
import dev.reeve.doctor.internal.cluster.Resource;
import dev.reeve.doctor.internal.cluster.Unchecked;
import dev.reeve.doctor.internal.operators.Controller;
import dev.reeve.doctor.internal.operators.Identity;
import dev.reeve.doctor.internal.snapshot.Words;
import dev.reeve.doctor.internal.snapshot.Writer;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Why a deleted object is still there: which finalizer holds it, whose that is, and what it waits for. */
record FinalizerRules(Scene scene, ControllerRules controllers) {
    private static final String KUBERNETES = "kube-controller-manager";
    private static final String SHOW_LEASE = "kubectl get lease/" + KUBERNETES + " -n kube-system -o yaml";
    private static final String LAST_RESORT =
            " Removing the finalizer by hand skips its clean-up and can leave resources behind, so it is the last resort.";

    /** @param blockers the objects that must go first */
    private record Wait(String owner, String what, List<Item> blockers) {}

    /** @param faults what else has been found about the object, one of which may be why its controller does not act */
    Stream<Finding> about(Item item, List<Finding> faults, List<String> complaints) {
        // A Pod's time of deletion is the end of its grace period.
        Optional<Instant> deleted = Item.time(item.at("/metadata/deletionTimestamp"))
                .filter(time -> !time.isAfter(scene.facts().now().plusSeconds(1)));
        if (deleted.isEmpty()) {
            return Stream.empty();
        }
        Stream<Finding> held = Item.strings(item.at("/metadata/finalizers")).stream()
                .map(finalizer -> known(item, finalizer)
                        .map(wait -> waiting(item, finalizer, wait))
                        .orElseGet(() -> foreign(item, finalizer, faults, complaints)));
        return Stream.concat(held, namespace(item).stream())
                .map(finding ->
                        finding.since(deleted.get()).because("It was deleted " + scene.age(deleted.get()) + " ago."));
    }

    /** What a deleted object waits for, as far as that is other objects. */
    List<Item> blockers(Item item) {
        if (!item.isBeingDeleted()) {
            return List.of();
        }
        Stream<Item> ofFinalizers = Item.strings(item.at("/metadata/finalizers")).stream()
                .flatMap(finalizer -> known(item, finalizer).stream())
                .flatMap(wait -> wait.blockers().stream());
        return item.is(Kinds.NAMESPACE) ? remains(item) : ofFinalizers.toList();
    }

    private Optional<Wait> known(Item item, String finalizer) {
        return Optional.ofNullable(
                switch (finalizer) {
                    case "kubernetes.io/pvc-protection" ->
                        new Wait(KUBERNETES, "the Pods that use the claim", ClaimRules.users(scene, item));
                    case "kubernetes.io/pv-protection" ->
                        new Wait(KUBERNETES, "the claim that the volume is bound to", claim(item));
                    case "foregroundDeletion" -> new Wait("the garbage collector", "its dependants", dependants(item));
                    case "orphan" ->
                        new Wait("the garbage collector", "the owner references of its dependants", List.of());
                    case "customresourcecleanup.apiextensions.k8s.io" ->
                        new Wait("the API server", "the objects of its kind", instances(item));
                    default -> null;
                });
    }

    private static Finding waiting(Item item, String finalizer, Wait wait) {
        Finding finding = stuck(item, finalizer)
                .because("The finalizer belongs to %s, which waits for %s to go.".formatted(wait.owner(), wait.what()));
        if (wait.blockers().isEmpty()) {
            return finding.because("None were found, so %s seems not to be at work.".formatted(wait.owner()))
                    .fix("Check that the control plane is running." + LAST_RESORT, SHOW_LEASE);
        }
        return finding.because("Still there: " + Words.some(wait.blockers()) + ".")
                .fix(
                        "Delete those, or find out what keeps them.",
                        "reeve why " + wait.blockers().getFirst().argument());
    }

    private Finding foreign(Item item, String finalizer, List<Finding> faults, List<String> complaints) {
        Optional<String> adder = Writer.of(item).stream()
                .filter(writer -> writer.ownsFinalizer(finalizer))
                .map(Writer::name)
                .findFirst();
        Optional<Kind<?>> kind = kindOfOwner(item, finalizer);
        boolean isOwn = kind.equals(Optional.of(item.kind()));
        Optional<Controller> controller = isOwn
                ? controllers.inChargeOf(item)
                : kind.flatMap(other -> controllers.controllers(other).stream().findFirst());
        Optional<Finding> cause = (isOwn ? faults.stream() : kind.stream().flatMap(controllers::about))
                .filter(fault -> !fault.code().isSymptom() && fault.weight() != Finding.Weight.NOTE)
                .min(Comparator.comparing(Finding::code));
        Optional<String> owner = controller
                .map(found -> found.workload().toString())
                .or(() -> kind.map(scene.controllers()::of)
                        .filter(Identity.Elsewhere.class::isInstance)
                        .map(identity -> ((Identity.Elsewhere) identity).name() + ", outside the cluster's workloads"));
        return stuck(item, finalizer)
                .because(
                        owner.map(name -> "The finalizer belongs to " + name + ".")
                                .orElse("No controller was found for the finalizer."),
                        adder.map(name -> "managedFields show it added as \"" + name + "\".")
                                .orElse(""),
                        cause.map(Finding::summary).orElse(""))
                .because(complaints.stream().limit(2).toList())
                .because(cause.isEmpty() && complaints.isEmpty() ? "Nothing says what it waits for." : "")
                .fix(
                        remedy(cause, owner.isPresent(), !complaints.isEmpty()) + LAST_RESORT,
                        cause.map(Finding::next)
                                .or(() -> controller.map(found -> "kubectl logs "
                                        + found.workload().item().argument()))
                                .orElse(StatusRules.describe(item)));
    }

    private static String remedy(Optional<Finding> cause, boolean hasOwner, boolean hasComplaint) {
        if (cause.isPresent()) {
            return "Get its controller working, and it will finish the deletion.";
        }
        if (hasComplaint) {
            return "Clear what the controller is waiting for, and it will finish the deletion.";
        }
        return hasOwner
                ? "Look in its controller's log for what it is waiting for."
                : "Start or reinstall the program that added it, and let that finish the deletion.";
    }

    /** A kind whose controller the finalizer is named after. A name without a domain is taken to be the object's own. */
    private Optional<Kind<?>> kindOfOwner(Item item, String finalizer) {
        boolean isCustom = !Resource.isBuiltIn(item.kind());
        String domain = item.kind().group().replaceFirst("^.*\\.([^.]+\\.[^.]+)$", "$1");
        if (isCustom && finalizer.contains(item.kind().group())) {
            return Optional.of(item.kind());
        }
        return scene.relations().kinds().stream()
                .filter(kind -> !Resource.isBuiltIn(kind) && finalizer.contains(kind.group()))
                .max(Comparator.comparingInt(kind -> kind.group().length()))
                .or(() -> Optional.<Kind<?>>of(item.kind())
                        .filter(_ -> isCustom && (finalizer.contains(domain) || !finalizer.contains("."))));
    }

    private static Finding stuck(Item item, String finalizer) {
        return Finding.of(
                Code.STUCK_FINALIZER,
                item.address(),
                "The deletion of %s waits for the finalizer %s.".formatted(item, finalizer));
    }

    private Optional<Finding> namespace(Item item) {
        if (!item.is(Kinds.NAMESPACE) || item.each("/spec/finalizers").isEmpty()) {
            return Optional.empty();
        }
        List<Item> remains = remains(item);
        Finding finding = Finding.of(Code.STUCK_NAMESPACE, item.address(), item + " is still being deleted.")
                .because("Its finalizer %s belongs to %s, which waits until the namespace is known to be empty."
                        .formatted(String.join(", ", Item.strings(item.at("/spec/finalizers"))), KUBERNETES))
                .because(Condition.of(item).stream()
                        .filter(condition -> condition.status().equals("True"))
                        .map(Condition::toString)
                        .toList())
                .because(remains.isEmpty() ? "" : "Still there: " + Words.some(remains) + ".");
        Optional<String> deadApi = scene.facts().resources().unchecked().stream()
                .map(Unchecked::what)
                .findFirst();
        if (deadApi.isPresent() && remains.stream().noneMatch(FinalizerRules::hasFinalizer)) {
            String[] parts = deadApi.get().split("/", 2);
            return Optional.of(
                    finding.because("The API " + deadApi.get() + " does not answer, and may have objects in it.")
                            .fix(
                                    "Repair that API's server, or delete its APIService if it is gone for good.",
                                    "reeve why apiservice/" + parts[1] + "." + parts[0]));
        }
        return Optional.of(
                remains.stream().anyMatch(Item::isBeingDeleted)
                        ? finding.fix(
                                "It goes by itself once those have gone.",
                                "reeve why " + remains.getFirst().argument())
                        : finding.fix("Check that " + KUBERNETES + " is running.", SHOW_LEASE));
    }

    /** Those with a finalizer first. */
    private List<Item> remains(Item namespace) {
        return scene.relations().contents(namespace.name()).stream()
                .sorted(Comparator.comparing(item -> !hasFinalizer(item)))
                .toList();
    }

    private static boolean hasFinalizer(Item item) {
        return !item.each("/metadata/finalizers").isEmpty();
    }

    private List<Item> claim(Item volume) {
        var key = new Key(volume.text("/spec/claimRef/namespace"), volume.text("/spec/claimRef/name"));
        return scene.facts().find(Kinds.CLAIM, key).item().stream().toList();
    }

    private List<Item> dependants(Item owner) {
        return scene.relations().children(owner).stream()
                .filter(child -> child.each("/metadata/ownerReferences").stream()
                        .anyMatch(
                                reference -> reference.path("uid").asString("").equals(owner.uid())
                                        && reference.path("blockOwnerDeletion").asBoolean(false)))
                .toList();
    }

    private List<Item> instances(Item crd) {
        return scene.facts().resources().definedBy(crd).stream()
                .flatMap(resource -> scene.facts().outlines(resource.kind(), "").stream())
                .toList();
    }
}
