- apiVersion: services.k8s.aws/v1alpha1
  kind: FieldExport
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"services.k8s.aws/v1alpha1","kind":"FieldExport","metadata":{"annotations":{},"name":"orders-url","namespace":"shop"},"spec":{"from":{"path":".status.queueURL","resource":{"group":"sqs.services.k8s.aws","kind":"Queue","name":"orders"}},"to":{"key":"QUEUE_URL","kind":"configmap","name":"app"}}}
    finalizers:
    - finalizers.services.k8s.aws/FieldExport
    name: orders-url
    namespace: shop
  spec:
    from:
      path: .status.queueURL
      resource:
        group: sqs.services.k8s.aws
        kind: Queue
        name: orders
    to:
      key: QUEUE_URL
      kind: configmap
      name: app
  status:
    conditions: []
- apiVersion: sqs.services.k8s.aws/v1alpha1
  kind: Queue
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"sqs.services.k8s.aws/v1alpha1","kind":"Queue","metadata":{"annotations":{},"name":"dead","namespace":"shop"},"spec":{"messageRetentionPeriod":"1209600","queueName":"shop-dead"}}
    finalizers:
    - finalizers.sqs.services.k8s.aws/Queue
    name: dead
    namespace: shop
  spec:
    delaySeconds: '0'
    maximumMessageSize: '1048576'
    messageRetentionPeriod: '1209600'
    queueName: shop-dead
    receiveMessageWaitTimeSeconds: '0'
    sqsManagedSSEEnabled: 'true'
    visibilityTimeout: '30'
  status:
    ackResourceMetadata:
      arn: arn:aws:sqs:us-west-2:123456789012:shop-dead
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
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
    queueURL: http://emulator/123456789012/shop-dead
- apiVersion: sqs.services.k8s.aws/v1alpha1
  kind: Queue
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"sqs.services.k8s.aws/v1alpha1","kind":"Queue","metadata":{"annotations":{"services.k8s.aws/adoption-fields":"{\"queueURL\": \"http://emulator/123456789012/shop-legacy\"}","services.k8s.aws/adoption-policy":"adopt","services.k8s.aws/deletion-policy":"retain"},"name":"legacy","namespace":"shop"},"spec":{"queueName":"shop-legacy"}}
      services.k8s.aws/adopted: 'true'
      services.k8s.aws/adoption-fields: '{"queueURL": "http://emulator/123456789012/shop-legacy"}'
      services.k8s.aws/adoption-policy: adopt
      services.k8s.aws/deletion-policy: retain
    finalizers:
    - finalizers.sqs.services.k8s.aws/Queue
    name: legacy
    namespace: shop
  spec:
    delaySeconds: '7'
    maximumMessageSize: '1048576'
    messageRetentionPeriod: '345600'
    queueName: shop-legacy
    receiveMessageWaitTimeSeconds: '0'
    sqsManagedSSEEnabled: 'true'
    tags:
      team: billing
    visibilityTimeout: '30'
  status:
    ackResourceMetadata:
      arn: arn:aws:sqs:us-west-2:123456789012:shop-legacy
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
    queueURL: http://emulator/123456789012/shop-legacy
- apiVersion: sqs.services.k8s.aws/v1alpha1
  kind: Queue
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"sqs.services.k8s.aws/v1alpha1","kind":"Queue","metadata":{"annotations":{},"name":"orders","namespace":"shop"},"spec":{"policyRef":{"from":{"name":"send"}},"queueName":"shop-orders","redrivePolicy":"{\"deadLetterTargetArn\": \"arn:aws:sqs:us-west-2:123456789012:shop-dead\", \"maxReceiveCount\": 5}","tags":{"team":"shop"},"visibilityTimeout":"60"}}
    finalizers:
    - finalizers.sqs.services.k8s.aws/Queue
    name: orders
    namespace: shop
  spec:
    delaySeconds: '0'
    maximumMessageSize: '1048576'
    messageRetentionPeriod: '345600'
    policyRef:
      from:
        name: send
    queueName: shop-orders
    receiveMessageWaitTimeSeconds: '0'
    redrivePolicy: '{"deadLetterTargetArn": "arn:aws:sqs:us-west-2:123456789012:shop-dead", "maxReceiveCount": 5}'
    sqsManagedSSEEnabled: 'true'
    tags:
      team: shop
    visibilityTimeout: '60'
  status:
    ackResourceMetadata:
      arn: arn:aws:sqs:us-west-2:123456789012:shop-orders
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:50Z'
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
    queueURL: http://emulator/123456789012/shop-orders
- apiVersion: sqs.services.k8s.aws/v1alpha1
  kind: Queue
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"sqs.services.k8s.aws/v1alpha1","kind":"Queue","metadata":{"annotations":{},"name":"payments","namespace":"shop"},"spec":{"contentBasedDeduplication":"true","fifoQueue":"true","queueName":"shop-payments.fifo"}}
    finalizers:
    - finalizers.sqs.services.k8s.aws/Queue
    name: payments
    namespace: shop
  spec:
    contentBasedDeduplication: 'true'
    delaySeconds: '0'
    fifoQueue: 'true'
    maximumMessageSize: '1048576'
    messageRetentionPeriod: '345600'
    queueName: shop-payments.fifo
    receiveMessageWaitTimeSeconds: '0'
    sqsManagedSSEEnabled: 'true'
    visibilityTimeout: '30'
  status:
    ackResourceMetadata:
      arn: arn:aws:sqs:us-west-2:123456789012:shop-payments.fifo
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:52Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    queueURL: http://emulator/123456789012/shop-payments.fifo
