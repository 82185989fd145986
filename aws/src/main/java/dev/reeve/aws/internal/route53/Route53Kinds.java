package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.sdk.Aws;
import java.util.List;

/** The kinds of this service. */
public final class Route53Kinds {
    private Route53Kinds() {}

    public static List<AwsKind> all() {
        return List.of(HostedZone.kind(), RecordSet.kind(), HealthCheck.kind());
    }

    /** Keeps the calls to Route 53 inside its request limit, and passes all others on. */
    public static Aws paced(Aws aws) {
        return paced(aws, 1);
    }

    /** @param speed how many times as fast as the real clock AWS's runs, where AWS is a stand-in */
    public static Aws paced(Aws aws, int speed) {
        return new Paced(aws, Ticker.running(speed));
    }
}
