needs:
  - kind: DBInstance
    name: source
    spec: {dbInstanceIdentifier: "${id}", dbInstanceClass: db.t4g.micro, engine: postgres, allocatedStorage: 20, masterUsername: app, manageMasterUserPassword: true}
spec:
  dbInstanceIdentifier: ${id}-replica
  sourceDBInstanceIdentifier: ${id}
  dbInstanceClass: db.t4g.micro
  engine: postgres
  preferredMaintenanceWindow: Mon:01:00-Mon:02:00
