package dev.reeve.doctor.internal.rules;

import static dev.reeve.internal.text.Shell.word;

import dev.reeve.doctor.internal.cluster.Address;
import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Rbac;
import dev.reeve.doctor.internal.cluster.Subject;
import dev.reeve.doctor.internal.operators.Workload;
import dev.reeve.doctor.internal.rules.Finding.Weight;
import dev.reeve.doctor.internal.snapshot.Access;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What Kubernetes denies a controller: the rights that every controller needs, and those that it says it lacks. */
record PermissionRules(Scene scene) {
    /** The authorizer's sentence, after the backslashes of any JSON around it are gone. */
    private static final Pattern DENIAL = Pattern.compile("(?:\"(?<name>[\\w.:-]{1,253})\" )?is forbidden: "
            + "User \"(?<user>[^\"\\s]{1,512})\" cannot (?<verb>[a-z]{1,32}) resource \"(?<resource>[a-z0-9./-]{1,128})\" "
            + "in API group \"(?<group>[a-z0-9.-]{0,253})\"(?: in the namespace \"(?<namespace>[a-z0-9-]{1,63})\")?");

    /** @param namespace of the object, or empty */
    Stream<Finding> needed(Workload workload, Kind<?> kind, String namespace) {
        Subject account = workload.account();
        List<Access> reads = Stream.of("list", "watch")
                .map(verb -> new Access(account, verb, kind.group(), kind.plural(), namespace, ""))
                .filter(this::isDeniedByRules)
                .toList();
        // Either verb will do for a status, and nothing says which the controller uses.
        List<Access> writes = Stream.of("update", "patch")
                .filter(_ -> new StatusRules(scene).takesStatus(kind))
                .map(verb -> new Access(account, verb, kind.group(), kind.plural() + "/status", namespace, ""))
                .filter(this::isDeniedByRules)
                .toList();
        // Most controllers list all namespaces at once, for which a Role is not enough.
        boolean isClusterWide = scene.controllers().grants(account).stream()
                .noneMatch(
                        grant -> !grant.namespace().isEmpty() && grant.groups().contains(kind.group()));
        return Stream.of(reads, writes.size() == 2 ? writes : List.<Access>of())
                .filter(denied -> !denied.isEmpty())
                .map(denied -> finding(workload.item().address(), denied, isClusterWide ? "" : namespace));
    }

    /** A message may be older than the rule that cured it, so each is put to the API server again. */
    Stream<Finding> quoted(List<String> complaints, Item about, Optional<Workload> controller) {
        Map<Access, String> denials = new LinkedHashMap<>();
        for (String complaint : complaints) {
            Matcher denial = DENIAL.matcher(complaint.contains(" cannot ") ? complaint.replace("\\", "") : "");
            if (denial.find()) {
                denials.putIfAbsent(access(denial), complaint);
            }
        }
        return denials.entrySet().stream()
                .filter(entry -> scene.facts()
                        .review(entry.getKey())
                        .map(isAllowed -> !isAllowed)
                        .orElseGet(() -> !isGranted(entry.getKey())))
                .map(entry -> {
                    Access access = entry.getKey();
                    Address where = controller
                            .filter(workload -> workload.account().equals(access.subject()))
                            .map(workload -> workload.item().address())
                            .orElse(about.address());
                    // A review cannot know the groups of a user, which only the authenticator gives.
                    return finding(where, List.of(access), access.namespace())
                            .atMost(
                                    Weight.SUSPICION,
                                    access.subject().serviceAccount().isEmpty())
                            .because(entry.getValue());
                });
    }

    private static Access access(Matcher denial) {
        return new Access(
                new Subject(denial.group("user")),
                denial.group("verb"),
                denial.group("group"),
                denial.group("resource"),
                Objects.requireNonNullElse(denial.group("namespace"), ""),
                Objects.requireNonNullElse(denial.group("name"), ""));
    }

    /** A review is asked for only where the roles fall short, which in a healthy cluster is nowhere. */
    private boolean isDeniedByRules(Access access) {
        return !isGranted(access)
                && scene.facts()
                        .review(access)
                        .map(isAllowed -> !isAllowed)
                        .orElseGet(() -> scene.facts().knowsAll(Rbac.KINDS));
    }

    private boolean isGranted(Access access) {
        return scene.controllers().grants(access.subject()).stream()
                .anyMatch(grant -> grant.allows(
                        access.verb(), access.group(), access.resource(), access.namespace(), access.name()));
    }

    /** @param namespace where the rule should hold, or empty for everywhere */
    private Finding finding(Address where, List<Access> denied, String namespace) {
        Access first = denied.getFirst();
        List<String> verbs = denied.stream().map(Access::verb).toList();
        boolean isConfirmed = scene.facts().review(first).isPresent();
        String rule = "{apiGroups: [\"%s\"], resources: [\"%s\"], verbs: [%s]}"
                .formatted(
                        first.group(),
                        first.resource(),
                        verbs.stream().map(verb -> "\"" + verb + "\"").collect(Collectors.joining(", ")));
        return Finding.of(
                        Code.RBAC_DENIED,
                        where,
                        "Kubernetes RBAC does not let %s %s %s %s."
                                .formatted(
                                        first.subject(),
                                        String.join(" or ", verbs),
                                        first.target(),
                                        namespace.isEmpty() ? "across the cluster" : "in namespace " + namespace))
                .because(isConfirmed ? "An access review confirms it." : "Not confirmed, for want of an access review.")
                .because(danglingBindings(first.subject()))
                .fix(
                        "Add this rule to a %s of that account: %s"
                                .formatted(namespace.isEmpty() ? "ClusterRole" : "Role", rule),
                        grant(first, verbs, namespace));
    }

    private List<String> danglingBindings(Subject subject) {
        Rbac rbac = scene.controllers().rbac();
        return rbac.bindings(subject).stream()
                .filter(binding -> rbac.role(binding).isEmpty() && scene.facts().knowsAll(Rbac.KINDS))
                .map(binding -> "%s names the %s %s, which does not exist."
                        .formatted(binding, binding.text("/roleRef/kind"), binding.text("/roleRef/name")))
                .toList();
    }

    private static String grant(Access access, List<String> verbs, String namespace) {
        Subject subject = access.subject();
        String role = namespace.isEmpty() ? "clusterrole" : "role";
        String place = namespace.isEmpty() ? "" : " -n " + namespace;
        String holder = subject.serviceAccount().map(Key::name).orElse("user");
        String name =
                word(holder + "-" + verbs.getFirst() + "-" + access.resource().replace('/', '-'));
        String who = subject.serviceAccount()
                .map(key -> "--serviceaccount=" + key.namespace() + ":" + key.name())
                .orElse("--user=" + subject.user());
        return "kubectl create %s %s%s --verb=%s --resource=%s && kubectl create %sbinding %s%s --%s=%s %s"
                .formatted(
                        role,
                        name,
                        place,
                        String.join(",", verbs),
                        access.target(),
                        role,
                        name,
                        place,
                        role,
                        name,
                        word(who));
    }

    static String canI(Access access) {
        return "kubectl auth can-i %s %s -n %s --as=%s"
                .formatted(
                        access.verb(),
                        access.target(),
                        access.namespace(),
                        word(access.subject().user()));
    }
}
