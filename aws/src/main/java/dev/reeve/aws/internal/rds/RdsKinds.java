package dev.reeve.aws.internal.rds;

import dev.reeve.aws.internal.model.AwsKind;
import java.util.List;

/** The kinds of this service. */
public final class RdsKinds {
    private RdsKinds() {}

    public static List<AwsKind> all() {
        return List.of(
                DbCluster.kind(),
                DbClusterEndpoint.kind(),
                ParameterGroup.CLUSTER.kind(),
                DbSnapshot.ofCluster(),
                DbInstance.kind(),
                ParameterGroup.INSTANCE.kind(),
                DbProxy.kind(),
                DbSnapshot.ofInstance(),
                DbSubnetGroup.kind(),
                GlobalDatabase.kind());
    }
}
