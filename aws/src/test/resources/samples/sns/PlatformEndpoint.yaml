emulated: true
needs:
  - {kind: PlatformApplication, name: app, spec: {name: "${id}", platform: GCM, platformCredential: secret}}
spec:
  platformApplicationARN: ${PlatformApplication/app:ackResourceMetadata.arn}
  token: first-token
  customUserData: kitchen
edited:
  platformApplicationARN: ${PlatformApplication/app:ackResourceMetadata.arn}
  token: second-token
  enabled: "false"
