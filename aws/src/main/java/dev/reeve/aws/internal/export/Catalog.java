package dev.reeve.aws.internal.export;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.Survey;
import dev.reeve.aws.internal.model.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the resource that a link's plain value names. */
final class Catalog {
    private final List<Survey> resources;
    private final Map<Link, Map<String, Survey>> byLink = new HashMap<>();

    Catalog(List<Survey> resources) {
        this.resources = List.copyOf(resources);
    }

    Optional<Survey> find(Link link, String value) {
        return Optional.ofNullable(
                byLink.computeIfAbsent(link, this::targets).get(link.extract().apply(value)));
    }

    private Map<String, Survey> targets(Link link) {
        var targets = new HashMap<String, Survey>();
        for (Survey resource : resources) {
            if (resource.kind().kind().equals(link.referent().kind())) {
                String value = Paths.text(
                        Json.object("spec", resource.spec(), "status", resource.status()),
                        link.referent().path());
                targets.put(link.extract().apply(value), resource);
            }
        }
        return targets;
    }
}
