package dev.reeve.engine.internal;

import dev.reeve.engine.Census.Gap;
import dev.reeve.engine.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * The kinds that a cluster serves, from its aggregated discovery documents.
 *
 * @param served in the server's order, which has a group's preferred version first
 * @param byName by API version, a space and the kind's name
 */
record Discovery(List<Served> served, Map<String, List<Served>> byName, List<Gap> gaps) {
    static final Discovery NONE = of(List.of(), List.of()).failed("they have not been asked for yet");

    record Served(Kind<?> kind, Set<String> verbs) {}

    /** @throws ApiException if nothing could be found out */
    static Discovery read(Api api) {
        return parse(List.of(api.discover("/api"), api.discover("/apis")));
    }

    static Discovery parse(List<JsonNode> documents) {
        List<Served> served = new ArrayList<>();
        List<Gap> gaps = new ArrayList<>();
        for (JsonNode document : documents) {
            if (!document.path("kind").asString("").equals("APIGroupDiscoveryList")) {
                throw new ApiException(
                        406, "the API server has no aggregated discovery, which came in Kubernetes 1.30");
            }
            for (JsonNode group : document.path("items")) {
                String name = group.path("metadata").path("name").asString("");
                group.path("versions").forEach(version -> parse(name, version, served, gaps));
            }
        }
        return of(served, gaps);
    }

    private static void parse(String group, JsonNode document, List<Served> served, List<Gap> gaps) {
        String version = document.path("version").asString("");
        if (document.path("freshness").asString("").equals("Stale")) {
            gaps.add(new Gap(
                    group + "/" + version, true, "its server does not answer; repair or delete its APIService"));
            return;
        }
        for (JsonNode resource : document.path("resources")) {
            var kind = Kind.generic(
                    group,
                    version,
                    resource.path("responseKind").path("kind").asString(""),
                    resource.path("resource").asString(""),
                    resource.path("scope").asString("").equals("Namespaced"));
            served.add(new Served(
                    kind,
                    resource.path("verbs").valueStream().map(JsonNode::asString).collect(Collectors.toSet())));
        }
    }

    private static Discovery of(List<Served> served, List<Gap> gaps) {
        return new Discovery(
                List.copyOf(served),
                served.stream()
                        .collect(Collectors.groupingBy(each ->
                                each.kind().apiVersion() + " " + each.kind().name())),
                List.copyOf(gaps));
    }

    /** The same kinds, no longer vouched for. */
    Discovery failed(String reason) {
        return new Discovery(served, byName, List.of(new Gap("the cluster's kinds", true, reason)));
    }

    /** Empty also for a name that two resources share, since an object absent from one may be in the other. */
    Optional<Kind<?>> kind(String apiVersion, String name) {
        List<Served> found = byName.getOrDefault(apiVersion + " " + name, List.of());
        return found.size() == 1 ? Optional.of(found.getFirst().kind()) : Optional.empty();
    }

    /** Each resource that takes all the verbs, once, in the best version that does. */
    List<Kind<?>> taking(String... verbs) {
        Set<String> seen = new HashSet<>();
        // The core group serves the same Events.
        seen.add("events.events.k8s.io");
        List<Kind<?>> kinds = new ArrayList<>();
        for (Served each : served) {
            if (each.verbs().containsAll(List.of(verbs)) && seen.add(Api.resource(each.kind()))) {
                kinds.add(each.kind());
            }
        }
        return kinds;
    }
}
