spec:
  name: ${id}
  engineFamily: POSTGRESQL
  roleARN: arn:aws:iam::${account}:role/proxy
  vpcSubnetIDs: [subnet-1a, subnet-1b]
  auth: [{authScheme: SECRETS, secretARN: "arn:aws:secretsmanager:${region}:${account}:secret:app"}]
  idleClientTimeout: 600
edited:
  name: ${id}
  engineFamily: POSTGRESQL
  roleARN: arn:aws:iam::${account}:role/proxy
  vpcSubnetIDs: [subnet-1b, subnet-1a]
  vpcSecurityGroupIDs: [sg-1]
  auth: [{authScheme: SECRETS, iamAuth: REQUIRED, secretARN: "arn:aws:secretsmanager:${region}:${account}:secret:app"}]
  requireTLS: true
  tags: [{key: team, value: shop}]
