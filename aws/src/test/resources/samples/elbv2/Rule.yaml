needs:
  - {kind: LoadBalancer, name: web, spec: {name: "${id}", subnets: [subnet-a, subnet-b]}}
  - {kind: TargetGroup, name: blue, spec: {name: blue, targetType: lambda}}
  - {kind: TargetGroup, name: green, spec: {name: green, targetType: lambda}}
  - kind: Listener
    name: web
    spec:
      loadBalancerRef: {from: {name: web}}
      protocol: HTTPS
      port: 443
      certificates: [{certificateARN: "arn:aws:acm:${region}:${account}:certificate/shop"}]
      defaultActions: [{type: fixed-response, fixedResponseConfig: {statusCode: "404"}}]
spec:
  listenerRef: {from: {name: web}}
  priority: 10
  conditions:
    - {field: path-pattern, values: [/api/*]}
    - {field: host-header, hostHeaderConfig: {values: [shop.example.com, www.example.com]}}
  actions:
    - type: authenticate-oidc
      authenticateOIDCConfig:
        issuer: https://id.example.com
        authorizationEndpoint: https://id.example.com/authorize
        tokenEndpoint: https://id.example.com/token
        userInfoEndpoint: https://id.example.com/user
        clientID: shop
        clientSecret: first-secret
    - {type: forward, targetGroupRef: {from: {name: blue}}}
edited:
  listenerRef: {from: {name: web}}
  priority: 20
  conditions: [{field: http-request-method, httpRequestMethodConfig: {values: [GET]}}]
  actions:
    - type: forward
      forwardConfig:
        targetGroups: [{targetGroupRef: {from: {name: blue}}, weight: 9}, {targetGroupRef: {from: {name: green}}}]
