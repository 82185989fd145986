emulated: true
needs:
  - kind: Queue
    name: dead
    spec: {queueName: "${id}-dead"}
spec:
  queueName: ${id}
  delaySeconds: "5"
  redrivePolicy: '{"deadLetterTargetArn": "arn:aws:sqs:${region}:${account}:${id}-dead", "maxReceiveCount": "3"}'
  policy: |
    {"Version": "2012-10-17", "Statement": {"Effect": "Allow", "Principal": {"AWS": ["${account}"]},
      "Action": ["sqs:SendMessage"], "Resource": "arn:aws:sqs:${region}:${account}:${id}"}}
  tags: {team: shop, tier: gold}
edited:
  queueName: ${id}
  visibilityTimeout: "60"
  tags: {team: 数据 + more}
values:
  fifoQueue: ["false", "true"]
