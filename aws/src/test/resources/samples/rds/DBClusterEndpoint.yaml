needs:
  - kind: DBCluster
    name: cluster
    spec: {dbClusterIdentifier: "${id}", engine: aurora-postgresql, masterUsername: app, manageMasterUserPassword: true}
  - kind: DBInstance
    name: member
    spec: {dbInstanceIdentifier: "${id}-one", dbClusterIdentifier: "${id}", dbInstanceClass: db.r6g.large, engine: aurora-postgresql}
spec:
  dbClusterEndpointIdentifier: ${id}-reports
  dbClusterIdentifierRef: {from: {name: cluster}}
  endpointType: reader
edited:
  dbClusterEndpointIdentifier: ${id}-reports
  dbClusterIdentifierRef: {from: {name: cluster}}
  endpointType: ANY
  staticMembers: ["${id}-One"]
