needs:
  - kind: DBCluster
    name: cluster
    spec: {dbClusterIdentifier: "${id}", engine: aurora-postgresql, masterUsername: app, manageMasterUserPassword: true}
spec:
  dbInstanceIdentifier: ${id}-One
  dbClusterIdentifier: ${id}
  dbInstanceClass: db.r6g.large
  engine: aurora-postgresql
  backupRetentionPeriod: 7
