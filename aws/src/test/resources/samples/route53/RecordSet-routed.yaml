needs:
  - {kind: HostedZone, name: zone, spec: {name: "${id}.example.com"}}
  - {kind: HealthCheck, name: check, spec: {healthCheckConfig: {type: HTTP, fullyQualifiedDomainName: example.com}}}
spec:
  hostedZoneID: ${HostedZone/zone:id}
  name: "*.${id}.example.com."
  recordType: A
  setIdentifier: blue
  weight: 0
  healthCheckRef: {from: {name: check}}
  aliasTarget: {dnsName: blue.elb.amazonaws.com, hostedZoneID: Z1H1FL5HABSF5, evaluateTargetHealth: true}
edited:
  hostedZoneID: ${HostedZone/zone:id}
  name: "*.${id}.example.com."
  recordType: A
  setIdentifier: blue
  geoProximityLocation: {awsRegion: us-west-2, bias: 10}
  ttl: 0
  resourceRecords: [{value: 192.0.2.1}]
