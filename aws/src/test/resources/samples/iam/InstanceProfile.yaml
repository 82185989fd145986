emulated: true
needs:
  - kind: Role
    name: node
    spec:
      name: ${id}-node
      assumeRolePolicyDocument: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": ["ec2.amazonaws.com"]}, "Action": "sts:AssumeRole"}]}'
spec:
  name: ${id}
  roleRef: {from: {name: node}}
edited:
  name: ${id}
  tags: [{key: team, value: shop}]
