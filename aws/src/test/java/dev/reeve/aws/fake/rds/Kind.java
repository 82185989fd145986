package dev.reeve.aws.fake.rds;

/** RDS's kinds of resource, with the names and error codes of each. */
enum Kind {
    INSTANCE(
            "db",
            "dbInstance",
            "Identifier",
            "DBInstanceNotFound",
            "DBInstanceAlreadyExists",
            "InvalidDBInstanceState"),
    CLUSTER("cluster", "dbCluster", "Identifier", "DBCluster"),
    ENDPOINT("cluster-endpoint", "dbClusterEndpoint", "Identifier", "DBClusterEndpoint"),
    SNAPSHOT(
            "snapshot",
            "dbSnapshot",
            "Identifier",
            "DBSnapshotNotFound",
            "DBSnapshotAlreadyExists",
            "InvalidDBSnapshotState"),
    CLUSTER_SNAPSHOT("cluster-snapshot", "dbClusterSnapshot", "Identifier", "DBClusterSnapshot"),
    GLOBAL("global-cluster", "globalCluster", "Identifier", "GlobalCluster"),
    PROXY("db-proxy", "dbProxy", "Name", "DBProxy"),
    SUBNET_GROUP(
            "subgrp",
            "dbSubnetGroup",
            "Name",
            "DBSubnetGroupNotFoundFault",
            "DBSubnetGroupAlreadyExists",
            "InvalidDBSubnetGroupStateFault"),
    PARAMETER_GROUP(
            "pg",
            "dbParameterGroup",
            "Name",
            "DBParameterGroupNotFound",
            "DBParameterGroupAlreadyExists",
            "InvalidDBParameterGroupState"),
    CLUSTER_PARAMETER_GROUP(
            "cluster-pg",
            "dbClusterParameterGroup",
            "Name",
            "DBParameterGroupNotFound",
            "DBParameterGroupAlreadyExists",
            "InvalidDBParameterGroupState");

    final String arnType;
    final String stem;
    final String key;
    final String notFound;
    final String exists;
    final String badState;

    Kind(String arnType, String stem, String keySuffix, String code) {
        this(
                arnType,
                stem,
                keySuffix,
                code + "NotFoundFault",
                code + "AlreadyExistsFault",
                "Invalid" + code + "StateFault");
    }

    Kind(String arnType, String stem, String keySuffix, String notFound, String exists, String badState) {
        this.arnType = arnType;
        this.stem = stem;
        this.key = stem + keySuffix;
        this.notFound = notFound;
        this.exists = exists;
        this.badState = badState;
    }
}
