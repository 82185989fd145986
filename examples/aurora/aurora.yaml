# An Aurora cluster with one instance, whose endpoint is exported to a Secret for an application to mount.
# On AWS it goes into the default VPC; for another, add a DBSubnetGroup and name it in dbSubnetGroupRef.
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBCluster
metadata:
  name: shop
  # Deleting this object leaves a final snapshot, unless it has the annotation
  # rds.services.k8s.aws/skip-final-snapshot: "true".
spec:
  dbClusterIdentifier: shop
  engine: aurora-postgresql
  databaseName: shop
  masterUsername: shop
  # RDS makes the password and keeps it in Secrets Manager: see status.masterUserSecret.
  # To give your own, put `masterUserPassword: {name: SECRET, key: KEY}` in place of this line.
  manageMasterUserPassword: true
  storageEncrypted: true
  backupRetentionPeriod: 7
---
apiVersion: rds.services.k8s.aws/v1alpha1
kind: DBInstance
metadata:
  name: shop-1
spec:
  dbInstanceIdentifier: shop-1
  # The instance waits for its cluster, and is deleted before it.
  dbClusterIdentifier: shop
  engine: aurora-postgresql
  dbInstanceClass: db.t4g.medium
---
# A FieldExport writes one key of a Secret that exists already.
apiVersion: v1
kind: Secret
metadata:
  name: shop-database
---
apiVersion: services.k8s.aws/v1alpha1
kind: FieldExport
metadata:
  name: shop-database-host
spec:
  from:
    resource:
      group: rds.services.k8s.aws
      kind: DBCluster
      name: shop
    path: .status.endpoint
  to:
    kind: secret
    name: shop-database
    key: host
