spec:
  name: ${id}.fifo
  fifoTopic: "true"
  contentBasedDeduplication: "true"
  signatureVersion: "2"
edited:
  name: ${id}.fifo
  fifoTopic: "true"
  sqsFailureFeedbackRoleARN: arn:aws:iam::${account}:role/logs
values:
  fifoTopic: ["false", "true"]
