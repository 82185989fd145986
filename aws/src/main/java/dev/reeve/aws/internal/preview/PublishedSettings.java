package dev.reeve.aws.internal.preview;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.AwsSettings.Gate;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.DefaultTags;
import dev.reeve.aws.internal.lifecycle.Environment;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.engine.Publication;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * The settings that decide a manager's plans for one service, as it publishes them. They hold no endpoint: whoever can
 * write a ConfigMap must not be able to redirect a user's signed calls.
 */
public record PublishedSettings(JsonNode values) {

    public static String name(Service service) {
        return "aws-" + service.id();
    }

    public static String text(Service service, Environment manager) {
        AwsSettings settings = manager.settings();
        var tags = new TreeMap<>(settings.tags());
        tags.replaceAll((_, value) -> DefaultTags.withVersion(value));
        return Json.object(
                        "account", manager.own().account(),
                        "partition", manager.own().partition(),
                        "region", settings.region(),
                        "kinds",
                                manager.kinds().stream()
                                        .filter(kind -> kind.service() == service)
                                        .map(AwsKind::name)
                                        .toList(),
                        "tags", tags,
                        "deletionPolicy", settings.retain() ? "retain" : "delete",
                        "carm", settings.carm(),
                        "accountMapNamespace", settings.systemNamespace(),
                        "crossNamespace", settings.crossNamespace(),
                        "gates",
                                Stream.of(Gate.values())
                                        .filter(settings::has)
                                        .map(Gate::name)
                                        .toList())
                .toString();
    }

    public static Optional<PublishedSettings> parse(Publication publication) {
        return Json.parseObject(publication.text())
                .filter(values -> values.has("region"))
                .map(PublishedSettings::new);
    }

    public String region() {
        return Paths.text(values, "region");
    }

    boolean runs(AwsKind kind) {
        return Json.texts(values.path("kinds")).contains(kind.name());
    }

    Destination home(Destination caller) {
        return new Destination(
                Paths.text(values, "partition"),
                Paths.text(values, "account"),
                region(),
                Optional.empty(),
                caller.endpoint());
    }

    /** Whether a namespace may name an endpoint stays the caller's choice. */
    AwsSettings settings(AwsSettings own) {
        var settings = AwsSettings.builder(region())
                .tags(Json.textMap(values.path("tags")))
                .retain(Paths.text(values, "deletionPolicy").equals("retain"))
                .carm(values.path("carm").asBoolean(true))
                .systemNamespace(Paths.text(values, "accountMapNamespace"))
                .crossNamespace(values.path("crossNamespace").asBoolean(false))
                .namespaceEndpoints(own.namespaceEndpoints());
        List<String> gates = Json.texts(values.path("gates"));
        Stream.of(Gate.values()).forEach(gate -> settings.gate(gate, gates.contains(gate.name())));
        return settings.build();
    }
}
