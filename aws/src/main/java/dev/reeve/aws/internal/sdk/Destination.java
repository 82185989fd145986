package dev.reeve.aws.internal.sdk;

import java.net.URI;
import java.util.Optional;

/**
 * Where a call goes, and as whom.
 *
 * @param role the ARN of the role to assume; empty for Reeve's own credentials
 * @param endpoint empty for AWS's own
 */
public record Destination(
        String partition, String account, String region, Optional<String> role, Optional<URI> endpoint) {

    public Destination inRegion(String other) {
        return new Destination(partition, account, other, role, endpoint);
    }
}
