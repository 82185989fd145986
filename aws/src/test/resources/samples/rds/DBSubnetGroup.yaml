spec:
  name: ${id}-Private
  description: private subnets
  subnetIDs: [subnet-1a, subnet-1b]
  tags: [{key: team, value: shop}]
edited:
  name: ${id}-Private
  description: three zones
  subnetIDs: [subnet-1c, subnet-1a, subnet-1b]
