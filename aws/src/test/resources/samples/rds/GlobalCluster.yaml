spec:
  globalClusterIdentifier: ${id}
  engine: aurora-postgresql
  engineVersion: "16"
edited:
  globalClusterIdentifier: ${id}
  engine: aurora-postgresql
  engineVersion: "16.4"
  tags: [{key: team, value: shop}]
