package dev.reeve.aws.fake.rds;

import dev.reeve.aws.fake.Errors;
import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Pairs;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.services.rds.model.RdsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The resources of one account and region, and the rules that all kinds share. */
final class Store {
    static final String IDENTIFIER = "(?!.*--)(?!.*-$)[a-z][a-z0-9-]{0,62}";

    final Site site;
    private final List<Resource> resources = new ArrayList<>();

    Store(Site site) {
        this.site = site;
    }

    static RuntimeException error(String code, String message) {
        return Errors.of(RdsException.builder(), code.contains("NotFound") ? 404 : 400, code, message);
    }

    static RuntimeException invalid(String message) {
        return error("InvalidParameterValue", message);
    }

    static void refuseIf(boolean conflict, String message) {
        if (conflict) {
            throw error("InvalidParameterCombination", message);
        }
    }

    static void need(JsonNode request, String... members) {
        for (String member : members) {
            if (Json.isNone(request.path(member))) {
                throw invalid("The parameter " + member + " must be provided and must not be blank.");
            }
        }
    }

    Stream<Resource> all() {
        List.copyOf(resources).forEach(Resource::catchUp);
        return List.copyOf(resources).stream();
    }

    Stream<Resource> all(Kind kind) {
        return all().filter(resource -> resource.kind == kind);
    }

    /** The resources whose member has this name. */
    List<Resource> naming(Kind kind, String path, String name) {
        return all(kind)
                .filter(resource -> resource.text(path).equalsIgnoreCase(name))
                .toList();
    }

    Resource get(Kind kind, String nameOrArn) {
        return all(kind)
                .filter(resource -> resource.name.equalsIgnoreCase(nameOrArn) || resource.arn.equals(nameOrArn))
                .findAny()
                .orElseThrow(() -> error(kind.notFound, nameOrArn + " not found."));
    }

    Resource get(Kind kind, JsonNode request) {
        return get(kind, Paths.text(request, kind.key));
    }

    /** A resource from the same-named members of a request. It exists once it is given to {@link #add}. */
    Resource draft(Kind kind, ObjectNode request) {
        String name = Paths.text(request, kind.key).toLowerCase(Locale.ROOT);
        String form = switch (kind) {
            case SUBNET_GROUP -> "(?!default$)[a-z][\\w. -]{0,254}";
            case SNAPSHOT, PARAMETER_GROUP, CLUSTER_PARAMETER_GROUP -> IDENTIFIER.replace("62", "254");
            default -> IDENTIFIER;
        };
        if (!name.matches(form)) {
            throw invalid("The parameter " + kind.key + " is not a valid identifier.");
        }
        if (!naming(kind, kind.key, name).isEmpty()) {
            throw error(kind.exists, name + " already exists.");
        }
        var resource = new Resource(site, kind, name, request);
        resource.tags.put(Pairs.read(request.path("tags")));
        return resource;
    }

    Resource add(Resource resource) {
        resources.add(resource);
        return resource;
    }

    void remove(Resource resource) {
        resources.remove(resource);
    }

    void removeSlowly(Resource resource) {
        resource.status = "deleting";
        resource.after(Resource.WORK, () -> remove(resource));
    }

    String resourceId(String prefix) {
        return prefix + "-R%025d".formatted(site.cloud().serial());
    }

    /** The answer to a Describe call: the one resource that it names, or a page of all. */
    ObjectNode describe(Kind kind, JsonNode request, Function<Resource, ObjectNode> view) {
        String name = Paths.text(request, kind.key);
        List<JsonNode> views = all(kind)
                .filter(resource -> site.cloud().sees(resource.created))
                .filter(resource -> name.isEmpty() || resource.name.equalsIgnoreCase(name) || resource.arn.equals(name))
                .filter(resource -> !request.has("snapshotType")
                        || resource.text("snapshotType").equals(Paths.text(request, "snapshotType")))
                .<JsonNode>map(view)
                .toList();
        if (views.isEmpty() && !name.isEmpty() && kind != Kind.ENDPOINT) {
            throw error(kind.notFound, name + " not found.");
        }
        return page(views, kind.key, request, kind == Kind.PROXY ? "dbProxies" : kind.stem + "s");
    }

    static ObjectNode page(List<JsonNode> items, String key, JsonNode request, String list) {
        var page = Page.of(
                items.stream(),
                item -> Paths.text(item, key),
                request.path("marker").asString(null),
                null);
        return Json.object(list, page.items()).put("marker", page.next());
    }
}
