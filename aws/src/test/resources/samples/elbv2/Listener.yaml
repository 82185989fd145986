needs:
  - {kind: LoadBalancer, name: web, spec: {name: "${id}", subnets: [subnet-a, subnet-b]}}
  - {kind: TargetGroup, name: blue, spec: {name: blue, targetType: lambda}}
spec:
  loadBalancerRef: {from: {name: web}}
  protocol: HTTPS
  port: 443
  sslPolicy: ELBSecurityPolicy-TLS13-1-2-2021-06
  certificates:
    - certificateARN: arn:aws:acm:${region}:${account}:certificate/shop
    - certificateARN: arn:aws:acm:${region}:${account}:certificate/blog
  defaultActions: [{type: forward, targetGroupRef: {from: {name: blue}}}]
edited:
  loadBalancerRef: {from: {name: web}}
  protocol: HTTP
  port: 80
  defaultActions: [{type: redirect, redirectConfig: {protocol: HTTPS, port: "443", statusCode: HTTP_301}}]
