package dev.reeve.aws.fake.elbv2;

import static dev.reeve.aws.fake.elbv2.Store.or;
import static dev.reeve.aws.fake.elbv2.Store.require;
import static java.util.stream.Collectors.toMap;

import dev.reeve.aws.fake.elbv2.Store.Group;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.elasticloadbalancingv2.ElasticLoadBalancingV2Client;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.*;

interface GroupCalls extends ElasticLoadBalancingV2Client {
    Store store();

    @Override
    default CreateTargetGroupResponse createTargetGroup(CreateTargetGroupRequest request) {
        Store.checkName(request.name());
        var settings = request.toBuilder().tags(List.of()).build();
        Group group = groupNamed(request.name()).orElseGet(() -> newGroup(request, settings));
        require(
                group.settings.equals(settings),
                "DuplicateTargetGroupName",
                "A target group with the same name exists, but with different settings");
        return CreateTargetGroupResponse.builder().targetGroups(show(group)).build();
    }

    private Group newGroup(CreateTargetGroupRequest request, Object settings) {
        String type = or(request.targetTypeAsString(), "instance");
        boolean lambda = type.equals("lambda");
        require(
                Stream.of(request.protocolAsString(), request.port(), request.vpcId())
                        .allMatch(value -> (value == null) == lambda),
                "A protocol, a port and a VPC must be specified, unless the target type is lambda");
        String protocol = or(request.protocolAsString(), "");
        boolean http = protocol.startsWith("HTTP");
        boolean geneve = protocol.equals("GENEVE");
        var group = new Group();
        group.settings = settings;
        group.shown = checked(
                TargetGroup.builder()
                        .targetGroupArn(store().newArn("targetgroup/" + request.name()))
                        .targetGroupName(request.name())
                        .targetType(type)
                        .protocol(request.protocolAsString())
                        .protocolVersion(or(request.protocolVersion(), http ? "HTTP1" : null))
                        .port(request.port())
                        .vpcId(request.vpcId())
                        .ipAddressType(or(request.ipAddressTypeAsString(), "ipv4"))
                        .healthCheckEnabled(!lambda)
                        .healthCheckProtocol(lambda ? null : http ? "HTTP" : "TCP")
                        .healthCheckPort(lambda ? null : geneve ? "80" : "traffic-port")
                        .healthCheckIntervalSeconds(lambda ? 35 : geneve ? 10 : 30)
                        .healthCheckTimeoutSeconds(lambda ? 30 : geneve ? 5 : protocol.equals("HTTP") ? 6 : 10)
                        .healthyThresholdCount(5)
                        .unhealthyThresholdCount(lambda ? 5 : 2)
                        .build(),
                ModifyTargetGroupRequest.builder()
                        .healthCheckEnabled(request.healthCheckEnabled())
                        .healthCheckProtocol(request.healthCheckProtocolAsString())
                        .healthCheckPort(request.healthCheckPort())
                        .healthCheckPath(request.healthCheckPath())
                        .healthCheckIntervalSeconds(request.healthCheckIntervalSeconds())
                        .healthCheckTimeoutSeconds(request.healthCheckTimeoutSeconds())
                        .healthyThresholdCount(request.healthyThresholdCount())
                        .unhealthyThresholdCount(request.unhealthyThresholdCount())
                        .matcher(request.matcher())
                        .build());
        group.attributes.putAll(Store.table(
                lambda
                        ? "lambda.multi_value_headers.enabled=false"
                        : """
                deregistration_delay.timeout_seconds=300 stickiness.enabled=false
                load_balancing.cross_zone.enabled=use_load_balancer_configuration
                """
                                + (http
                                        ? """
                stickiness.type=lb_cookie stickiness.lb_cookie.duration_seconds=86400 stickiness.app_cookie.cookie_name=
                slow_start.duration_seconds=0 load_balancing.algorithm.type=round_robin
                """
                                        : "stickiness.type=source_ip proxy_protocol_v2.enabled=false preserve_client_ip.enabled="
                                                + !(type.equals("ip") && protocol.matches("TCP|TLS")))));
        store().add(group, group.shown.targetGroupArn(), request.tags());
        return group;
    }

    /** The group with the request's health check. Only HTTP and HTTPS checks have a path and a matcher. */
    private static TargetGroup checked(TargetGroup old, ModifyTargetGroupRequest request) {
        String protocol = or(request.healthCheckProtocolAsString(), old.healthCheckProtocolAsString());
        boolean tcp = "TCP".equals(protocol);
        boolean grpc = "GRPC".equals(old.protocolVersion());
        require(
                !tcp || (request.healthCheckPath() == null && request.matcher() == null),
                "InvalidConfigurationRequest",
                "TCP health checks have no path and no matcher");
        String codes = or(old.protocolAsString(), "HTTP").startsWith("HTTP") ? "200" : "200-399";
        Matcher usual =
                (grpc ? Matcher.builder().grpcCode("12") : Matcher.builder().httpCode(codes)).build();
        return old.toBuilder()
                .healthCheckProtocol(protocol)
                .healthCheckEnabled(or(request.healthCheckEnabled(), old.healthCheckEnabled()))
                .healthCheckPort(or(request.healthCheckPort(), old.healthCheckPort()))
                .healthCheckIntervalSeconds(or(request.healthCheckIntervalSeconds(), old.healthCheckIntervalSeconds()))
                .healthCheckTimeoutSeconds(or(request.healthCheckTimeoutSeconds(), old.healthCheckTimeoutSeconds()))
                .healthyThresholdCount(or(request.healthyThresholdCount(), old.healthyThresholdCount()))
                .unhealthyThresholdCount(or(request.unhealthyThresholdCount(), old.unhealthyThresholdCount()))
                .healthCheckPath(
                        tcp
                                ? null
                                : or(
                                        request.healthCheckPath(),
                                        or(old.healthCheckPath(), grpc ? "/AWS.ALB/healthcheck" : "/")))
                .matcher(tcp ? null : or(request.matcher(), or(old.matcher(), usual)))
                .build();
    }

    @Override
    default ModifyTargetGroupResponse modifyTargetGroup(ModifyTargetGroupRequest request) {
        Group group = group(request.targetGroupArn());
        group.shown = checked(group.shown, request);
        return ModifyTargetGroupResponse.builder().targetGroups(show(group)).build();
    }

    @Override
    default DescribeTargetGroupsResponse describeTargetGroups(DescribeTargetGroupsRequest request) {
        require(
                !request.hasNames() || !request.hasTargetGroupArns(),
                "Names and ARNs cannot be specified at the same time");
        Stream<Group> found = request.hasNames()
                ? request.names().stream()
                        .map(name -> groupNamed(name).orElseThrow(() -> Store.notFound("TargetGroup")))
                : request.hasTargetGroupArns()
                        ? request.targetGroupArns().stream().map(this::group)
                        : store().all(Group.class);
        var page = Store.page(found, request.marker(), request.pageSize());
        return DescribeTargetGroupsResponse.builder()
                .targetGroups(page.map(this::show))
                .nextMarker(page.next())
                .build();
    }

    @Override
    default DeleteTargetGroupResponse deleteTargetGroup(DeleteTargetGroupRequest request) {
        String arn = request.targetGroupArn();
        require(
                store().users(arn).isEmpty(),
                "ResourceInUse",
                "Target group '" + arn + "' is currently in use by a listener or a rule");
        store().resources.remove(arn);
        return DeleteTargetGroupResponse.builder().build();
    }

    @Override
    default DescribeTargetGroupAttributesResponse describeTargetGroupAttributes(
            DescribeTargetGroupAttributesRequest request) {
        return DescribeTargetGroupAttributesResponse.builder()
                .attributes(group(request.targetGroupArn()).attributes.entrySet().stream()
                        .map(entry -> TargetGroupAttribute.builder()
                                .key(entry.getKey())
                                .value(entry.getValue())
                                .build())
                        .toList())
                .build();
    }

    @Override
    default ModifyTargetGroupAttributesResponse modifyTargetGroupAttributes(
            ModifyTargetGroupAttributesRequest request) {
        group(request.targetGroupArn())
                .setAttributes(request.attributes().stream()
                        .collect(toMap(TargetGroupAttribute::key, TargetGroupAttribute::value)));
        return ModifyTargetGroupAttributesResponse.builder().build();
    }

    @Override
    default RegisterTargetsResponse registerTargets(RegisterTargetsRequest request) {
        Group group = group(request.targetGroupArn());
        require(!request.targets().isEmpty(), "Targets must be specified");
        String detected =
                group.shown.targetTypeAsString().equals("ip") ? store().site.region() + "a" : null;
        for (TargetDescription target : request.targets()) {
            group.targets
                    .entrySet()
                    .removeIf(held -> isSame(group, held.getKey(), target)
                            && !held.getValue().equals(Instant.MAX));
            if (group.targets.keySet().stream().noneMatch(held -> isSame(group, held, target))) {
                group.targets.put(
                        target.copy(it -> it.port(or(target.port(), group.shown.port()))
                                .availabilityZone(or(target.availabilityZone(), detected))),
                        Instant.MAX);
            }
        }
        return RegisterTargetsResponse.builder().build();
    }

    @Override
    default DeregisterTargetsResponse deregisterTargets(DeregisterTargetsRequest request) {
        Group group = group(request.targetGroupArn());
        require(!request.targets().isEmpty(), "Targets must be specified");
        Instant drained = store().now()
                .plusSeconds(
                        Long.parseLong(group.attributes.getOrDefault("deregistration_delay.timeout_seconds", "0")));
        request.targets()
                .forEach(target -> group.targets.replaceAll(
                        (held, until) -> isSame(group, held, target) && until.isAfter(drained) ? drained : until));
        return DeregisterTargetsResponse.builder().build();
    }

    @Override
    default DescribeTargetHealthResponse describeTargetHealth(DescribeTargetHealthRequest request) {
        Group group = group(request.targetGroupArn());
        String state = store().users(group.arn).isEmpty() ? "unused" : "healthy";
        return DescribeTargetHealthResponse.builder()
                .targetHealthDescriptions(group.targets.entrySet().stream()
                        .filter(held -> held.getValue().isAfter(store().now()))
                        .map(held -> TargetHealthDescription.builder()
                                .target(held.getKey())
                                .targetHealth(health ->
                                        health.state(held.getValue().equals(Instant.MAX) ? state : "draining"))
                                .build())
                        .toList())
                .build();
    }

    private static boolean isSame(Group group, TargetDescription held, TargetDescription given) {
        return held.id().equals(given.id()) && Objects.equals(held.port(), or(given.port(), group.shown.port()));
    }

    private TargetGroup show(Group group) {
        return group.shown.copy(it -> it.loadBalancerArns(store().users(group.arn)));
    }

    private Group group(String arn) {
        return store().get(Group.class, arn);
    }

    private Optional<Group> groupNamed(String name) {
        return store().all(Group.class)
                .filter(group -> group.shown.targetGroupName().equals(name))
                .findAny();
    }
}
