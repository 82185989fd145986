package dev.reeve.doctor.internal.rules;

import dev.reeve.doctor.internal.cluster.Grant;
import dev.reeve.doctor.internal.cluster.Rbac;
import dev.reeve.doctor.internal.cluster.Subject;
import dev.reeve.doctor.internal.operators.Workload;
import dev.reeve.doctor.internal.rules.Finding.Weight;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rights of ServiceAccounts that would make a break-in at their Pods a break-in at the cluster. */
record PrivilegeRules(Scene scene) {
    /** @param ownGroups those of the cluster's CRDs, on which their operator may do anything at no risk to others */
    Stream<Finding> all(Set<String> ownGroups) {
        // What runs in kube-system is not the user's to narrow, and an account without Pods exposes nothing.
        Set<Subject> exposed = scene.controllers().workloads().stream()
                .filter(workload -> !workload.item().namespace().equals("kube-system"))
                .map(Workload::account)
                .collect(Collectors.toSet());
        String namespace = scene.facts().namespace();
        return Stream.concat(scene.controllers().rbac().subjects().stream(), exposed.stream())
                .distinct()
                .filter(subject -> subject.serviceAccount()
                        .filter(key -> namespace.isEmpty() || key.namespace().equals(namespace))
                        .isPresent())
                .sorted(Comparator.comparing(Subject::user))
                .flatMap(subject -> scene.controllers().grants(subject).stream()
                        .filter(grant -> grant.binding()
                                .label("kubernetes.io/bootstrapping")
                                .isEmpty())
                        .flatMap(grant -> risks(subject, grant, ownGroups))
                        .map(finding -> finding.atMost(Weight.NOTE, !exposed.contains(subject))));
    }

    private static Stream<Finding> risks(Subject subject, Grant grant, Set<String> ownGroups) {
        boolean isBroad = grant.groups().contains("*")
                || (grant.resources().contains("*") && !ownGroups.containsAll(grant.groups()));
        Stream.Builder<Finding> risks = Stream.builder();
        if (isBroad && grant.names().isEmpty()) {
            String what = grant.verbs().contains("*") ? "do anything to" : String.join(", ", grant.verbs());
            risks.add(risk(Code.RBAC_WILDCARD, subject, grant, what + " whatever a wildcard matches")
                    // The scale of every kind is what any autoscaler needs.
                    .atMost(Weight.NOTE, grant.resources().stream().allMatch(resource -> resource.startsWith("*/"))));
            // It implies the other risks, which would only repeat it.
            if (grant.verbs().contains("*") && grant.resources().contains("*")) {
                return risks.build();
            }
        } else if (grant.verbs().contains("*") && !ownGroups.containsAll(grant.groups())) {
            risks.add(risk(
                            Code.RBAC_WILDCARD,
                            subject,
                            grant,
                            "use every verb on " + String.join(", ", grant.resources()))
                    .atMost(Weight.NOTE));
        }
        if (allows(grant, "escalate", Rbac.GROUP, "roles", "clusterroles")) {
            risks.add(risk(Code.RBAC_ESCALATE, subject, grant, "put rights that it lacks into a role (escalate)"));
        }
        if (allows(grant, "bind", Rbac.GROUP, "roles", "clusterroles")) {
            risks.add(risk(Code.RBAC_BIND, subject, grant, "give anybody any role (bind)"));
        }
        if (allows(grant, "impersonate", "", "users", "groups", "serviceaccounts")) {
            risks.add(risk(Code.RBAC_IMPERSONATE, subject, grant, "act as others (impersonate)"));
        }
        if (grant.namespace().isEmpty()
                && Stream.of("get", "list", "watch").anyMatch(verb -> grant.allows(verb, "", "secrets"))) {
            // cert-manager, Prometheus Operator and most others cannot work without it.
            risks.add(risk(Code.RBAC_ALL_SECRETS, subject, grant, "read all Secrets")
                    .atMost(Weight.NOTE));
        }
        return risks.build();
    }

    private static boolean allows(Grant grant, String verb, String group, String... resources) {
        return Stream.of(resources).anyMatch(resource -> grant.allows(verb, group, resource));
    }

    private static Finding risk(Code code, Subject subject, Grant grant, String deed) {
        String place = grant.namespace().isEmpty() ? "across the cluster" : "in namespace " + grant.namespace();
        return Finding.of(code, grant.role().address(), "%s may %s, %s.".formatted(subject, deed, place))
                .because("%s gives it %s, with apiGroups %s, resources %s and verbs %s."
                        .formatted(
                                grant.binding(),
                                grant.role(),
                                quoted(grant.groups()),
                                quoted(grant.resources()),
                                quoted(grant.verbs())))
                .fix(
                        "Narrow the rule to what it uses, or accept the risk with --ignore=" + code.id() + ".",
                        "kubectl get " + grant.role().argument() + " -o yaml");
    }

    private static String quoted(List<String> values) {
        return values.stream().collect(Collectors.joining("\", \"", "[\"", "\"]"));
    }
}
