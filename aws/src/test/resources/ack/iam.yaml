- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: Group
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"Group","metadata":{"annotations":{},"name":"staff","namespace":"shop"},"spec":{"inlinePolicies":{"list":"{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Action\": \"s3:ListAllMyBuckets\",\n      \"Resource\": \"*\"\n    }\n  ]\n}\n"},"name":"shop-staff","policyRefs":[{"from":{"name":"read"}}]}}
    finalizers:
    - finalizers.iam.services.k8s.aws/Group
    name: staff
    namespace: shop
  spec:
    inlinePolicies:
      list: |
        {
          "Version": "2012-10-17",
          "Statement": [
            {
              "Effect": "Allow",
              "Action": "s3:ListAllMyBuckets",
              "Resource": "*"
            }
          ]
        }
    name: shop-staff
    path: /
    policyRefs:
    - from:
        name: read
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:group/shop-staff
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:48Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:50Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:50Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:50Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createDate: '2026-12-25T15:18:46Z'
    groupID: 4biderl3g38prqhrizov
- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: InstanceProfile
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"InstanceProfile","metadata":{"annotations":{},"name":"app","namespace":"shop"},"spec":{"name":"shop-app","roleRef":{"from":{"name":"app"}}}}
    finalizers:
    - finalizers.iam.services.k8s.aws/InstanceProfile
    name: app
    namespace: shop
  spec:
    name: shop-app
    path: /
    roleRef:
      from:
        name: app
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:instance-profile/shop-app
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:19:00Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:19:00Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:19:00Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:19:00Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createDate: '2026-12-25T15:19:00Z'
    instanceProfileID: uzreuv8424yb14wlyzr2
- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: OpenIDConnectProvider
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"OpenIDConnectProvider","metadata":{"annotations":{},"name":"cluster","namespace":"shop"},"spec":{"clientIDs":["sts.amazonaws.com"],"thumbprints":["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"],"url":"https://oidc.shop.example.com/id/1"}}
    finalizers:
    - finalizers.iam.services.k8s.aws/OpenIDConnectProvider
    name: cluster
    namespace: shop
  spec:
    clientIDs:
    - sts.amazonaws.com
    thumbprints:
    - aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    url: https://oidc.shop.example.com/id/1
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:oidc-provider/oidc.shop.example.com/id/1
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:42Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:42Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:42Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: Policy
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"Policy","metadata":{"annotations":{},"name":"read","namespace":"shop"},"spec":{"description":"Reads assets","name":"shop-read","policyDocument":"{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Action\": [\n        \"s3:GetObject\"\n      ],\n      \"Resource\": \"arn:aws:s3:::shop-assets/*\"\n    }\n  ]\n}\n","tags":[{"key":"team","value":"shop"}]}}
    finalizers:
    - finalizers.iam.services.k8s.aws/Policy
    name: read
    namespace: shop
  spec:
    description: Reads assets
    name: shop-read
    path: /
    policyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {
            "Effect": "Allow",
            "Action": [
              "s3:GetObject"
            ],
            "Resource": "arn:aws:s3:::shop-assets/*"
          }
        ]
      }
    tags:
    - key: team
      value: shop
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:policy/shop-read
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    attachmentCount: 0
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:45Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:45Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:45Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createDate: '2026-12-25T15:18:37Z'
    defaultVersionID: v1
    isAttachable: true
    policyID: APLQ83PXW6I2B3V0NU898
    updateDate: '2026-12-25T15:18:37Z'
- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: Policy
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"Policy","metadata":{"annotations":{},"name":"send","namespace":"shop"},"spec":{"name":"shop-send","path":"/shop/","policyDocument":"{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Action\": \"sqs:SendMessage\",\n      \"Resource\": \"arn:aws:sqs:us-west-2:123456789012:shop-orders\"\n    }\n  ]\n}\n"}}
    finalizers:
    - finalizers.iam.services.k8s.aws/Policy
    name: send
    namespace: shop
  spec:
    name: shop-send
    path: /shop/
    policyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {
            "Effect": "Allow",
            "Action": "sqs:SendMessage",
            "Resource": "arn:aws:sqs:us-west-2:123456789012:shop-orders"
          }
        ]
      }
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:policy/shop/shop-send
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    attachmentCount: 0
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:48Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:48Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:48Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createDate: '2026-12-25T15:18:46Z'
    defaultVersionID: v1
    isAttachable: true
    policyID: A3XQSU8XAZ4L4A7EZIURX
    updateDate: '2026-12-25T15:18:46Z'
- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: Role
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"Role","metadata":{"annotations":{},"name":"app","namespace":"shop"},"spec":{"assumeRolePolicyDocument":"{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Principal\": {\n        \"Service\": \"ec2.amazonaws.com\"\n      },\n      \"Action\": \"sts:AssumeRole\"\n    }\n  ]\n}\n","description":"The shop","inlinePolicies":{"logs":"{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Action\": \"logs:PutLogEvents\",\n      \"Resource\": \"*\"\n    }\n  ]\n}\n"},"name":"shop-app","permissionsBoundaryRef":{"from":{"name":"read"}},"policyRefs":[{"from":{"name":"read"}},{"from":{"name":"send"}}],"tags":[{"key":"team","value":"shop"}]}}
    finalizers:
    - finalizers.iam.services.k8s.aws/Role
    name: app
    namespace: shop
  spec:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {
            "Effect": "Allow",
            "Principal": {
              "Service": "ec2.amazonaws.com"
            },
            "Action": "sts:AssumeRole"
          }
        ]
      }
    description: The shop
    inlinePolicies:
      logs: |
        {
          "Version": "2012-10-17",
          "Statement": [
            {
              "Effect": "Allow",
              "Action": "logs:PutLogEvents",
              "Resource": "*"
            }
          ]
        }
    maxSessionDuration: 3600
    name: shop-app
    path: /
    permissionsBoundaryRef:
      from:
        name: read
    policyRefs:
    - from:
        name: read
    - from:
        name: send
    tags:
    - key: team
      value: shop
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:role/shop-app
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:53Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:53Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:53Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createDate: '2026-12-25T15:18:50Z'
    roleID: AROARZPUZDIKAME6L5VDD
    roleLastUsed: {}
- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: Role
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"Role","metadata":{"annotations":{},"name":"proxy","namespace":"shop"},"spec":{"assumeRolePolicyDocument":"{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Principal\": {\n        \"Service\": \"rds.amazonaws.com\"\n      },\n      \"Action\": \"sts:AssumeRole\"\n    }\n  ]\n}\n","name":"shop-proxy"}}
    finalizers:
    - finalizers.iam.services.k8s.aws/Role
    name: proxy
    namespace: shop
  spec:
    assumeRolePolicyDocument: |
      {
        "Version": "2012-10-17",
        "Statement": [
          {
            "Effect": "Allow",
            "Principal": {
              "Service": "rds.amazonaws.com"
            },
            "Action": "sts:AssumeRole"
          }
        ]
      }
    maxSessionDuration: 3600
    name: shop-proxy
    path: /
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:role/shop-proxy
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createDate: '2026-12-25T15:18:41Z'
    roleID: AROARZPUZDIKHIIFKHSHS
    roleLastUsed: {}
- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: ServiceLinkedRole
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"ServiceLinkedRole","metadata":{"annotations":{},"name":"scaling","namespace":"shop"},"spec":{"awsServiceName":"autoscaling.amazonaws.com","customSuffix":"shop","description":"Scales the shop"}}
    finalizers:
    - finalizers.iam.services.k8s.aws/ServiceLinkedRole
    name: scaling
    namespace: shop
  spec:
    awsServiceName: autoscaling.amazonaws.com
    customSuffix: shop
    description: Scales the shop
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling_shop
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    assumeRolePolicyDocument: '{"Version": "2012-10-17", "Statement": [{"Action": ["sts:AssumeRole"], "Effect": "Allow", "Principal": {"Service": ["autoscaling.amazonaws.com"]}}]}'
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:40Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:40Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createDate: '2026-12-25T15:18:38Z'
    maxSessionDuration: 3600
    path: /aws-service-role/autoscaling.amazonaws.com/
    roleID: AROARZPUZDIKAQ6QNFJ3J
    roleLastUsed: {}
    roleName: AWSServiceRoleForAutoScaling_shop
- apiVersion: iam.services.k8s.aws/v1alpha1
  kind: User
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"iam.services.k8s.aws/v1alpha1","kind":"User","metadata":{"annotations":{},"name":"ci","namespace":"shop"},"spec":{"name":"shop-ci","policyRefs":[{"from":{"name":"read"}}],"tags":[{"key":"team","value":"shop"}]}}
    finalizers:
    - finalizers.iam.services.k8s.aws/User
    name: ci
    namespace: shop
  spec:
    name: shop-ci
    path: /
    policyRefs:
    - from:
        name: read
    tags:
    - key: team
      value: shop
  status:
    ackResourceMetadata:
      arn: arn:aws:iam::123456789012:user/shop-ci
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:49Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:51Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:51Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:51Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createDate: '2026-12-25T15:18:46Z'
    userID: dkjphg2mizzv9g9kvj3j
