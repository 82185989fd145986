spec:
  name: ${id}
  type: network
  subnetMappings: [{subnetID: subnet-a, allocationID: eipalloc-1}]
edited:
  name: ${id}
  type: network
  ipAddressType: dualstack
  subnetMappings: [{subnetID: subnet-a, allocationID: eipalloc-1}, {subnetID: subnet-b, allocationID: eipalloc-2}]
