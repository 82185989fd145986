# A private, versioned bucket. Bucket names are global on AWS: pick your own before applying this there.
apiVersion: s3.services.k8s.aws/v1alpha1
kind: Bucket
metadata:
  name: invoices
spec:
  name: reeve-example-invoices
  versioning:
    status: Enabled
  publicAccessBlock:
    blockPublicACLs: true
    blockPublicPolicy: true
    ignorePublicACLs: true
    restrictPublicBuckets: true
  tagging:
    tagSet:
      - key: team
        value: billing
