spec:
  name: ${id}.internal
  vpc: {vpcID: vpc-1, vpcRegion: us-west-2}
