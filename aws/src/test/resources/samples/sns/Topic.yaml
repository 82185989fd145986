emulated: true
spec:
  name: ${id}
  displayName: News
  policy: |
    {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": ["${account}"]},
      "Action": ["sns:Publish"], "Resource": "arn:aws:sns:${region}:${account}:${id}"}]}
  tags: [{key: team, value: shop}]
edited:
  name: ${id}
  deliveryPolicy: '{"http": {"defaultHealthyRetryPolicy": {"numRetries": 5}}}'
  tags: [{key: tier, value: gold}]
values:
  fifoTopic: ["false", "true"]
