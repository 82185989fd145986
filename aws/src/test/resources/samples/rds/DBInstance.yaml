leaves: 1
needs:
  - {kind: Secret, name: db, spec: {password: first-password}}
spec:
  dbInstanceIdentifier: ${id}
  dbInstanceClass: db.t4g.micro
  engine: postgres
  engineVersion: "16"
  allocatedStorage: 20
  masterUsername: app
  masterUserPassword: {name: db, key: password}
  copyTagsToSnapshot: true
  tags: [{key: team, value: shop}]
edited:
  dbInstanceIdentifier: ${id}
  dbInstanceClass: db.t4g.large
  engine: postgres
  engineVersion: "16.4"
  allocatedStorage: 21
  masterUsername: app
  masterUserPassword: {name: db, key: password}
  tags: [{key: team, value: data}]
