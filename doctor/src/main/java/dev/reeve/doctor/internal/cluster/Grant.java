package dev.reeve.doctor.internal.cluster;

import java.util.List;

/**
 * One rule of a role, as a binding gives it. Rules for URLs that are no resource are left out.
 *
 * @param namespace where it holds; empty for the whole cluster
 * @param names the objects that it is limited to; empty for all
 */
public record Grant(
        Item binding,
        Item role,
        String namespace,
        List<String> verbs,
        List<String> groups,
        List<String> resources,
        List<String> names) {

    public Grant {
        verbs = List.copyOf(verbs);
        groups = List.copyOf(groups);
        resources = List.copyOf(resources);
        names = List.copyOf(names);
    }

    /**
     * Whether it allows the verb on every object of the resource, wherever it holds.
     *
     * @param resource a plural, or {@code plural/subresource}
     */
    public boolean allows(String verb, String group, String resource) {
        return names.isEmpty() && covers(verb, group, resource);
    }

    /** Whether it allows the verb on at least some objects. */
    public boolean covers(String verb, String group, String resource) {
        int slash = resource.indexOf('/');
        return has(verbs, verb)
                && has(groups, group)
                && (has(resources, resource) || (slash >= 0 && resources.contains("*" + resource.substring(slash))));
    }

    /** Whether it allows one request. The place is empty for the whole cluster, and the name for every object. */
    public boolean allows(String verb, String group, String resource, String place, String name) {
        return holdsIn(place) && covers(verb, group, resource) && (names.isEmpty() || names.contains(name));
    }

    /** @param place a namespace, or empty for the whole cluster */
    public boolean holdsIn(String place) {
        return namespace.isEmpty() || namespace.equals(place);
    }

    private static boolean has(List<String> allowed, String value) {
        return allowed.contains(value) || allowed.contains("*");
    }
}
