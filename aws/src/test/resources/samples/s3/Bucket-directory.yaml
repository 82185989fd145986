spec:
  name: ${id}--usw2-az1--x-s3
  createBucketConfiguration:
    location: {name: usw2-az1, type: AvailabilityZone}
    bucket: {type: Directory, dataRedundancy: SingleAvailabilityZone}
  tagging: {tagSet: [{key: team, value: shop}]}
edited:
  name: ${id}--usw2-az1--x-s3
  createBucketConfiguration:
    location: {name: usw2-az1, type: AvailabilityZone}
    bucket: {type: Directory, dataRedundancy: SingleAvailabilityZone}
  lifecycle: {rules: [{status: Enabled, filter: {}, expiration: {days: 1}}]}
  tagging: {tagSet: [{key: tier, value: hot}]}
