# www.shop.example.com, as an alias of the load balancer in balancer.yaml.
#
# AWS makes up a load balancer's DNS name, and a RecordSet has no field that refers to a LoadBalancer. So this is a
# second step, which copies the name from the balancer's status. Repeat it if the balancer is ever created again.
#
#   kubectl wait --for=condition=Ready --timeout=10m loadbalancer/shop
#   set -- $(kubectl get loadbalancer/shop -o jsonpath='{.status.dnsName} {.status.canonicalHostedZoneID}')
#   sed "s/BALANCER_NAME/$1/; s/BALANCER_ZONE/$2/" dns.yaml | kubectl apply -f -
apiVersion: route53.services.k8s.aws/v1alpha1
kind: HostedZone
metadata:
  name: shop
spec:
  name: shop.example.com
---
apiVersion: route53.services.k8s.aws/v1alpha1
kind: RecordSet
metadata:
  name: shop-www
spec:
  hostedZoneRef:
    from:
      name: shop
  name: www
  recordType: A
  aliasTarget:
    dnsName: BALANCER_NAME
    hostedZoneID: BALANCER_ZONE
    evaluateTargetHealth: true
