package dev.reeve.aws.internal.sns;

import dev.reeve.aws.internal.model.AwsKind;
import java.util.List;

/** The kinds of this service. */
public final class SnsKinds {
    private SnsKinds() {}

    public static List<AwsKind> all() {
        return List.of(Topic.kind(), Subscription.kind(), PlatformApplication.kind(), PlatformEndpoint.kind());
    }
}
