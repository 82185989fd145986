emulated: true
spec:
  name: ${id}
  description: tuned
  family: postgres16
edited:
  name: ${id}
  description: tuned
  family: postgres16
  parameterOverrides: {work_mem: "8192"}
