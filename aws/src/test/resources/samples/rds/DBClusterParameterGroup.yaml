spec:
  name: ${id}
  description: tuned
  family: aurora-postgresql16
  parameterOverrides: {max_connections: "200"}
  parameters: [{parameterName: work_mem, parameterValue: "8192", applyMethod: pending-reboot}]
edited:
  name: ${id}
  description: tuned
  family: aurora-postgresql16
  parameters: [{parameterName: shared_buffers, parameterValue: "256"}]
