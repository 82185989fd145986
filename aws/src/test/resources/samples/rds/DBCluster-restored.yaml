annotations: {rds.services.k8s.aws/skip-final-snapshot: "true"}
needs:
  - kind: DBCluster
    name: source
    spec: {dbClusterIdentifier: "${id}", engine: postgres, dbClusterInstanceClass: db.m6gd.large, allocatedStorage: 100, masterUsername: app, manageMasterUserPassword: true}
  - {kind: DBClusterSnapshot, name: backup, spec: {dbClusterSnapshotIdentifier: "${id}", dbClusterIdentifier: "${id}"}}
spec:
  dbClusterIdentifier: ${id}-restored
  engine: postgres
  snapshotIdentifier: ${id}
  dbClusterInstanceClass: db.m6gd.large
  allocatedStorage: 200
