emulated: true
spec:
  name: ${id}
  description: tuned
  family: aurora-postgresql16
edited:
  name: ${id}
  description: tuned
  family: aurora-postgresql16
  parameterOverrides: {work_mem: "8192"}
