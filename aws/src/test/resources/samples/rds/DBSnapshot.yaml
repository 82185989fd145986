emulated: true
needs:
  - kind: DBInstance
    name: source
    spec: {dbInstanceIdentifier: "${id}", dbInstanceClass: db.t4g.micro, engine: postgres, allocatedStorage: 20, masterUsername: app, manageMasterUserPassword: true}
spec:
  dbSnapshotIdentifier: ${id}
  dbInstanceIdentifierRef: {from: {name: source}}
edited:
  dbSnapshotIdentifier: ${id}
  dbInstanceIdentifierRef: {from: {name: source}}
  tags: [{key: keep, value: a year}]
