package dev.reeve.aws;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.fieldexport.FieldExportController;
import dev.reeve.aws.internal.lifecycle.AwsController;
import dev.reeve.aws.internal.lifecycle.Environment;
import dev.reeve.aws.internal.lifecycle.Timing;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.sdk.SdkAws;
import dev.reeve.aws.internal.sdk.SdkClients;
import dev.reeve.engine.Controller;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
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
     * The controllers of these kinds, and of their services' FieldExports. It asks AWS whose credentials it has.
     *
     * @throws IllegalStateException with a sentence for the user, if AWS does not say
     */
    public static List<Controller<?>> create(AwsSettings settings, Collection<Name> names, MeterRegistry meters) {
        List<AwsKind> kinds =
                names.stream().map(name -> Kinds.named(name.kind())).toList();
        var clients = new SdkClients(settings);
        var environment = new Environment(
                settings, clients.home(), Kinds.paced(new SdkAws(clients, meters)), kinds, Timing.USUAL);
        var controllers = new ArrayList<Controller<?>>();
        kinds.forEach(kind -> controllers.add(new AwsController(kind, environment)));
        if (settings.fieldExport()) {
            kinds.stream()
                    .map(AwsKind::service)
                    .distinct()
                    .forEach(service ->
                            controllers.add(new FieldExportController(service, Kinds.of(service), settings)));
        }
        return controllers;
    }
}
