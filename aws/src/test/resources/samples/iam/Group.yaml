emulated: true
needs:
  - kind: Policy
    name: read
    spec:
      name: ${id}-read
      policyDocument: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:GetObject"], "Resource": "*"}]}'
spec:
  name: ${id}
  path: /teams/
  policyRefs: [{from: {name: read}}]
edited:
  name: ${id}
  path: /teams/
  inlinePolicies:
    write: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:PutObject", "Resource": "arn:aws:s3:::a/b+c%20d%"}]}'
