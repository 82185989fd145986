package dev.reeve.doctor.internal.cluster;

import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.internal.api.ApiNames;
import dev.reeve.internal.text.Nearest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The kinds that a cluster serves. */
public final class Resources {
    private final List<Resource> served;
    private final List<Unchecked> unchecked;
    private final Map<String, Resource> preferred = new HashMap<>();

    /** @param served in the server's order, which has built-in groups and each group's preferred version first */
    public Resources(List<Resource> served, List<Unchecked> unchecked) {
        this.served = List.copyOf(served);
        this.unchecked = List.copyOf(unchecked);
        served.forEach(each ->
                preferred.putIfAbsent(each.kind().group() + "/" + each.kind().name(), each));
    }

    static Resources parse(List<JsonNode> documents) {
        List<Resource> served = new ArrayList<>();
        List<Unchecked> unchecked = new ArrayList<>();
        for (JsonNode document : documents) {
            if (!document.path("kind").asString("").equals("APIGroupDiscoveryList")) {
                throw new Refusal(406, "The API server has no aggregated discovery; use Kubernetes 1.30 or later");
            }
            for (JsonNode group : document.path("items")) {
                String name = group.at("/metadata/name").asString("");
                for (JsonNode version : group.path("versions")) {
                    String number = version.path("version").asString("");
                    if (version.path("freshness").asString("").equals("Stale")) {
                        unchecked.add(new Unchecked(name + "/" + number, "its aggregated API server does not answer"));
                    } else {
                        version.path("resources").forEach(each -> served.add(resource(name, number, each)));
                    }
                }
            }
        }
        return new Resources(served, unchecked);
    }

    private static Resource resource(String group, String version, JsonNode entry) {
        return new Resource(
                Kind.generic(
                        group,
                        version,
                        entry.at("/responseKind/kind").asString(""),
                        entry.path("resource").asString(""),
                        entry.path("scope").asString("").equals("Namespaced")),
                entry.path("singularResource").asString(""),
                Item.strings(entry.path("shortNames")),
                Set.copyOf(Item.strings(entry.path("verbs"))),
                entry.path("subresources")
                        .valueStream()
                        .map(part -> part.path("subresource").asString(""))
                        .collect(Collectors.toSet()));
    }

    /** The API versions that are registered and do not answer. */
    public List<Unchecked> unchecked() {
        return unchecked;
    }

    /** Every version of every kind. */
    public List<Resource> served() {
        return served;
    }

    /** Each kind whose objects are stored, once, in its preferred version. Metrics and reviews are not among them. */
    public List<Resource> stored() {
        // The core group serves the same Events.
        Set<String> seen = new HashSet<>(Set.of("events.events.k8s.io"));
        return served.stream()
                .filter(each -> each.verbs().containsAll(List.of("list", "delete")))
                .filter(each -> seen.add(ApiNames.resource(each.kind())))
                .toList();
    }

    /** A kind in its preferred version. */
    public Optional<Resource> find(String group, String kind) {
        return Optional.ofNullable(preferred.get(group + "/" + kind));
    }

    /** The kind of a CRD; empty if it serves no version. */
    public Optional<Resource> definedBy(Item crd) {
        return find(crd.text("/spec/group"), crd.text("/spec/names/kind"));
    }

    /** Where one of the child's {@code ownerReferences} points; empty if that kind is not served. */
    public Optional<Address> owner(JsonNode reference, Item child) {
        String group = ApiNames.group(reference.path("apiVersion").asString(""));
        String name = reference.path("name").asString("");
        return find(group, reference.path("kind").asString(""))
                .map(Resource::kind)
                .map(kind -> new Address(kind, new Key(kind.namespaced() ? child.namespace() : "", name)));
    }

    /** The kind that a manifest or an owner reference names, in that very version. */
    public Optional<Resource> exactly(String apiVersion, String kind) {
        return served.stream()
                .filter(each -> each.kind().name().equals(kind)
                        && each.kind().apiVersion().equals(apiVersion))
                .findFirst();
    }

    /**
     * What kubectl takes a name for: a plural, a singular, a kind or a short name, alone or followed by {@code .group}
     * or {@code .version.group}. The first is kubectl's choice, and the rest are the other groups that have the name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public List<Resource> resolve(String typed) {
        String[] parts = typed.toLowerCase(Locale.ROOT).split("\\.", 2);
        String rest = parts.length == 1 ? "" : parts[1];
        List<Predicate<Resource>> names = List.of(
                each -> names(each).anyMatch(parts[0]::equals),
                each -> each.shortNames().contains(parts[0]));
        List<Predicate<Kind<?>>> groups = List.of(
                kind -> rest.isEmpty() || rest.equals(kind.version() + "." + kind.group()),
                kind -> kind.group().equals(rest),
                kind -> kind.group().startsWith(rest));
        for (Predicate<Kind<?>> group : groups) {
            for (Predicate<Resource> name : names) {
                Set<String> seen = new HashSet<>();
                List<Resource> found = served.stream()
                        .filter(each -> name.test(each) && group.test(each.kind()))
                        .filter(each -> seen.add(each.kind().group()))
                        .toList();
                if (!found.isEmpty()) {
                    return found;
                }
            }
        }
        throw new IllegalArgumentException(unknown(typed, parts[0]));
    }

    private String unknown(String typed, String name) {
        String guess = Nearest.to(
                        name, served.stream().flatMap(Resources::names).toList())
                .map(near -> " Did you mean " + near + "?")
                .orElse("");
        String silent = unchecked.isEmpty()
                ? ""
                : unchecked.stream()
                        .map(Unchecked::what)
                        .collect(Collectors.joining(", ", " These APIs do not answer, and may have it: ", "."));
        return "The cluster has no kind \"%s\"; install its CRD, or see `kubectl api-resources`.%s%s"
                .formatted(typed, silent, guess);
    }

    private static Stream<String> names(Resource resource) {
        return Stream.of(
                        resource.kind().plural(),
                        resource.singular(),
                        resource.kind().name().toLowerCase(Locale.ROOT))
                .filter(name -> !name.isEmpty());
    }
}
