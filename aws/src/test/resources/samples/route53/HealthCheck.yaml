emulated: true
spec:
  healthCheckConfig: {type: HTTPS, ipAddress: 192.0.2.1, port: 8443, resourcePath: /health, failureThreshold: 5}
  tags: [{key: team, value: shop}]
edited:
  healthCheckConfig: {type: HTTPS, ipAddress: 192.0.2.2, port: 8443, resourcePath: /ready}
