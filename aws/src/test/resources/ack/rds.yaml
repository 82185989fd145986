- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBClusterParameterGroup
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBClusterParameterGroup","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"description":"Aurora","family":"aurora-postgresql16","name":"shop-aurora","parameterOverrides":{"rds.force_ssl":"1"}}}
    finalizers:
    - finalizers.rds.services.k8s.aws/DBClusterParameterGroup
    name: db
    namespace: shop
  spec:
    description: Aurora
    family: aurora-postgresql16
    name: shop-aurora
    parameterOverrides:
      rds.force_ssl: '1'
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:cluster-pg:shop-aurora
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:44Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:44Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    parameterOverrideStatuses:
    - applyMethod: immediate
      parameterName: rds.force_ssl
      parameterValue: '1'
- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBCluster
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBCluster","metadata":{"annotations":{},"name":"catalog","namespace":"shop"},"spec":{"databaseName":"catalog","dbClusterIdentifier":"shop-catalog","dbClusterParameterGroupRef":{"from":{"name":"db"}},"dbSubnetGroupRef":{"from":{"name":"db"}},"engine":"aurora-postgresql","engineVersion":"16.4","masterUserPassword":{"key":"password","name":"db"},"masterUsername":"app","tags":[{"key":"team","value":"shop"}]}}
      rds.services.k8s.aws/last-applied-secret-reference: /db.password
    finalizers:
    - finalizers.rds.services.k8s.aws/DBCluster
    name: catalog
    namespace: shop
  spec:
    autoMinorVersionUpgrade: true
    availabilityZones:
    - us-west-2a
    - us-west-2b
    - us-west-2c
    backtrackWindow: 0
    backupRetentionPeriod: 1
    copyTagsToSnapshot: false
    databaseName: catalog
    dbClusterIdentifier: shop-catalog
    dbClusterParameterGroupRef:
      from:
        name: db
    dbSubnetGroupRef:
      from:
        name: db
    deletionProtection: false
    engine: aurora-postgresql
    engineMode: provisioned
    engineVersion: '16.4'
    kmsKeyID: default_kms_key_id
    masterUserPassword:
      key: password
      name: db
    masterUsername: app
    networkType: IPV4
    port: 5432
    preferredBackupWindow: 01:37-02:07
    preferredMaintenanceWindow: wed:02:40-wed:03:10
    publiclyAccessible: false
    scalingConfiguration: {}
    storageEncrypted: false
    storageType: gp2
    tags:
    - key: team
      value: shop
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:cluster:shop-catalog
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    clusterCreateTime: '2026-12-25T15:18:47Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:48Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      status: 'True'
      type: Ready
    crossAccountClone: false
    dbClusterParameterGroup: shop-aurora
    dbClusterResourceID: cluster-CUK8PKZENJZCG3R5MTXBT876TM
    dbSubnetGroup: shop-db
    earliestRestorableTime: '2026-12-25T15:18:47Z'
    endpoint: shop-catalog.cluster-7ywts27nwp7y.us-west-2.rds.amazonaws.com
    globalWriteForwardingRequested: false
    hostedZoneID: BQCUAZNF0OA39N
    httpEndpointEnabled: false
    iamDatabaseAuthenticationEnabled: false
    latestRestorableTime: '2026-12-25T15:18:49Z'
    multiAZ: false
    readerEndpoint: shop-catalog.cluster-ro-7ywts27nwp7y.us-west-2.rds.amazonaws.com
    status: available
    tagList:
    - key: team
      value: shop
    - key: services.k8s.aws/controller-version
      value: rds-unknown
    - key: services.k8s.aws/namespace
      value: shop
- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBClusterSnapshot
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBClusterSnapshot","metadata":{"annotations":{},"name":"catalog","namespace":"shop"},"spec":{"dbClusterIdentifierRef":{"from":{"name":"catalog"}},"dbClusterSnapshotIdentifier":"shop-catalog-kept"}}
    finalizers:
    - finalizers.rds.services.k8s.aws/DBClusterSnapshot
    name: catalog
    namespace: shop
  spec:
    dbClusterIdentifierRef:
      from:
        name: catalog
    dbClusterSnapshotIdentifier: shop-catalog-kept
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:cluster-snapshot:shop-catalog-kept
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    allocatedStorage: 1
    clusterCreateTime: '2026-12-25T15:18:47Z'
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:51Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    engine: aurora-postgresql
    engineVersion: '16.4'
    kmsKeyID: default_kms_key_id
    masterUsername: app
    percentProgress: 100
    port: 5432
    snapshotCreateTime: '2026-12-25T15:18:52Z'
    snapshotType: manual
    status: available
    storageEncrypted: false
    tagList:
    - key: services.k8s.aws/namespace
      value: shop
    - key: services.k8s.aws/controller-version
      value: rds-unknown
- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBInstance","metadata":{"annotations":{},"name":"catalog-1","namespace":"shop"},"spec":{"dbClusterIdentifier":"shop-catalog","dbInstanceClass":"db.r6g.large","dbInstanceIdentifier":"shop-catalog-1","engine":"aurora-postgresql"}}
      rds.services.k8s.aws/last-applied-secret-reference: ''
    finalizers:
    - finalizers.rds.services.k8s.aws/DBInstance
    name: catalog-1
    namespace: shop
  spec:
    allocatedStorage: 1
    autoMinorVersionUpgrade: true
    availabilityZone: us-west-2a
    backupRetentionPeriod: 1
    caCertificateIdentifier: rds-ca-default
    copyTagsToSnapshot: false
    dbClusterIdentifier: shop-catalog
    dbInstanceClass: db.r6g.large
    dbInstanceIdentifier: shop-catalog-1
    dbName: catalog
    deletionProtection: false
    engine: aurora-postgresql
    engineVersion: '16.4'
    kmsKeyID: default_kms_key_id
    licenseModel: general-public-license
    masterUsername: app
    multiAZ: false
    preferredBackupWindow: 01:37-02:07
    preferredMaintenanceWindow: wed:06:38-wed:07:08
    promotionTier: 1
    storageEncrypted: false
    storageType: aurora
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:db:shop-catalog-1
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:51Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:51Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:51Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    dbInstancePort: 5432
    dbInstanceStatus: available
    dbParameterGroups:
    - dbParameterGroupName: default.aurora-postgresql16
      parameterApplyStatus: in-sync
    dbiResourceID: db-BWZJRC6PFPXIQFOYRPTRFNZAM5
    endpoint:
      address: shop-catalog-1.aaaaaaaaaa.us-west-2.rds.amazonaws.com
      port: 5432
    iamDatabaseAuthenticationEnabled: false
    instanceCreateTime: '2026-12-25T15:18:49Z'
    latestRestorableTime: '2026-12-25T15:18:51Z'
    optionGroupMemberships:
    - optionGroupName: default:aurora-postgresql-16-4
      status: in-sync
- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBInstance
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBInstance","metadata":{"annotations":{},"name":"orders","namespace":"shop"},"spec":{"allocatedStorage":20,"backupRetentionPeriod":7,"dbInstanceClass":"db.t4g.micro","dbInstanceIdentifier":"shop-orders","dbParameterGroupRef":{"from":{"name":"db"}},"dbSubnetGroupRef":{"from":{"name":"db"}},"deletionProtection":true,"engine":"postgres","engineVersion":"16.3","masterUserPassword":{"key":"password","name":"db"},"masterUsername":"app","tags":[{"key":"team","value":"shop"}],"vpcSecurityGroupIDs":["sg-67a1e8bea1f4ab90d"]}}
      rds.services.k8s.aws/last-applied-secret-reference: /db.password
    finalizers:
    - finalizers.rds.services.k8s.aws/DBInstance
    name: orders
    namespace: shop
  spec:
    allocatedStorage: 20
    autoMinorVersionUpgrade: true
    availabilityZone: us-west-2a
    backupRetentionPeriod: 7
    caCertificateIdentifier: rds-ca-default
    copyTagsToSnapshot: false
    dbInstanceClass: db.t4g.micro
    dbInstanceIdentifier: shop-orders
    dbParameterGroupRef:
      from:
        name: db
    dbSubnetGroupRef:
      from:
        name: db
    deletionProtection: true
    engine: postgres
    engineVersion: '16.3'
    licenseModel: general-public-license
    masterUserPassword:
      key: password
      name: db
    masterUsername: app
    multiAZ: false
    preferredBackupWindow: 13:14-13:44
    preferredMaintenanceWindow: wed:06:38-wed:07:08
    storageEncrypted: false
    storageType: gp2
    tags:
    - key: team
      value: shop
    vpcSecurityGroupIDs:
    - sg-67a1e8bea1f4ab90d
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:db:shop-orders
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:48Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    dbInstancePort: 5432
    dbInstanceStatus: available
    dbParameterGroups:
    - dbParameterGroupName: shop-db
      parameterApplyStatus: in-sync
    dbSubnetGroup:
      dbSubnetGroupARN: arn:aws:rds:us-west-2:123456789012:subgrp:shop-db
      dbSubnetGroupDescription: Databases
      dbSubnetGroupName: shop-db
      subnetGroupStatus: Complete
      subnets:
      - subnetAvailabilityZone:
          name: us-west-2a
        subnetIdentifier: subnet-6a9104636b3cf9226
        subnetStatus: Active
      - subnetAvailabilityZone:
          name: us-west-2b
        subnetIdentifier: subnet-3b5636e5e4a138168
        subnetStatus: Active
      vpcID: vpc-ff75919d2a69850c2
    dbiResourceID: db-M5ENSHXFPU6XHZ4G4ZEI5QIO2U
    endpoint:
      address: shop-orders.aaaaaaaaaa.us-west-2.rds.amazonaws.com
      port: 5432
    iamDatabaseAuthenticationEnabled: false
    instanceCreateTime: '2026-12-25T15:18:46Z'
    latestRestorableTime: '2026-12-25T15:18:48Z'
    optionGroupMemberships:
    - optionGroupName: default:postgres-16-3
      status: in-sync
    vpcSecurityGroups:
    - status: active
      vpcSecurityGroupID: sg-67a1e8bea1f4ab90d
- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBParameterGroup
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBParameterGroup","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"description":"Postgres","family":"postgres16","name":"shop-db","parameterOverrides":{"log_min_duration_statement":"500"}}}
    finalizers:
    - finalizers.rds.services.k8s.aws/DBParameterGroup
    name: db
    namespace: shop
  spec:
    description: Postgres
    family: postgres16
    name: shop-db
    parameterOverrides:
      log_min_duration_statement: '500'
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:pg:shop-db
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:44Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:44Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    parameterOverrideStatuses:
    - applyMethod: immediate
      parameterName: log_min_duration_statement
      parameterValue: '500'
- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBProxy
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBProxy","metadata":{"annotations":{},"name":"orders","namespace":"shop"},"spec":{"auth":[{"authScheme":"SECRETS","iamAuth":"DISABLED","secretARN":"arn:aws:secretsmanager:us-west-2:123456789012:secret:shop-db-AbCdEf"}],"engineFamily":"POSTGRESQL","name":"shop-orders","roleRef":{"from":{"name":"proxy"}},"vpcSubnetIDs":["subnet-6a9104636b3cf9226","subnet-3b5636e5e4a138168"]}}
    finalizers:
    - finalizers.rds.services.k8s.aws/DBProxy
    name: orders
    namespace: shop
  spec:
    auth:
    - authScheme: SECRETS
      iamAuth: DISABLED
      secretARN: arn:aws:secretsmanager:us-west-2:123456789012:secret:shop-db-AbCdEf
    debugLogging: false
    engineFamily: POSTGRESQL
    idleClientTimeout: 1800
    name: shop-orders
    roleRef:
      from:
        name: proxy
    vpcSecurityGroupIDs:
    - sg-1dfdee35a1c75f9e0
    vpcSubnetIDs:
    - subnet-6a9104636b3cf9226
    - subnet-3b5636e5e4a138168
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:db-proxy:prx-lkzaa4vneuwqyptjn
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createdDate: '2026-12-25T15:18:51Z'
    endpoint: shop-orders.db-proxy-b6mrgpydastk.us-west-2.rds.amazonaws.com
    status: available
    updatedDate: '2026-12-25T15:18:51Z'
    vpcID: vpc-ff75919d2a69850c2
- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBSnapshot
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBSnapshot","metadata":{"annotations":{},"name":"orders","namespace":"shop"},"spec":{"dbInstanceIdentifierRef":{"from":{"name":"orders"}},"dbSnapshotIdentifier":"shop-orders-kept"}}
    finalizers:
    - finalizers.rds.services.k8s.aws/DBSnapshot
    name: orders
    namespace: shop
  spec:
    dbInstanceIdentifierRef:
      from:
        name: orders
    dbSnapshotIdentifier: shop-orders-kept
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:snapshot:shop-orders-kept
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    allocatedStorage: 20
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:51Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    dbiResourceID: db-M5ENSHXFPU6XHZ4G4ZEI5QIO2U
    encrypted: false
    engine: postgres
    iamDatabaseAuthenticationEnabled: false
    instanceCreateTime: '2026-12-25T15:18:46Z'
    masterUsername: app
    originalSnapshotCreateTime: '2026-12-25T15:18:51Z'
    port: 5432
    snapshotCreateTime: '2026-12-25T15:18:51Z'
    snapshotType: manual
    status: available
    tagList:
    - key: services.k8s.aws/controller-version
      value: rds-unknown
    - key: services.k8s.aws/namespace
      value: shop
- apiVersion: rds.services.k8s.aws/v1alpha1
  kind: DBSubnetGroup
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"rds.services.k8s.aws/v1alpha1","kind":"DBSubnetGroup","metadata":{"annotations":{},"name":"db","namespace":"shop"},"spec":{"description":"Databases","name":"shop-db","subnetIDs":["subnet-6a9104636b3cf9226","subnet-3b5636e5e4a138168"],"tags":[{"key":"team","value":"shop"}]}}
    finalizers:
    - finalizers.rds.services.k8s.aws/DBSubnetGroup
    name: db
    namespace: shop
  spec:
    description: Databases
    name: shop-db
    subnetIDs:
    - subnet-6a9104636b3cf9226
    - subnet-3b5636e5e4a138168
    tags:
    - key: team
      value: shop
  status:
    ackResourceMetadata:
      arn: arn:aws:rds:us-west-2:123456789012:subgrp:shop-db
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:43Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:43Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    subnetGroupStatus: Complete
    subnets:
    - subnetAvailabilityZone:
        name: us-west-2a
      subnetIdentifier: subnet-6a9104636b3cf9226
      subnetStatus: Active
    - subnetAvailabilityZone:
        name: us-west-2b
      subnetIdentifier: subnet-3b5636e5e4a138168
      subnetStatus: Active
    vpcID: vpc-ff75919d2a69850c2
