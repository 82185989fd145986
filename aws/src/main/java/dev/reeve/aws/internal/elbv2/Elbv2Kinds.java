package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.model.AwsKind;
import java.util.List;

/** The kinds of this service. */
public final class Elbv2Kinds {
    private Elbv2Kinds() {}

    public static List<AwsKind> all() {
        return List.of(LoadBalancer.kind(), TargetGroup.kind(), Listener.kind(), Rule.kind());
    }
}
