spec:
  name: ${id}
  protocol: TCP
  port: 80
  targetType: ip
  vpcID: vpc-1
  healthCheckProtocol: HTTP
  healthCheckPath: /healthz
  attributes: [{key: preserve_client_ip.enabled, value: "true"}]
  targets: [{id: 10.0.0.1}, {id: 10.0.0.1, port: 8080}]
edited:
  name: ${id}
  protocol: TCP
  port: 80
  targetType: ip
  vpcID: vpc-1
  healthyThresholdCount: 3
  targets: [{id: 10.0.0.1}, {id: 192.168.0.1, availabilityZone: all}]
