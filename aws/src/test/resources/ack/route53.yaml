- apiVersion: route53.services.k8s.aws/v1alpha1
  kind: HealthCheck
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"route53.services.k8s.aws/v1alpha1","kind":"HealthCheck","metadata":{"annotations":{},"name":"www","namespace":"shop"},"spec":{"healthCheckConfig":{"fullyQualifiedDomainName":"www.shop.example.com","ipAddress":"198.51.100.7","port":443,"resourcePath":"/up","type":"HTTPS"},"tags":[{"key":"team","value":"shop"}]}}
    finalizers:
    - finalizers.route53.services.k8s.aws/HealthCheck
    name: www
    namespace: shop
  spec:
    healthCheckConfig:
      disabled: false
      enableSNI: true
      failureThreshold: 3
      fullyQualifiedDomainName: www.shop.example.com
      inverted: false
      ipAddress: 198.51.100.7
      measureLatency: false
      port: 443
      requestInterval: 30
      resourcePath: /up
      type: HTTPS
    tags:
    - key: team
      value: shop
  status:
    ackResourceMetadata:
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    callerReference: '1798211917780'
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:44Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:44Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    healthCheckVersion: 1
    id: 8d8b5650-00e2-4f68-818d-f876a8b68f50
- apiVersion: route53.services.k8s.aws/v1alpha1
  kind: HostedZone
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"route53.services.k8s.aws/v1alpha1","kind":"HostedZone","metadata":{"annotations":{},"name":"inner","namespace":"shop"},"spec":{"hostedZoneConfig":{"comment":"Inside","privateZone":true},"name":"shop.internal.","vpc":{"vpcID":"vpc-ff75919d2a69850c2","vpcRegion":"us-west-2"}}}
    finalizers:
    - finalizers.route53.services.k8s.aws/HostedZone
    name: inner
    namespace: shop
  spec:
    hostedZoneConfig:
      comment: Inside
      privateZone: true
    name: shop.internal.
    vpc:
      vpcID: vpc-ff75919d2a69850c2
      vpcRegion: us-west-2
  status:
    ackResourceMetadata:
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    callerReference: shop.internal.-1798211917780
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:43Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: ACK.ResourceSynced
    - lastTransitionTime: '2026-12-25T15:18:43Z'
      message: Resource synced successfully
      reason: ''
      status: 'True'
      type: Ready
    config:
      comment: Inside
      privateZone: true
    id: /hostedzone/58L59JD7L0101XIGUL8HJG
    resourceRecordSetCount: 2
- apiVersion: route53.services.k8s.aws/v1alpha1
  kind: HostedZone
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"route53.services.k8s.aws/v1alpha1","kind":"HostedZone","metadata":{"annotations":{},"name":"shop","namespace":"shop"},"spec":{"hostedZoneConfig":{"comment":"The shop"},"name":"shop.example.com.","tags":[{"key":"team","value":"shop"}]}}
    finalizers:
    - finalizers.route53.services.k8s.aws/HostedZone
    name: shop
    namespace: shop
  spec:
    hostedZoneConfig:
      comment: The shop
    name: shop.example.com.
    tags:
    - key: team
      value: shop
  status:
    ackResourceMetadata:
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    callerReference: shop.example.com.-1798211923320
    conditions:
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
    config:
      comment: The shop
      privateZone: false
    delegationSet:
      nameServers:
      - ns-2048.awsdns-64.com
      - ns-2049.awsdns-65.net
      - ns-2050.awsdns-66.org
      - ns-2051.awsdns-67.co.uk
    id: /hostedzone/0RZTZM637B3Z0IVCYHXS0F
    resourceRecordSetCount: 2
- apiVersion: route53.services.k8s.aws/v1alpha1
  kind: RecordSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"route53.services.k8s.aws/v1alpha1","kind":"RecordSet","metadata":{"annotations":{},"name":"spf","namespace":"shop"},"spec":{"hostedZoneRef":{"from":{"name":"shop"}},"recordType":"TXT","resourceRecords":[{"value":"\"v=spf1 -all\""}],"ttl":300}}
    finalizers:
    - finalizers.route53.services.k8s.aws/RecordSet
    name: spf
    namespace: shop
  spec:
    hostedZoneRef:
      from:
        name: shop
    recordType: TXT
    resourceRecords:
    - value: '"v=spf1 -all"'
    ttl: 300
  status:
    ackResourceMetadata:
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:46Z'
      status: 'True'
      type: ACK.ReferencesResolved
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
    id: /change/C2682N5HXP0BZ4
    status: INSYNC
    submittedAt: '2010-09-10T01:36:41Z'
- apiVersion: route53.services.k8s.aws/v1alpha1
  kind: RecordSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"route53.services.k8s.aws/v1alpha1","kind":"RecordSet","metadata":{"annotations":{},"name":"www","namespace":"shop"},"spec":{"healthCheckRef":{"from":{"name":"www"}},"hostedZoneRef":{"from":{"name":"shop"}},"name":"www","recordType":"A","resourceRecords":[{"value":"192.0.2.1"},{"value":"192.0.2.2"}],"setIdentifier":"blue","ttl":60,"weight":100}}
    finalizers:
    - finalizers.route53.services.k8s.aws/RecordSet
    name: www
    namespace: shop
  spec:
    healthCheckRef:
      from:
        name: www
    hostedZoneRef:
      from:
        name: shop
    name: www
    recordType: A
    resourceRecords:
    - value: 192.0.2.1
    - value: 192.0.2.2
    setIdentifier: blue
    ttl: 60
    weight: 100
  status:
    ackResourceMetadata:
      ownerAccountID: '123456789012'
      partition: aws
      region: us-west-2
    conditions:
    - lastTransitionTime: '2026-12-25T15:18:48Z'
      status: 'True'
      type: ACK.ReferencesResolved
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
    id: /change/C2682N5HXP0BZ4
    status: INSYNC
    submittedAt: '2010-09-10T01:36:41Z'
