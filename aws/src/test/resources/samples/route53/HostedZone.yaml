emulated: true
spec:
  name: ${id}.Example.com
  hostedZoneConfig: {comment: The shop}
  tags: [{key: team, value: shop}]
edited:
  name: ${id}.Example.com
  hostedZoneConfig: {comment: The new shop}
  tags: [{key: tier, value: gold}]
