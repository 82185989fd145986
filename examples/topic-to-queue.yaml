# A topic that feeds a queue. The ARNs have the sandbox's region and account: on AWS, put in your own.
apiVersion: sns.services.k8s.aws/v1alpha1
kind: Topic
metadata:
  name: orders
spec:
  name: orders
---
apiVersion: sqs.services.k8s.aws/v1alpha1
kind: Queue
metadata:
  name: shipping
spec:
  queueName: shipping
  visibilityTimeout: "60"
  # Without this, AWS accepts the subscription and then delivers nothing.
  policy: |
    {
      "Version": "2012-10-17",
      "Statement": [{
        "Effect": "Allow",
        "Principal": {"Service": "sns.amazonaws.com"},
        "Action": "sqs:SendMessage",
        "Resource": "arn:aws:sqs:us-west-2:123456789012:shipping",
        "Condition": {"ArnEquals": {"aws:SourceArn": "arn:aws:sns:us-west-2:123456789012:orders"}}
      }]
    }
---
apiVersion: sns.services.k8s.aws/v1alpha1
kind: Subscription
metadata:
  name: orders-to-shipping
spec:
  topicRef:
    from:
      name: orders
  protocol: sqs
  endpoint: arn:aws:sqs:us-west-2:123456789012:shipping
  rawMessageDelivery: "true"
