package dev.reeve.aws;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.fieldexport.FieldExportController;
import dev.reeve.aws.internal.lifecycle.AwsController;
import dev.reeve.aws.internal.lifecycle.Environment;
import dev.reeve.aws.internal.lifecycle.Timing;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.preview.PublishedSettings;
import dev.reeve.aws.internal.sdk.SdkAws;
import dev.reeve.aws.internal.sdk.SdkClients;
import dev.reeve.engine.Manager;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Makes the controllers that keep AWS as the cluster's objects describe it. */
public final class AwsControllers {

    /**
     * A kind that there is a controller for.
     *
     * @param service ACK's name for it, such as {@code sqs}
     * @param kind such as {@code Queue}; no two services share one
     */
    public record Name(String service, String kind) {
        /** The controller's name, such as {@code sqs-queue}. */
        public String controller() {
            return service + "-" + kind.toLowerCase(Locale.ROOT);
        }
    }

    private AwsControllers() {}

    public static List<Name> names() {
        return Kinds.all().stream()
                .map(kind -> new Name(kind.service().id(), kind.name()))
                .toList();
    }

    /**
     * Gives the manager the controllers of these kinds and of their services' FieldExports, and their settings to
     * publish for previews. It asks AWS whose credentials it has.
     *
     * @throws IllegalStateException with a sentence for the user, if AWS does not say
     */
    public static void addTo(
            Manager.Builder manager, AwsSettings settings, Collection<Name> names, MeterRegistry meters) {
        List<AwsKind> kinds =
                names.stream().map(name -> Kinds.named(name.kind())).toList();
        var clients = new SdkClients(settings);
        var environment = new Environment(
                settings, clients.home(), Kinds.paced(new SdkAws(clients, meters)), kinds, Timing.USUAL);
        kinds.forEach(kind -> manager.controller(new AwsController(kind, environment)));
        kinds.stream().map(AwsKind::service).distinct().forEach(service -> {
            manager.publish(PublishedSettings.name(service), PublishedSettings.text(service, environment));
            if (settings.fieldExport()) {
                manager.controller(new FieldExportController(service, Kinds.of(service), settings));
            }
        });
    }
}
