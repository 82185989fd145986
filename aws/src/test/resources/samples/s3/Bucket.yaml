emulated: true
spec:
  name: ${id}
  versioning: {status: Enabled}
  publicAccessBlock: {blockPublicACLs: true, blockPublicPolicy: true}
  policy: |
    {"Version": "2012-10-17", "Statement": {"Effect": "Allow", "Principal": {"AWS": ["${account}"]},
      "Action": ["s3:GetObject"], "Resource": "arn:aws:s3:::${id}/*"}}
  tagging: {tagSet: [{key: team, value: shop}]}
edited:
  name: ${id}
  encryption: {rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: "aws:kms", kmsMasterKeyID: alias/data}}]}
  lifecycle: {rules: [{id: old, status: Enabled, filter: {prefix: tmp/}, expiration: {days: 7}}]}
  tagging: {tagSet: [{key: team, value: 数据 + more}]}
values:
  createBucketConfiguration.locationConstraint: ["", us-west-2]
