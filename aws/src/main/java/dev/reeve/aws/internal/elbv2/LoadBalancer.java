package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.State;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.CreateLoadBalancerRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DeleteLoadBalancerRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeLoadBalancersRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.ModifyLoadBalancerAttributesRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.SetIpAddressTypeRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.SetSecurityGroupsRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.SetSubnetsRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An application, network or gateway load balancer. */
final class LoadBalancer {
    private static final String ARN = "loadBalancerARN";
    private static final String SUBNETS = "subnets";
    private static final String MAPPINGS = "subnetMappings";

    private LoadBalancer() {}

    static AwsKind kind() {
        return Elb.declare("LoadBalancer")
                .fixed(
                        field("name").readFrom("loadBalancerName").naming().is(Trait.OPTIONAL_IN_SCHEMA),
                        field("type").usually("application"),
                        field("scheme").usually("internet-facing"),
                        field("customerOwnedIPv4Pool"))
                .facet(AttributeSet.ofBalancer().alsoReadBeforeDelete())
                .protects(AttributeSet.PROTECTION)
                .facet(Facet.of(
                        edit -> List.of(call(SetSecurityGroupsRequest.class, edit.subject())
                                .with(edit.members())),
                        field("securityGroups")))
                .facet(Facet.of(
                        LoadBalancer::setNetwork,
                        field(SUBNETS).is(Trait.DISRUPTIVE),
                        field(MAPPINGS)
                                .reshaped(shape -> shape.without("sourceNATIPv6Prefix"))
                                .is(Trait.DISRUPTIVE),
                        field("ipAddressType").usually("ipv4"),
                        field("enablePrefixForIPv6SourceNAT").usually("off")))
                .status(Field.all(software.amazon.awssdk.services.elasticloadbalancingv2.model.LoadBalancer.class, """
                        availabilityZones canonicalHostedZoneID createdTime dnsName state vpcID
                        enforceSecurityGroupInboundRulesOnPrivateLinkTraffic"""))
                .arn(ARN)
                .link(Link.of("securityGroups", "securityGroupRefs", Referent.SECURITY_GROUP))
                .link(Link.of(SUBNETS, "subnetRefs", Referent.SUBNET))
                .link(Link.of("subnetMappings[].subnetID", "subnetRef", Referent.SUBNET))
                // AWS checks that it can write to a log bucket when the attribute is set.
                .link(Link.plain("attributes[].value", Referent.of(Service.S3, "Bucket", "spec.name")))
                .adoptedBy("name", "spec.name")
                .prepare(LoadBalancer::prepare)
                .describe(LoadBalancer::describe)
                .state(LoadBalancer::state)
                .create(balancer -> balancer.call(CreateLoadBalancerRequest.class))
                .saves(CreateLoadBalancerRequest.class, "loadBalancers[]." + ARN, AwsKind.ARN)
                .delete(LoadBalancer::delete)
                .deletionNotes(
                        (_, _) -> List.of("Its listeners and rules go with it, and its DNS name cannot be had again."))
                .list(aws -> AdoptionFields.of(all(aws), "name", "loadBalancerName"))
                .terminalOn("InvalidScheme")
                .wayOut(
                        "ResourceInUse",
                        "Release what is in use, such as an Elastic IP address or an endpoint service on this load balancer.")
                .column("DNS name", ".status.dnsName")
                .abridge((spec, _) -> AttributeSet.abridgeBalancer(spec))
                .build();
    }

    static List<JsonNode> all(Reader aws) {
        return aws.all(Call.of(DescribeLoadBalancersRequest.class), "loadBalancers");
    }

    private static ObjectNode prepare(Subject balancer) {
        if (balancer.has(SUBNETS) && balancer.has(MAPPINGS)) {
            throw Setback.refused("spec.subnets and spec.subnetMappings are both set; keep one of them.");
        }
        return AttributeSet.withoutBlanks(balancer.spec());
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject balancer) {
        return aws
                .all(Elb.byArnOrName(DescribeLoadBalancersRequest.class, "loadBalancerARNs", balancer), "loadBalancers")
                .stream()
                .findFirst()
                .map(found -> withSubnets(Json.copy(found), balancer));
    }

    /** Gives the subnets in one form only: the spec's, or else the simpler one that keeps their addresses. */
    private static ObjectNode withSubnets(ObjectNode document, Subject balancer) {
        var mappings = new ArrayList<JsonNode>();
        for (JsonNode zone : Paths.all(document, "availabilityZones[]")) {
            var mapping = Json.object("subnetID", zone.path("subnetID"));
            Paths.all(zone, "loadBalancerAddresses[]")
                    .forEach(address -> mapping.setAll(
                            Json.copy(address).retain("allocationID", "privateIPv4Address", "ipv6Address")));
            mappings.add(mapping);
        }
        boolean mapped = balancer.has(MAPPINGS)
                || (!balancer.has(SUBNETS) && mappings.stream().anyMatch(mapping -> mapping.size() > 1));
        return mapped
                ? document.set(MAPPINGS, Json.of(mappings))
                : document.set(SUBNETS, Json.of(Elb.texts(mappings, "subnetID")));
    }

    private static State state(ObjectNode document) {
        String code = Paths.text(document, "state.code");
        String reason = Paths.text(document, "state.reason").replaceFirst("\\.$", "");
        String message = "The load balancer is " + code + (reason.isEmpty() ? "." : ": " + reason + ".");
        return switch (code) {
            case "active" -> State.READY;
            case "failed" -> new State.Failed(message + " Delete it in AWS to have it created again.");
            default -> new State.Settling(message);
        };
    }

    /** One call takes the address type together with the subnets, whose IPv6 settings depend on it. */
    private static List<Call> setNetwork(Edit edit) {
        if (edit.differences().size() == 1 && edit.changes("ipAddressType")) {
            return List.of(call(SetIpAddressTypeRequest.class, edit.subject()).with(edit.members()));
        }
        String form = Json.isNone(edit.to(MAPPINGS)) ? SUBNETS : MAPPINGS;
        if (Json.isNone(edit.to(form))) {
            throw Setback.refused("A load balancer needs a subnet; list one in spec.subnets or spec.subnetMappings.");
        }
        return List.of(call(SetSubnetsRequest.class, edit.subject())
                .with(edit.members())
                .without(SUBNETS, MAPPINGS)
                .with(form, edit.to(form)));
    }

    private static List<Call> delete(Subject balancer, ObjectNode document) {
        Call delete = call(DeleteLoadBalancerRequest.class, balancer);
        if (!AttributeSet.get(document, AttributeSet.PROTECTION).equals("true")) {
            return List.of(delete);
        }
        if (!AttributeSet.get(balancer.spec(), AttributeSet.PROTECTION).equals("false")) {
            throw new Setback(
                    Problem.recoverable(
                            "DeletionProtected",
                            "The load balancer has deletion protection. To delete it, set " + AttributeSet.PROTECTION
                                    + " to \"false\" in spec.attributes; to keep it, annotate this object with services.k8s.aws/deletion-policy: retain."));
        }
        JsonNode off = Pairs.list(Map.of(AttributeSet.PROTECTION, "false"));
        return List.of(call(ModifyLoadBalancerAttributesRequest.class, balancer).with("attributes", off), delete);
    }

    private static Call call(Class<? extends SdkRequest> type, Subject balancer) {
        return Call.of(type, ARN, balancer.arn());
    }

    private static Field field(String name) {
        return Field.of(CreateLoadBalancerRequest.class, name);
    }
}
