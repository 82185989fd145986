annotations: {rds.services.k8s.aws/skip-final-snapshot: "true"}
needs:
  - kind: DBCluster
    name: source
    spec: {dbClusterIdentifier: "${id}", engine: aurora-postgresql, masterUsername: app, manageMasterUserPassword: true}
spec:
  dbClusterIdentifier: ${id}-clone
  engine: aurora-postgresql
  sourceDBClusterIdentifier: ${id}
  restoreType: copy-on-write
  useLatestRestorableTime: true
  enableHTTPEndpoint: true
  storageType: aurora
