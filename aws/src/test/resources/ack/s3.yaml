- apiVersion: s3.services.k8s.aws/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"s3.services.k8s.aws/v1alpha1","kind":"Bucket","metadata":{"annotations":{},"name":"assets","namespace":"shop"},"spec":{"cors":{"corsRules":[{"allowedMethods":["GET"],"allowedOrigins":["https://shop.example.com"],"maxAgeSeconds":600}]},"encryption":{"rules":[{"applyServerSideEncryptionByDefault":{"sseAlgorithm":"AES256"}}]},"lifecycle":{"rules":[{"expiration":{"days":7},"filter":{"prefix":"tmp/"},"id":"tmp","status":"Enabled"}]},"name":"shop-assets","ownershipControls":{"rules":[{"objectOwnership":"BucketOwnerEnforced"}]},"policy":"{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Principal\": {\n        \"AWS\": \"arn:aws:iam::123456789012:root\"\n      },\n      \"Action\": \"s3:GetObject\",\n      \"Resource\": \"arn:aws:s3:::shop-assets/*\"\n    }\n  ]\n}\n","publicAccessBlock":{"blockPublicACLs":true,"blockPublicPolicy":true,"ignorePublicACLs":true,"restrictPublicBuckets":true},"tagging":{"tagSet":[{"key":"team","value":"shop"}]},"versioning":{"status":"Enabled"}}}
    finalizers:
    - finalizers.s3.services.k8s.aws/Bucket
    name: assets
    namespace: shop
  spec:
    abac:
      status: Disabled
    cors:
      corsRules:
      - allowedMethods:
        - GET
        allowedOrigins:
        - https://shop.example.com
        maxAgeSeconds: 600
    encryption:
      rules:
      - applyServerSideEncryptionByDefault:
          sseAlgorithm: AES256
    lifecycle:
      rules:
      - expiration:
          days: 7
        filter:
          prefix: tmp/
        id: tmp
        status: Enabled
    name: shop-assets
    ownershipControls:
      rules:
      - objectOwnership: BucketOwnerEnforced
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {
            "Effect": "Allow",
            "Principal": {
              "AWS": "arn:aws:iam::123456789012:root"
            },
            "Action": "s3:GetObject",
            "Resource": "arn:aws:s3:::shop-assets/*"
          }
        ]
      }
    publicAccessBlock:
      blockPublicACLs: true
      blockPublicPolicy: true
      ignorePublicACLs: true
      restrictPublicBuckets: true
    tagging:
      tagSet:
      - key: team
        value: shop
    versioning:
      status: Enabled
  status:
    ackResourceMetadata:
      arn: arn:aws:s3:::shop-assets
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:54Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:54Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:54Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
- apiVersion: s3.services.k8s.aws/v1alpha1
  kind: Bucket
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"s3.services.k8s.aws/v1alpha1","kind":"Bucket","metadata":{"annotations":{},"name":"scratch","namespace":"shop"},"spec":{"name":"shop-scratch"}}
    finalizers:
    - finalizers.s3.services.k8s.aws/Bucket
    name: scratch
    namespace: shop
  spec:
    abac:
      status: Disabled
    name: shop-scratch
  status:
    ackResourceMetadata:
      arn: arn:aws:s3:::shop-scratch
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:57Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:57Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:57Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
