package dev.reeve.aws.internal.rds;

import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterEndpointsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterParameterGroupsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterSnapshotsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClustersRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbInstancesRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbParameterGroupsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbProxiesRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbSnapshotsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbSubnetGroupsRequest;
import software.amazon.awssdk.services.rds.model.DescribeGlobalClustersRequest;

/** The kinds link to each other in circles, so their catalogs are kept apart from their declarations. */
final class Catalogs {
    static final Catalog INSTANCES = identified("DBInstance", "dbInstance", DescribeDbInstancesRequest.class);
    static final Catalog CLUSTERS = identified("DBCluster", "dbCluster", DescribeDbClustersRequest.class);
    static final Catalog ENDPOINTS =
            identified("DBClusterEndpoint", "dbClusterEndpoint", DescribeDbClusterEndpointsRequest.class);
    static final Catalog SNAPSHOTS = identified("DBSnapshot", "dbSnapshot", DescribeDbSnapshotsRequest.class);
    static final Catalog CLUSTER_SNAPSHOTS =
            identified("DBClusterSnapshot", "dbClusterSnapshot", DescribeDbClusterSnapshotsRequest.class);
    static final Catalog GLOBAL_CLUSTERS =
            identified("GlobalCluster", "globalCluster", DescribeGlobalClustersRequest.class);
    static final Catalog SUBNET_GROUPS = named("DBSubnetGroup", "dbSubnetGroup", DescribeDbSubnetGroupsRequest.class);
    static final Catalog PARAMETER_GROUPS =
            named("DBParameterGroup", "dbParameterGroup", DescribeDbParameterGroupsRequest.class);
    static final Catalog CLUSTER_PARAMETER_GROUPS =
            named("DBClusterParameterGroup", "dbClusterParameterGroup", DescribeDbClusterParameterGroupsRequest.class);
    static final Catalog PROXIES =
            new Catalog("DBProxy", "name", "dbProxyName", DescribeDbProxiesRequest.class, "dbProxies");

    private Catalogs() {}

    private static Catalog identified(String kind, String stem, Class<? extends SdkRequest> describe) {
        return new Catalog(kind, stem + "Identifier", stem + "Identifier", describe, stem + "s");
    }

    private static Catalog named(String kind, String stem, Class<? extends SdkRequest> describe) {
        return new Catalog(kind, "name", stem + "Name", describe, stem + "s");
    }
}
