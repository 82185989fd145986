spec:
  name: ${id}
  objectOwnership: BucketOwnerPreferred
  acl: public-read
  publicAccessBlock: {blockPublicACLs: false}
  website: {indexDocument: {suffix: index.html}}
  cors: {corsRules: [{allowedMethods: [GET], allowedOrigins: ["*"]}]}
edited:
  name: ${id}
