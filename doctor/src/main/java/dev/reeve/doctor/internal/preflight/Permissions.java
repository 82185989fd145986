package dev.reeve.doctor.internal.preflight;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;

import dev.reeve.doctor.internal.cluster.Grant;
import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Rbac;
import dev.reeve.doctor.internal.cluster.Subject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What one subject gains and loses. Rules are compared by what they allow, so a role that is split, renamed or spelled
 * another way changes nothing.
 *
 * @param gained phrases such as {@code get, list on secrets in the whole cluster}
 * @param risky those among the gained that reach everything, or that lead to more
 */
record Permissions(String subject, List<String> gained, List<String> lost, List<String> risky) {
    private static final String GROUP = "group ";
    private static final Set<String> ESCALATING = Set.of("*", "escalate", "bind", "impersonate");
    private static final Set<String> READING = Set.of("get", "list", "watch");

    /** @param name empty for every object */
    private record Right(String namespace, String group, String resource, String name, String verb) {
        boolean isGivenBy(Grant grant) {
            return grant.allows(verb, group, resource, namespace, name);
        }

        boolean isRisky() {
            boolean readsAllSecrets = namespace.isEmpty()
                    && name.isEmpty()
                    && group.isEmpty()
                    && resource.equals("secrets")
                    && READING.contains(verb);
            // A status has no verb that leads further, so a wildcard there is only shorthand.
            boolean escalates = ESCALATING.contains(verb) && !resource.endsWith("/status");
            return readsAllSecrets || escalates || group.equals("*") || resource.equals("*");
        }

        String target() {
            String[] parts = resource.split("/", 2);
            return parts[0]
                    + (group.isEmpty() ? "" : "." + group)
                    + (parts.length == 1 ? "" : "/" + parts[1])
                    + (name.isEmpty() ? "" : " named " + name)
                    + (namespace.isEmpty() ? " in the whole cluster" : " in namespace " + namespace);
        }
    }

    /** The grants of each subject, and the groups that follow from its name. */
    private static final class Holders {
        private final Map<String, List<Grant>> own = new HashMap<>();

        Holders(List<Item> items, Map<String, List<String>> groups) {
            var rbac = new Rbac(items);
            for (Item binding : items) {
                if (binding.is(Rbac.ROLE_BINDING) || binding.is(Rbac.CLUSTER_ROLE_BINDING)) {
                    List<Grant> grants = rbac.grants(binding).toList();
                    binding.each("/subjects").forEach(entry -> add(entry, binding, grants, groups));
                }
            }
        }

        private void add(JsonNode entry, Item binding, List<Grant> grants, Map<String, List<String>> groups) {
            var user = Subject.of(entry, binding.namespace());
            String name = user.map(Subject::toString)
                    .orElse(GROUP + entry.path("name").asString(""));
            own.computeIfAbsent(name, _ -> new ArrayList<>()).addAll(grants);
            groups.put(name, user.map(Subject::groups).orElse(List.of()));
        }

        List<Grant> of(String subject) {
            return own.getOrDefault(subject, List.of());
        }

        /** What the subject has here, and has neither itself nor through a group in the other. */
        List<Right> beyond(Holders other, String subject, List<String> groups) {
            List<Grant> theirs = Stream.concat(
                            Stream.of(subject), groups.stream().map(GROUP::concat))
                    .flatMap(each -> other.of(each).stream())
                    .toList();
            return of(subject).stream()
                    .flatMap(Permissions::rights)
                    .filter(right -> theirs.stream().noneMatch(right::isGivenBy))
                    .toList();
        }
    }

    /** One for each subject whose permissions change, by name. */
    static List<Permissions> changedBy(Upgrade upgrade) {
        Map<String, List<String>> groups = new TreeMap<>();
        var before = new Holders(upgrade.before(), groups);
        var after = new Holders(upgrade.after(), groups);
        List<Permissions> changed = new ArrayList<>();
        groups.forEach((subject, itsGroups) -> {
            List<Right> gained = after.beyond(before, subject, itsGroups);
            List<Right> lost = before.beyond(after, subject, itsGroups);
            if (!gained.isEmpty() || !lost.isEmpty()) {
                changed.add(new Permissions(
                        subject,
                        phrases(gained.stream()),
                        phrases(lost.stream()),
                        phrases(gained.stream().filter(Right::isRisky))));
            }
        });
        return changed;
    }

    Stream<Finding> findings() {
        return risky.stream()
                .map(phrase -> new Finding(Finding.Level.WARNING, "risky-permission", subject, "it gains " + phrase));
    }

    private static Stream<Right> rights(Grant grant) {
        List<Right> rights = new ArrayList<>();
        for (String name : grant.names().isEmpty() ? List.of("") : grant.names()) {
            for (String group : grant.groups()) {
                for (String resource : grant.resources()) {
                    grant.verbs()
                            .forEach(verb -> rights.add(new Right(grant.namespace(), group, resource, name, verb)));
                }
            }
        }
        return rights.stream();
    }

    private static List<String> phrases(Stream<Right> rights) {
        return rights
                .collect(groupingBy(Right::target, TreeMap::new, mapping(Right::verb, toCollection(TreeSet::new))))
                .entrySet()
                .stream()
                .map(entry -> String.join(", ", entry.getValue()) + " on " + entry.getKey())
                .toList();
    }
}
