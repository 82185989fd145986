package dev.reeve.aws.internal.elbv2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.elasticloadbalancingv2.ElasticLoadBalancingV2Client;

/** Load balancers and target groups. */
class BalancingTest extends LabTest {
    private static final String BALANCER = "{name: web, subnets: [a, b], attributes: [%s]}";
    private static final String PROTECTION = "{key: deletion_protection.enabled, value: '%s'}";
    private static final String GROUP = "{name: web, protocol: TCP, port: 80, targetType: ip, vpcID: vpc-1, %s}";

    @Test
    void aBalancerIsReadyOnceItIsActive() {
        World world = lab.world();
        world.freeze();
        Handle balancer = world.apply("LoadBalancer", "web", BALANCER.formatted(""));
        assertThat(balancer.awaitReason("Settling")).contains("provisioning");
        world.thaw();
        assertThat(balancer.awaitReady().text("status.state.code")).isEqualTo("active");
    }

    @Test
    void deletionProtectionGoesOnlyWhenTheSpecSaysSo() {
        World world = lab.world();
        Handle balancer = world.apply("LoadBalancer", "web", BALANCER.formatted(PROTECTION.formatted(true)))
                .awaitReady();
        assertThat(balancer.apply(BALANCER.formatted("")).awaitCondition("ACK.Advisory"))
                .contains("deletion_protection.enabled");
        assertThat(balancer.delete().awaitReason("DeletionProtected")).contains("spec.attributes");
        assertThat(world.awsWrites()).containsExactly("CreateLoadBalancer", "ModifyLoadBalancerAttributes");

        balancer.apply(BALANCER.formatted(PROTECTION.formatted(false))).awaitGone();
        assertThat(world.aws().resources()).isEmpty();
    }

    @Test
    void aMisspeltAttributeCanBeTakenBack() {
        Handle balancer = lab.world().apply("LoadBalancer", "web", BALANCER.formatted("{key: idle, value: '1'}"));
        assertThat(balancer.awaitCondition("ACK.Terminal")).contains("'idle' is not recognized");
        balancer.apply(BALANCER.formatted("")).awaitReady();
    }

    @Test
    void removedSettingsGoBackToTheDefaultsOfTheGroupsProtocol() {
        World world = lab.world();
        Handle group = world.apply("TargetGroup", "web", GROUP.formatted("""
                healthCheckProtocol: HTTP, healthCheckPath: /up, healthCheckTimeoutSeconds: 3, matcher: {httpCode: '204'},
                attributes: [{key: preserve_client_ip.enabled, value: 'true'}]""")).awaitReady();
        var elb = world.direct(ElasticLoadBalancingV2Client.class);

        group.apply(GROUP.formatted("healthCheckProtocol: HTTP")).awaitReady();
        var held = elb.describeTargetGroups().targetGroups().getFirst();
        assertThat(List.of(
                        held.healthCheckPath(),
                        held.healthCheckTimeoutSeconds(),
                        held.matcher().httpCode()))
                .isEqualTo(List.of("/", 10, "200-399"));
        assertThat(elb.describeTargetGroupAttributes(it -> it.targetGroupArn(held.targetGroupArn()))
                        .attributes())
                .map(attribute -> attribute.key() + "=" + attribute.value())
                .contains("preserve_client_ip.enabled=false");

        group.apply(GROUP.formatted("")).awaitReady();
        assertThat(elb.describeTargetGroups().targetGroups().getFirst().healthCheckProtocolAsString())
                .isEqualTo("TCP");
    }

    @Test
    void aDrainingTargetIsNoDriftAndCanComeBack() {
        World world = lab.world();
        world.freeze();
        Handle group = world.apply("TargetGroup", "web", GROUP.formatted("targets: [{id: a}]"))
                .awaitReady();
        group.apply(GROUP.formatted("targets: [{id: a, port: 81}]"))
                .awaitReady()
                .reconcile()
                .reconcile();
        assertThat(targets(world, group)).containsExactly("a:80 draining", "a:81 unused");
        assertThat(world.awsWrites())
                .containsExactly("CreateTargetGroup", "RegisterTargets", "RegisterTargets", "DeregisterTargets");

        group.apply(GROUP.formatted("targets: [{id: a}]")).awaitReady();
        assertThat(targets(world, group)).containsExactly("a:80 unused", "a:81 draining");
        group.apply(GROUP.formatted("targets: [{id: a, availabilityZone: all}]"))
                .awaitReady();
        assertThat(world.awsWrites()).endsWith("DeregisterTargets", "RegisterTargets");
    }

    @Test
    void otherWritersTargetsStayUnlessTheSpecListsTargets() {
        World world = lab.world();
        world.freeze();
        Handle group = world.apply("TargetGroup", "web", GROUP.formatted("")).awaitReady();
        world.direct(ElasticLoadBalancingV2Client.class)
                .registerTargets(it -> it.targetGroupArn(arn(group)).targets(target -> target.id("b")));
        group.reconcile().reconcile();
        assertThat(targets(world, group)).containsExactly("b:80 unused");
        group.apply(GROUP.formatted("targets: []")).awaitReady();
        assertThat(targets(world, group)).containsExactly("b:80 draining");
    }

    private static List<String> targets(World world, Handle group) {
        return world
                .direct(ElasticLoadBalancingV2Client.class)
                .describeTargetHealth(it -> it.targetGroupArn(arn(group)))
                .targetHealthDescriptions()
                .stream()
                .map(health -> health.target().id() + ":" + health.target().port() + " "
                        + health.targetHealth().stateAsString())
                .sorted()
                .toList();
    }

    private static String arn(Handle object) {
        return object.text("status." + AwsKind.ARN);
    }
}
