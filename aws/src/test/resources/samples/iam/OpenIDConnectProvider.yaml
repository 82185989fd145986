emulated: true
spec:
  url: https://${id}.example.com/issuer
  clientIDs: [sts.amazonaws.com]
edited:
  url: https://${id}.example.com/issuer
  clientIDs: [sts.amazonaws.com]
  thumbprints: [9E99A48A9960B14926BB7F3B02E22DA2B0AB7280]
  tags: [{key: team, value: shop}]
