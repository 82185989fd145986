emulated: true
spec:
  name: ${id}
  path: /apps/
  description: Reads objects
  policyDocument: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:GetObject"], "Resource": "*"}]}'
  tags: [{key: team, value: shop}]
edited:
  name: ${id}
  path: /apps/
  description: Reads objects
  policyDocument: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": ["s3:ListBucket"], "Resource": "*"}]}'
