emulated: true
needs:
  - {kind: Topic, name: news, spec: {name: "${id}"}}
  - {kind: Queue, name: inbox, spec: {queueName: "${id}"}}
spec:
  topicRef: {from: {name: news}}
  protocol: sqs
  endpoint: ${Queue/inbox:queueARN}
  rawMessageDelivery: "true"
  filterPolicy: '{"colour": ["red"]}'
edited:
  topicRef: {from: {name: news}}
  protocol: sqs
  endpoint: ${Queue/inbox:queueARN}
  filterPolicyScope: MessageBody
  filterPolicy: '{"item": {"colour": ["red"]}}'
