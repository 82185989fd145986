emulated: true
needs:
  - kind: Policy
    name: read
    spec:
      name: ${id}-read
      policyDocument: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:GetObject"], "Resource": "*"}]}'
spec:
  name: ${id}
  path: /apps/
  description: Serves the shop
  assumeRolePolicyDocument: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": ["ec2.amazonaws.com"]}, "Action": "sts:AssumeRole"}]}'
  policyRefs: [{from: {name: read}}]
  tags: [{key: team, value: shop}]
edited:
  name: ${id}
  path: /apps/
  maxSessionDuration: 7200
  assumeRolePolicyDocument: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": ["lambda.amazonaws.com"]}, "Action": "sts:AssumeRole"}]}'
  inlinePolicies:
    write: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:PutObject", "Resource": "arn:aws:s3:::a/b+c%20d%"}]}'
  tags: [{key: team, value: data + more}]
