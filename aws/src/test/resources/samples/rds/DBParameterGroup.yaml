spec:
  name: ${id}
  description: tuned
  family: postgres16
  parameterOverrides: {max_connections: "200", work_mem: "8192"}
edited:
  name: ${id}
  description: tuned
  family: postgres16
  parameterOverrides: {shared_buffers: "256", work_mem: "4096"}
