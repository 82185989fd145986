package dev.reeve.aws.internal.preview;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.lifecycle.AwsController;
import dev.reeve.aws.internal.lifecycle.Environment;
import dev.reeve.aws.internal.lifecycle.Timing;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.engine.Key;
import dev.reeve.engine.Preview;
import dev.reeve.engine.Publication;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;

/** Gives each object a controller with the settings of the manager that would get it. */
final class Managers {
    private record Choice(String kind, Optional<PublishedSettings> published) {}

    private final Preview cluster;
    private final AwsSettings own;
    private final Connector connector;
    private final Map<Choice, AwsController> controllers = new ConcurrentHashMap<>();
    private final Set<String> notes = new ConcurrentSkipListSet<>();

    Managers(Preview cluster, AwsSettings own, Connector connector) {
        this.cluster = cluster;
        this.own = own;
        this.connector = connector;
    }

    AwsController of(AwsKind kind, Key key, Map<String, String> labels) {
        List<Publication> all = cluster.published(PublishedSettings.name(kind.service())).stream()
                .filter(publication -> publication.covers(key, labels))
                .filter(publication -> PublishedSettings.parse(publication)
                        .filter(settings -> settings.runs(kind))
                        .isPresent())
                .toList();
        Optional<Publication> source = all.stream().findFirst();
        // Anybody who can write a ConfigMap can publish, so no namespace is believed over another.
        for (Publication other : all) {
            if (!other.source().equals(source.orElseThrow().source())
                    && !other.text().equals(source.orElseThrow().text())) {
                throw new IllegalStateException(
                        "The ConfigMaps %s and %s give different settings for %s %s; delete the one that no running manager wrote."
                                .formatted(source.orElseThrow().source(), other.source(), kind, key));
            }
        }
        return controllers.computeIfAbsent(
                new Choice(kind.name(), source.flatMap(PublishedSettings::parse)), choice -> {
                    AwsSettings settings = choice.published()
                            .map(published -> published.settings(own))
                            .orElse(own);
                    Destination home = choice.published()
                            .map(published -> published.home(connector.caller()))
                            .orElse(connector.caller());
                    notes.add(source.map(publication ->
                                    "Using the manager's settings from ConfigMap %s: account %s, region %s."
                                            .formatted(publication.source(), home.account(), home.region()))
                            .orElseGet(() -> assumed(home)));
                    return new AwsController(
                            kind, new Environment(settings, home, connector, Kinds.all(), Timing.USUAL));
                });
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    private String assumed(Destination home) {
        return "Found no manager's settings for some objects, and assumed: account %s, region %s, deletion policy %s, tags %s, %s."
                .formatted(
                        home.account(),
                        home.region(),
                        own.retain() ? "retain" : "delete",
                        new TreeMap<>(own.tags()),
                        own.carm() ? "account maps in namespace " + own.systemNamespace() : "no account maps");
    }
}
