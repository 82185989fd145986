package dev.reeve.aws.internal.sdk;

import software.amazon.awssdk.core.SdkClient;

/** Gives the SDK client through which an operation reaches a destination. */
@FunctionalInterface
public interface Clients {
    SdkClient client(Destination destination, Operation operation);
}
