package dev.reeve.aws.internal.preview;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.SdkAws;
import dev.reeve.aws.internal.sdk.SdkClients;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.databind.node.ObjectNode;

/**
 * AWS as the user of a command reaches it, whose credentials need not be the manager's.
 *
 * @param caller where those credentials lead
 */
public record Connector(Destination caller, Aws aws) implements Aws {

    /** Connects on first use, since manifests without AWS objects need no credentials. */
    public static Supplier<Connector> real(AwsSettings settings) {
        return () -> {
            var clients = new SdkClients(settings);
            return new Connector(clients.home(), Kinds.paced(new SdkAws(clients, new SimpleMeterRegistry())));
        };
    }

    @Override
    public ObjectNode send(Destination destination, Call call) {
        return aws.send(route(destination, call), call);
    }

    @Override
    public List<ObjectNode> pages(Destination destination, Call call) {
        return aws.pages(route(destination, call), call);
    }

    /** The caller's own account needs no role, which read-only credentials could not assume anyway. */
    private Destination route(Destination to, Call call) {
        if (to.account().equals(caller.account())) {
            return new Destination(to.partition(), to.account(), to.region(), Optional.empty(), to.endpoint());
        }
        if (to.role().isEmpty()) {
            throw new AwsError(
                    call.operation(),
                    AwsError.Cause.UNKNOWN,
                    "",
                    "the manager works in account %s, but your credentials are for %s; use credentials for the manager's account"
                            .formatted(to.account(), caller.account()));
        }
        return to;
    }
}
