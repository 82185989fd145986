spec:
  name: ${id}
  subnets: [subnet-a, subnet-b]
  attributes: [{key: idle_timeout.timeout_seconds, value: "120"}]
  tags: [{key: team, value: shop}]
edited:
  name: ${id}
  subnets: [subnet-b, subnet-c]
  securityGroups: [sg-1, sg-2]
  attributes: [{key: routing.http2.enabled, value: "false"}]
