# A network load balancer that forwards port 80 to two addresses; dns.yaml gives it a name.
#
# It needs a VPC and two of its subnets, in different zones. The sandbox's emulator makes up new IDs each time it starts,
# so ask for the default VPC's (on AWS, choose your own), and fill them in on the way to kubectl:
#
#   set -- $(aws ec2 describe-subnets --filters Name=default-for-az,Values=true \
#     --query '[Subnets[0].VpcId, Subnets[0].SubnetId, Subnets[1].SubnetId]' --output text)
#   sed "s/VPC_ID/$1/; s/SUBNET_A/$2/; s/SUBNET_B/$3/" balancer.yaml | kubectl apply -f -
#
# Without the AWS CLI, the sandbox's Python gives the same three words:
#
#   set -- $("$(dirname "$(command -v moto_server)")/python" -c 'import boto3
#   a, b = boto3.client("ec2").describe_subnets()["Subnets"][:2]; print(a["VpcId"], a["SubnetId"], b["SubnetId"])')
#
# `kubectl delete -f .` takes both files down, in the right order.
apiVersion: elbv2.services.k8s.aws/v1alpha1
kind: LoadBalancer
metadata:
  name: shop
spec:
  name: shop
  type: network
  scheme: internal
  subnets: [SUBNET_A, SUBNET_B]
  attributes:
    - key: load_balancing.cross_zone.enabled
      value: "true"
---
apiVersion: elbv2.services.k8s.aws/v1alpha1
kind: TargetGroup
metadata:
  name: shop
spec:
  name: shop
  protocol: TCP
  port: 8080
  targetType: ip
  vpcID: VPC_ID
  # Leave this out if something else, such as an Auto Scaling group, registers the targets.
  targets:
    - id: 172.31.0.10
    - id: 172.31.16.10
---
apiVersion: elbv2.services.k8s.aws/v1alpha1
kind: Listener
metadata:
  name: shop
spec:
  loadBalancerRef:
    from:
      name: shop
  protocol: TCP
  port: 80
  defaultActions:
    - type: forward
      targetGroupRef:
        from:
          name: shop
