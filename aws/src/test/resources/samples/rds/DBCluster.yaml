leaves: 1
needs:
  - {kind: Secret, name: db, spec: {password: first-password}}
spec:
  dbClusterIdentifier: ${id}
  engine: aurora-postgresql
  masterUsername: app
  masterUserPassword: {name: db, key: password}
  serverlessV2ScalingConfiguration: {minCapacity: 0.5, maxCapacity: 4}
  tags: [{key: team, value: shop}]
edited:
  dbClusterIdentifier: ${id}
  engine: aurora-postgresql
  masterUsername: app
  masterUserPassword: {name: db, key: password}
  backupRetentionPeriod: 7
  serverlessV2ScalingConfiguration: {minCapacity: 0.5, maxCapacity: 8}
