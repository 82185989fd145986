- apiVersion: sns.services.k8s.aws/v1alpha1
  kind: PlatformApplication
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"sns.services.k8s.aws/v1alpha1","kind":"PlatformApplication","metadata":{"annotations":{},"name":"push","namespace":"shop"},"spec":{"eventEndpointCreatedRef":{"from":{"name":"news"}},"name":"shop-push","platform":"GCM","platformCredential":"not-a-key"}}
    finalizers:
    - finalizers.sns.services.k8s.aws/PlatformApplication
    name: push
    namespace: shop
  spec:
    eventEndpointCreatedRef:
      from:
        name: news
    name: shop-push
    platform: GCM
    platformCredential: not-a-key
  status:
    ackResourceMetadata:
      arn: arn:aws:sns:us-west-2:123456789012:app/GCM/shop-push
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:44Z'
      status: 'True'
      type: ACK.ReferencesResolved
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
- apiVersion: sns.services.k8s.aws/v1alpha1
  kind: PlatformEndpoint
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"sns.services.k8s.aws/v1alpha1","kind":"PlatformEndpoint","metadata":{"annotations":{},"name":"phone","namespace":"shop"},"spec":{"platformApplicationARN":"arn:aws:sns:us-west-2:123456789012:app/GCM/shop-push","token":"device-1"}}
    finalizers:
    - finalizers.sns.services.k8s.aws/PlatformEndpoint
    name: phone
    namespace: shop
  spec:
    platformApplicationARN: arn:aws:sns:us-west-2:123456789012:app/GCM/shop-push
    token: device-1
  status:
    ackResourceMetadata:
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:46Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:46Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    endpointARN: arn:aws:sns:us-west-2:123456789012:endpoint/GCM/shop-push/6b7a2e32-79ec-4b48-b9f8-2caa3f627625
- apiVersion: sns.services.k8s.aws/v1alpha1
  kind: Subscription
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"sns.services.k8s.aws/v1alpha1","kind":"Subscription","metadata":{"annotations":{},"name":"news","namespace":"shop"},"spec":{"endpoint":"arn:aws:sqs:us-west-2:123456789012:shop-orders","filterPolicy":"{\"type\": [\"order\"]}","protocol":"sqs","rawMessageDelivery":"true","topicRef":{"from":{"name":"news"}}}}
    finalizers:
    - finalizers.sns.services.k8s.aws/Subscription
    name: news
    namespace: shop
  spec:
    endpoint: arn:aws:sqs:us-west-2:123456789012:shop-orders
    filterPolicy: '{"type": ["order"]}'
    protocol: sqs
    rawMessageDelivery: 'true'
    topicRef:
      from:
        name: news
  status:
    ackResourceMetadata:
      arn: arn:aws:sns:us-west-2:123456789012:shop-news:16ed482a-f1c9-4ae5-b67d-2669db170a82
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:45Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:18:46Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:46Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    confirmationWasAuthenticated: 'true'
    pendingConfirmation: 'false'
- apiVersion: sns.services.k8s.aws/v1alpha1
  kind: Topic
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"sns.services.k8s.aws/v1alpha1","kind":"Topic","metadata":{"annotations":{},"name":"news","namespace":"shop"},"spec":{"displayName":"News","name":"shop-news","tags":[{"key":"team","value":"shop"}]}}
    finalizers:
    - finalizers.sns.services.k8s.aws/Topic
    name: news
    namespace: shop
  spec:
    displayName: News
    name: shop-news
    policy: '{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:us-west-2:123456789012:shop-news","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}'
    tags:
    - key: team
      value: shop
  status:
    ackResourceMetadata:
      arn: arn:aws:sns:us-west-2:123456789012:shop-news
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:46Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:46Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:46Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    effectiveDeliveryPolicy: '{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}'
