package dev.reeve.cli;

import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.regions.providers.AwsProfileRegionProvider;

/** The profile that {@code AWS_PROFILE} chooses from the AWS configuration files. */
final class AwsProfile {
    private AwsProfile() {}

    /** The SDK's whole chain would go on to the metadata service, which takes seconds to give up outside EC2. */
    static Optional<String> region() {
        try {
            return Optional.of(new AwsProfileRegionProvider().getRegion().id());
        } catch (SdkClientException _) {
            return Optional.empty();
        } catch (IllegalArgumentException _) {
            // The parser's own message may quote the file, keys included.
            throw new Failure("The AWS profile cannot be read; `aws configure list` shows what is wrong with it.");
        }
    }
}
