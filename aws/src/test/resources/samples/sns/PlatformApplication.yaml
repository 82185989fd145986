emulated: true
needs:
  - {kind: Topic, name: events, spec: {name: "${id}"}}
spec:
  name: ${id}
  platform: ADM
  platformPrincipal: client
  platformCredential: first-secret
  eventEndpointCreatedRef: {from: {name: events}}
edited:
  name: ${id}
  platform: ADM
  platformPrincipal: client
  platformCredential: second-secret
  successFeedbackSampleRate: "50"
