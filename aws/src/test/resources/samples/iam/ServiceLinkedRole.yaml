emulated: true
spec:
  awsServiceName: autoscaling.amazonaws.com
  customSuffix: ${id}
  description: Scales the shop
edited:
  awsServiceName: autoscaling.amazonaws.com
  customSuffix: ${id}
