spec:
  queueName: ${id}.fifo
  fifoQueue: "true"
  contentBasedDeduplication: "true"
  deduplicationScope: messageGroup
  fifoThroughputLimit: perMessageGroupId
  kmsMasterKeyID: alias/aws/sqs
  redriveAllowPolicy: '{"redrivePermission": "denyAll"}'
edited:
  queueName: ${id}.fifo
  fifoQueue: "true"
  kmsMasterKeyID: ""
  sqsManagedSSEEnabled: "true"
values:
  fifoQueue: ["false", "true"]
