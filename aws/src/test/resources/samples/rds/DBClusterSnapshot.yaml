emulated: true
needs:
  - kind: DBCluster
    name: source
    spec: {dbClusterIdentifier: "${id}", engine: aurora-postgresql, masterUsername: app, manageMasterUserPassword: true}
spec:
  dbClusterSnapshotIdentifier: ${id}
  dbClusterIdentifier: ${id}
  tags: [{key: keep, value: a year}]
