emulated: true
needs:
  - {kind: HostedZone, name: zone, spec: {name: "${id}.example.com"}}
spec:
  hostedZoneRef: {from: {name: zone}}
  name: WWW
  recordType: A
  ttl: 60
  resourceRecords: [{value: 192.0.2.1}, {value: 192.0.2.2}]
edited:
  hostedZoneRef: {from: {name: zone}}
  name: WWW
  recordType: A
  aliasTarget: {dnsName: D111.cloudfront.net, hostedZoneID: Z2FDTNDATAQYW2}
