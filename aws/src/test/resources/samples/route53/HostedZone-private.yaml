spec:
  name: ${id}.internal.
  hostedZoneConfig: {comment: Inside, privateZone: true}
  vpcs: [{vpcID: vpc-1, vpcRegion: us-west-2}, {vpcID: vpc-2, vpcRegion: eu-west-1}]
edited:
  name: ${id}.internal.
  vpc: {vpcID: vpc-3, vpcRegion: us-west-2}
