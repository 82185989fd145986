package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.CreateTargetGroupRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DeleteTargetGroupRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeTargetGroupsRequest;
import tools.jackson.databind.node.ObjectNode;

/** A target group. */
final class TargetGroup {
    static final String ARN = "targetGroupARN";

    private TargetGroup() {}

    static AwsKind kind() {
        return HealthChecks.explainedIn(Elb.declare("TargetGroup"))
                .fixed(
                        field("name").readFrom("targetGroupName").naming(),
                        field("targetType").usually("instance"),
                        field("protocol"),
                        field("protocolVersion")
                                .comparedAs(Comparison.IGNORING_CASE)
                                .usually("HTTP1"),
                        field("port"),
                        field("vpcID"),
                        field("ipAddressType").usually("ipv4"))
                .facet(HealthChecks.facet())
                // Before the targets, so that those that leave drain for the time that the spec now gives.
                .facet(AttributeSet.ofGroup())
                .facet(Targets.facet())
                .status(Field.strings("loadBalancerARNs"))
                .arn(ARN)
                .link(Link.of("vpcID", "vpcRef", Referent.VPC))
                .link(Link.plain("targets[].id", Elb.BALANCER).intruding())
                .adoptedBy("name", "spec.name")
                .prepare(group -> Targets.withPorts(AttributeSet.withoutBlanks(group.spec())))
                .describe(TargetGroup::describe)
                .create(group -> group.call(CreateTargetGroupRequest.class))
                .saves(CreateTargetGroupRequest.class, "targetGroups[]." + ARN, AwsKind.ARN)
                .delete((group, _) -> List.of(Call.of(DeleteTargetGroupRequest.class, ARN, group.arn())))
                .list(aws -> AdoptionFields.of(
                        aws.all(Call.of(DescribeTargetGroupsRequest.class), "targetGroups"), "name", "targetGroupName"))
                .wayOut(
                        "ResourceInUse",
                        "Take the group out of the listeners and rules of the load balancer in status.loadBalancerARNs.")
                .wayOut("InvalidTarget", "Each of spec.targets must be running, and in the group's VPC.")
                .abridge((spec, _) -> AttributeSet.abridgeGroup(spec))
                .build();
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject group) {
        return aws
                .all(Elb.byArnOrName(DescribeTargetGroupsRequest.class, "targetGroupARNs", group), "targetGroups")
                .stream()
                .findFirst()
                .map(found -> HealthChecks.withoutDefaults(found, group));
    }

    private static Field field(String name) {
        return Field.of(CreateTargetGroupRequest.class, name);
    }
}
