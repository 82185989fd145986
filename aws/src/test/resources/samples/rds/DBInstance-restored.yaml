annotations: {rds.services.k8s.aws/skip-final-snapshot: "true"}
needs:
  - {kind: Secret, name: db, spec: {password: first-password}}
  - kind: DBInstance
    name: source
    spec: {dbInstanceIdentifier: "${id}", dbInstanceClass: db.t4g.micro, engine: postgres, allocatedStorage: 20, masterUsername: app, manageMasterUserPassword: true}
  - {kind: DBSnapshot, name: backup, spec: {dbSnapshotIdentifier: "${id}", dbInstanceIdentifier: "${id}"}}
spec:
  dbInstanceIdentifier: ${id}-restored
  dbSnapshotIdentifier: ${id}
  dbInstanceClass: db.t4g.micro
  engine: postgres
  masterUserPassword: {name: db, key: password}
  maxAllocatedStorage: 100
