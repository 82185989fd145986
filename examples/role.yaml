# A role for a Lambda function that may read the bucket. The role waits for the policy that it refers to.
apiVersion: iam.services.k8s.aws/v1alpha1
kind: Role
metadata:
  name: invoice-reader
spec:
  name: invoice-reader
  description: Reads invoices
  assumeRolePolicyDocument: |
    {
      "Version": "2012-10-17",
      "Statement": [{
        "Effect": "Allow",
        "Principal": {"Service": "lambda.amazonaws.com"},
        "Action": "sts:AssumeRole"
      }]
    }
  policyRefs:
    - from:
        name: read-invoices
---
apiVersion: iam.services.k8s.aws/v1alpha1
kind: Policy
metadata:
  name: read-invoices
spec:
  name: read-invoices
  policyDocument: |
    {
      "Version": "2012-10-17",
      "Statement": [{
        "Effect": "Allow",
        "Action": ["s3:GetObject", "s3:ListBucket"],
        "Resource": ["arn:aws:s3:::reeve-example-invoices", "arn:aws:s3:::reeve-example-invoices/*"]
      }]
    }
