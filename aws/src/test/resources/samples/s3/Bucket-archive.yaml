needs:
  - kind: Queue
    name: events
    spec: {queueName: "${id}"}
  - kind: Bucket
    name: copy
    spec: {name: "${id}-copy", versioning: {status: Enabled}}
spec:
  name: ${id}
  versioning: {status: Enabled}
  objectLockConfiguration: {rule: {defaultRetention: {mode: GOVERNANCE, days: 30}}}
  replication:
    role: arn:aws:iam::${account}:role/replication
    rules:
      - status: Enabled
        filter: {}
        deleteMarkerReplication: {status: Disabled}
        destination: {bucket: "arn:aws:s3:::${id}-copy"}
  logging: {loggingEnabled: {targetBucket: "${id}-copy"}}
  notification:
    queueConfigurations:
      - queueARN: ${Queue/events:ackResourceMetadata.arn}
        events: ["s3:ObjectCreated:*"]
        filter: {key: {filterRules: [{name: prefix, value: in/}]}}
  analytics: [{id: all}]
  intelligentTiering: [{id: cold, status: Enabled, tierings: [{accessTier: ARCHIVE_ACCESS, days: 90}]}]
  inventory:
    - id: weekly
      isEnabled: true
      includedObjectVersions: All
      schedule: {frequency: Weekly}
      destination: {s3BucketDestination: {bucket: "arn:aws:s3:::${id}-copy", format: CSV}}
  metrics: [{id: all}]
edited:
  name: ${id}
  versioning: {status: Enabled}
  objectLockConfiguration: {rule: {defaultRetention: {mode: ""}}}
  metrics: [{id: all, filter: {prefix: in/}}]
