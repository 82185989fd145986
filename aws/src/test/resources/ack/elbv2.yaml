- apiVersion: elbv2.services.k8s.aws/v1alpha1
  kind: Listener
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"elbv2.services.k8s.aws/v1alpha1","kind":"Listener","metadata":{"annotations":{},"name":"old","namespace":"shop"},"spec":{"defaultActions":[{"redirectConfig":{"port":"80","statusCode":"HTTP_301"},"type":"redirect"}],"loadBalancerRef":{"from":{"name":"web"}},"port":8000,"protocol":"HTTP"}}
    finalizers:
    - finalizers.elbv2.services.k8s.aws/Listener
    name: old
    namespace: shop
  spec:
    defaultActions:
    - redirectConfig:
        port: '80'
        statusCode: HTTP_301
      type: redirect
    loadBalancerRef:
      from:
        name: web
    port: 8000
    protocol: HTTP
    sslPolicy: ELBSecurityPolicy-2016-08
  status:
    ackResourceMetadata:
      arn: arn:aws:elasticloadbalancing:us-west-2:123456789012:listener/app/shop-web/d3b72d6abd7a9959/a84855dce024e4dc
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:19:02Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:19:02Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:19:02Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
- apiVersion: elbv2.services.k8s.aws/v1alpha1
  kind: Listener
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"elbv2.services.k8s.aws/v1alpha1","kind":"Listener","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"defaultActions":[{"targetGroupRef":{"from":{"name":"web"}},"type":"forward"}],"loadBalancerRef":{"from":{"name":"web"}},"port":80,"protocol":"HTTP"}}
    finalizers:
    - finalizers.elbv2.services.k8s.aws/Listener
    name: web
    namespace: shop
  spec:
    defaultActions:
    - targetGroupARN: arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop-web/5e6abaefaa162d23
      type: forward
    loadBalancerRef:
      from:
        name: web
    port: 80
    protocol: HTTP
    sslPolicy: ELBSecurityPolicy-2016-08
  status:
    ackResourceMetadata:
      arn: arn:aws:elasticloadbalancing:us-west-2:123456789012:listener/app/shop-web/d3b72d6abd7a9959/9670363672eb1cb0
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:19:02Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:19:02Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:19:02Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
- apiVersion: elbv2.services.k8s.aws/v1alpha1
  kind: LoadBalancer
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"elbv2.services.k8s.aws/v1alpha1","kind":"LoadBalancer","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"attributes":[{"key":"idle_timeout.timeout_seconds","value":"90"}],"enablePrefixForIPv6SourceNAT":"off","name":"shop-web","scheme":"internal","securityGroups":["sg-67a1e8bea1f4ab90d"],"subnets":["subnet-6a9104636b3cf9226","subnet-3b5636e5e4a138168"],"tags":[{"key":"team","value":"shop"}]}}
    finalizers:
    - finalizers.elbv2.services.k8s.aws/LoadBalancer
    name: web
    namespace: shop
  spec:
    attributes:
    - key: idle_timeout.timeout_seconds
      value: '90'
    enablePrefixForIPv6SourceNAT: 'off'
    ipAddressType: ipv4
    name: shop-web
    scheme: internal
    securityGroups:
    - sg-67a1e8bea1f4ab90d
    subnets:
    - subnet-6a9104636b3cf9226
    - subnet-3b5636e5e4a138168
    tags:
    - key: team
      value: shop
    type: application
  status:
    ackResourceMetadata:
      arn: arn:aws:elasticloadbalancing:us-west-2:123456789012:loadbalancer/app/shop-web/d3b72d6abd7a9959
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    availabilityZones:
    - subnetID: subnet-6a9104636b3cf9226
      zoneName: us-west-2a
    - subnetID: subnet-3b5636e5e4a138168
      zoneName: us-west-2b
    canonicalHostedZoneID: Z2P70J7EXAMPLE
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:56Z'
      message: Late initialization successful
      reason: Late initialization successful
      status: 'True'
      type: ACK.LateInitialized
    - lastTransitionTime: '2026-12-25T15:18:56Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:56Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    createdTime: '2026-12-25T15:18:41Z'
    dnsName: shop-web-1.us-west-2.elb.amazonaws.com
    state:
      code: active
    vpcID: vpc-ff75919d2a69850c2
- apiVersion: elbv2.services.k8s.aws/v1alpha1
  kind: Rule
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"elbv2.services.k8s.aws/v1alpha1","kind":"Rule","metadata":{"annotations":{},"name":"api","namespace":"shop"},"spec":{"actions":[{"targetGroupRef":{"from":{"name":"web"}},"type":"forward"}],"conditions":[{"field":"path-pattern","pathPatternConfig":{"values":["/api/*"]}}],"listenerRef":{"from":{"name":"web"}},"priority":10}}
    finalizers:
    - finalizers.elbv2.services.k8s.aws/Rule
    name: api
    namespace: shop
  spec:
    actions:
    - targetGroupARN: arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop-web/5e6abaefaa162d23
      type: forward
    conditions:
    - field: path-pattern
      pathPatternConfig:
        values:
        - /api/*
    listenerRef:
      from:
        name: web
    priority: 10
  status:
    ackResourceMetadata:
      arn: arn:aws:elasticloadbalancing:us-west-2:123456789012:listener-rule/app/shop-web/d3b72d6abd7a9959/9670363672eb1cb0/2c19c47d3ce3a6d9
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:19:21Z'
      status: 'True'
      type: ACK.ReferencesResolved
    - lastTransitionTime: '2026-12-25T15:19:21Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:19:21Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    isDefault: false
- apiVersion: elbv2.services.k8s.aws/v1alpha1
  kind: TargetGroup
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"elbv2.services.k8s.aws/v1alpha1","kind":"TargetGroup","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"attributes":[{"key":"deregistration_delay.timeout_seconds","value":"30"}],"healthCheckPath":"/up","name":"shop-web","port":8080,"protocol":"HTTP","tags":[{"key":"team","value":"shop"}],"targetType":"ip","targets":[{"id":"10.8.0.10","port":8080}],"vpcID":"vpc-ff75919d2a69850c2"}}
    finalizers:
    - finalizers.elbv2.services.k8s.aws/TargetGroup
    name: web
    namespace: shop
  spec:
    attributes:
    - key: deregistration_delay.timeout_seconds
      value: '30'
    healthCheckEnabled: true
    healthCheckIntervalSeconds: 30
    healthCheckPath: /up
    healthCheckPort: traffic-port
    healthCheckProtocol: HTTP
    healthCheckTimeoutSeconds: 5
    healthyThresholdCount: 5
    ipAddressType: ipv4
    matcher:
      httpCode: '200'
    name: shop-web
    port: 8080
    protocol: HTTP
    protocolVersion: HTTP1
    tags:
    - key: team
      value: shop
    targetType: ip
    targets:
    - id: 10.8.0.10
      port: 8080
    unhealthyThresholdCount: 2
    vpcID: vpc-ff75919d2a69850c2
  status:
    ackResourceMetadata:
      arn: arn:aws:elasticloadbalancing:us-west-2:123456789012:targetgroup/shop-web/5e6abaefaa162d23
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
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
