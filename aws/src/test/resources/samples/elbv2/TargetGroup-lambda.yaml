emulated: true
spec:
  name: ${id}
  targetType: lambda
  tags: [{key: team, value: shop}]
edited:
  name: ${id}
  targetType: lambda
  healthCheckEnabled: true
  tags: [{key: tier, value: gold}]
