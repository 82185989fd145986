package dev.reeve.aws.fake.elbv2;

import static dev.reeve.aws.fake.elbv2.Store.or;
import static dev.reeve.aws.fake.elbv2.Store.require;
import static java.util.stream.Collectors.toMap;

import dev.reeve.aws.fake.elbv2.Store.Balancer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.elasticloadbalancingv2.ElasticLoadBalancingV2Client;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.*;

interface BalancerCalls extends ElasticLoadBalancingV2Client {
    Duration PROVISIONING = Duration.ofMinutes(3);

    Store store();

    @Override
    default CreateLoadBalancerResponse createLoadBalancer(CreateLoadBalancerRequest request) {
        Store.checkName(request.name());
        var settings = request.toBuilder().tags(List.of()).build();
        Balancer balancer = balancerNamed(request.name()).orElseGet(() -> newBalancer(request, settings));
        require(
                balancer.settings.equals(settings),
                "DuplicateLoadBalancerName",
                "A load balancer with the same name exists, but with different settings");
        return CreateLoadBalancerResponse.builder()
                .loadBalancers(show(balancer))
                .build();
    }

    private Balancer newBalancer(CreateLoadBalancerRequest request, Object settings) {
        String type = or(request.typeAsString(), "application");
        require(List.of("application", "network", "gateway").contains(type), "The type is not valid");
        boolean application = type.equals("application");
        String scheme = or(request.schemeAsString(), "internet-facing");
        String arn = store().newArn("loadbalancer/" + (type.equals("gateway") ? "gwy" : type.substring(0, 3)) + "/"
                + request.name());
        var balancer = new Balancer();
        balancer.settings = settings;
        balancer.shown = LoadBalancer.builder()
                .loadBalancerArn(arn)
                .loadBalancerName(request.name())
                .type(type)
                .scheme(type.equals("gateway") ? null : scheme)
                .dnsName(request.name() + "-" + store().site.cloud().serial() + ".elb."
                        + store().site.region() + ".amazonaws.com")
                .canonicalHostedZoneId("Z18D5FSROUN65G")
                .createdTime(store().now())
                .vpcId("vpc-1")
                .availabilityZones(zones(type, request.subnets(), request.subnetMappings()))
                .securityGroups(
                        request.securityGroups().isEmpty()
                                ? application ? List.of("sg-default") : null
                                : request.securityGroups())
                .ipAddressType(or(request.ipAddressTypeAsString(), "ipv4"))
                .customerOwnedIpv4Pool(request.customerOwnedIpv4Pool())
                .enablePrefixForIpv6SourceNat(or(request.enablePrefixForIpv6SourceNatAsString(), "off"))
                .build();
        balancer.attributes.putAll(Store.table("""
                deletion_protection.enabled=false load_balancing.cross_zone.enabled=%s zonal_shift.config.enabled=false
                access_logs.s3.enabled=false access_logs.s3.bucket= access_logs.s3.prefix= ipv6.deny_all_igw_traffic=%s
                """.formatted(application, scheme.equals("internal"))));
        balancer.attributes.putAll(
                Store.table(
                        application
                                ? """
                idle_timeout.timeout_seconds=60 client_keep_alive.seconds=3600 routing.http2.enabled=true
                routing.http.desync_mitigation_mode=defensive waf.fail_open.enabled=false
                """
                                : "dns_record.client_routing_policy=any_availability_zone secondary_ips.auto_assigned.per_subnet=0"));
        store().add(balancer, arn, request.tags());
        return balancer;
    }

    @Override
    default DescribeLoadBalancersResponse describeLoadBalancers(DescribeLoadBalancersRequest request) {
        require(
                !request.hasNames() || !request.hasLoadBalancerArns(),
                "Names and ARNs cannot be specified at the same time");
        Stream<Balancer> found = request.hasNames()
                ? request.names().stream()
                        .map(name -> balancerNamed(name).orElseThrow(() -> Store.notFound("LoadBalancer")))
                : request.hasLoadBalancerArns()
                        ? request.loadBalancerArns().stream().map(this::balancer)
                        : store().all(Balancer.class);
        var page = Store.page(found, request.marker(), request.pageSize());
        return DescribeLoadBalancersResponse.builder()
                .loadBalancers(page.map(this::show))
                .nextMarker(page.next())
                .build();
    }

    @Override
    default DeleteLoadBalancerResponse deleteLoadBalancer(DeleteLoadBalancerRequest request) {
        String arn = request.loadBalancerArn();
        if (store().resources.get(arn) instanceof Balancer balancer) {
            require(
                    balancer.attributes.get("deletion_protection.enabled").equals("false"),
                    "OperationNotPermitted",
                    "Load balancer '" + arn + "' cannot be deleted because deletion protection is enabled");
            store().resources
                    .values()
                    .removeIf(other -> other.arn.equals(arn)
                            || (other instanceof Store.Routing routing && routing.balancer.equals(arn)));
        }
        return DeleteLoadBalancerResponse.builder().build();
    }

    @Override
    default SetSubnetsResponse setSubnets(SetSubnetsRequest request) {
        Balancer balancer = balancer(request.loadBalancerArn());
        LoadBalancer old = balancer.shown;
        balancer.shown = old.toBuilder()
                .availabilityZones(zones(old.typeAsString(), request.subnets(), request.subnetMappings()))
                .ipAddressType(or(request.ipAddressTypeAsString(), old.ipAddressTypeAsString()))
                .enablePrefixForIpv6SourceNat(
                        or(request.enablePrefixForIpv6SourceNatAsString(), old.enablePrefixForIpv6SourceNatAsString()))
                .build();
        return SetSubnetsResponse.builder().build();
    }

    @Override
    default SetSecurityGroupsResponse setSecurityGroups(SetSecurityGroupsRequest request) {
        Balancer balancer = balancer(request.loadBalancerArn());
        require(
                balancer.shown.hasSecurityGroups(),
                "InvalidConfigurationRequest",
                "The load balancer was created without security groups");
        balancer.shown = balancer.shown.copy(
                it -> it.securityGroups(request.securityGroups().reversed()));
        return SetSecurityGroupsResponse.builder().build();
    }

    @Override
    default SetIpAddressTypeResponse setIpAddressType(SetIpAddressTypeRequest request) {
        Balancer balancer = balancer(request.loadBalancerArn());
        balancer.shown = balancer.shown.copy(it -> it.ipAddressType(request.ipAddressTypeAsString()));
        return SetIpAddressTypeResponse.builder().build();
    }

    @Override
    default DescribeLoadBalancerAttributesResponse describeLoadBalancerAttributes(
            DescribeLoadBalancerAttributesRequest request) {
        return DescribeLoadBalancerAttributesResponse.builder()
                .attributes(balancer(request.loadBalancerArn()).attributes.entrySet().stream()
                        .map(entry -> LoadBalancerAttribute.builder()
                                .key(entry.getKey())
                                .value(entry.getValue())
                                .build())
                        .toList())
                .build();
    }

    @Override
    default ModifyLoadBalancerAttributesResponse modifyLoadBalancerAttributes(
            ModifyLoadBalancerAttributesRequest request) {
        require(request.attributes().size() <= 20, "At most 20 attributes can be specified");
        balancer(request.loadBalancerArn())
                .setAttributes(request.attributes().stream()
                        .collect(toMap(LoadBalancerAttribute::key, LoadBalancerAttribute::value)));
        return ModifyLoadBalancerAttributesResponse.builder().build();
    }

    private static List<AvailabilityZone> zones(String type, List<String> subnets, List<SubnetMapping> mappings) {
        require(subnets.isEmpty() != mappings.isEmpty(), "You must specify either subnets or subnet mappings");
        require(
                !type.equals("application") || subnets.size() + mappings.size() >= 2,
                "At least two subnets in two different Availability Zones must be specified");
        return Stream.concat(
                        subnets.stream()
                                .map(id -> SubnetMapping.builder().subnetId(id).build()),
                        mappings.stream())
                .map(mapping -> AvailabilityZone.builder()
                        .subnetId(mapping.subnetId())
                        .zoneName("zone-of-" + mapping.subnetId())
                        .loadBalancerAddresses(Stream.of(LoadBalancerAddress.builder()
                                        .allocationId(mapping.allocationId())
                                        .ipAddress(mapping.allocationId() == null ? null : "198.51.100.1")
                                        .privateIPv4Address(mapping.privateIPv4Address())
                                        .iPv6Address(mapping.iPv6Address())
                                        .build())
                                .filter(address -> !address.equals(
                                        LoadBalancerAddress.builder().build()))
                                .toList())
                        .build())
                .toList()
                .reversed();
    }

    private LoadBalancer show(Balancer balancer) {
        boolean active = !store().now().isBefore(balancer.created.plus(PROVISIONING));
        return balancer.shown.copy(it -> it.state(state -> state.code(active ? "active" : "provisioning")));
    }

    private Balancer balancer(String arn) {
        return store().get(Balancer.class, arn);
    }

    private Optional<Balancer> balancerNamed(String name) {
        return store().all(Balancer.class)
                .filter(balancer -> balancer.shown.loadBalancerName().equals(name))
                .findAny();
    }
}
