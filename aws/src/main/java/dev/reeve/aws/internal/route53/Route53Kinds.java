package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.sdk.Aws;
import java.util.List;

/** The kinds of this service. */
public final class Route53Kinds {
    private Route53Kinds() {}

    public static List<AwsKind> all() {
        return List.of();
    }

    public static Aws paced(Aws aws) {
        return aws;
    }
}
