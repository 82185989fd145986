package dev.reeve.aws.internal.elbv2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.fake.elbv2.FakeElbv2;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.Sample;
import dev.reeve.aws.lab.World;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.elasticloadbalancingv2.ElasticLoadBalancingV2Client;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeRulesRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.SetRulePrioritiesRequest;

/** Listeners and rules. Each test starts with the balancer and the HTTPS listener that the Rule sample needs. */
class RoutingTest extends LabTest {
    private static final String ANSWER = "{type: fixed-response, fixedResponseConfig: {statusCode: '200'}}";
    private static final String LISTENER =
            "{loadBalancerRef: {from: {name: web}}, protocol: HTTP, port: %d, defaultActions: [" + ANSWER + "]}";
    private static final String RULE =
            "{listenerRef: {from: {name: web}}, priority: %d, conditions: [{field: path-pattern, values: [/a]}], actions: ["
                    + ANSWER + "]}";
    private static final Sample OIDC = Sample.of("elbv2/Rule");

    @Test
    void rulesSwapPrioritiesInOneCall() {
        World world = world();
        Handle one = world.apply("Rule", "one", RULE.formatted(1)).awaitReady();
        Handle two = world.apply("Rule", "two", RULE.formatted(2)).awaitReady();
        assertThat(one.apply(RULE.formatted(2)).awaitReason("PriorityInUse")).contains(arn(two));
        assertThat(world.awsWrites()).doesNotContain("SetRulePriorities");

        two.apply(RULE.formatted(1)).awaitReady();
        one.awaitReady();
        assertThat(List.of(priority(world, one), priority(world, two))).containsExactly("2", "1");
        assertThat(world.aws().calls())
                .filteredOn(call -> call.request() instanceof SetRulePrioritiesRequest)
                .allMatch(call -> ((SetRulePrioritiesRequest) call.request())
                                .rulePriorities()
                                .size()
                        == 2);
    }

    @Test
    void aRuleThatArrivesBetweenTwoReadsIsNotMovedAgain() {
        World world = world();
        Handle rule = world.apply("Rule", "one", RULE.formatted(1)).awaitReady();
        String arn = arn(rule);
        world.aws().intercept((call, proceed) -> {
            if (call.request() instanceof DescribeRulesRequest request && request.listenerArn() != null) {
                elb(world)
                        .setRulePriorities(it ->
                                it.rulePriorities(pair -> pair.ruleArn(arn).priority(2)));
            }
            return proceed.get();
        });

        rule.apply(RULE.formatted(2)).awaitReady();

        assertThat(priority(world, rule)).isEqualTo("2");
        assertThat(world.awsWrites()).doesNotContain("SetRulePriorities");
    }

    @Test
    void aRuleThatIsNotReevesIsNeverMoved() {
        World world = world();
        Handle released = world.apply("Rule", "released", RULE.formatted(2)).awaitReady();
        String foreign = arn(released);
        released.annotate("services.k8s.aws/deletion-policy", "retain").delete().awaitGone();
        Handle rule = world.apply("Rule", "one", RULE.formatted(1)).awaitReady();
        assertThat(rule.apply(RULE.formatted(2)).awaitReason("PriorityInUse")).contains(foreign);
        assertThat(world.awsWrites()).doesNotContain("SetRulePriorities");
    }

    @ParameterizedTest
    @CsvSource({"Listener", "Rule"})
    void aCreateWhoseAnswerWasLostIsFoundAfterAnEditOfItsPlace(String kind) {
        World world = world();
        int before = world.aws().resources().size();
        Handle object = world.object(kind, "lost");
        world.aws().intercept((call, proceed) -> {
            Object answer = proceed.get();
            if (call.operation().equals("Create" + kind)) {
                object.apply(spec(kind, 81));
                object.awaitUntil(
                        "edited", stored -> stored.at("/metadata/generation").asInt() == 2);
                throw FakeAws.error(500, "InternalFailure", "The answer was lost");
            }
            return answer;
        });
        object.apply(spec(kind, 80));
        object.awaitUntil(
                "ready after the edit",
                stored -> stored.at("/metadata/generation").asInt() == 2 && Handle.isReady(stored));
        assertThat(world.aws().resources()).hasSize(before + 1);
        assertThat(world.awsWrites())
                .endsWith("Create" + kind, kind.equals("Rule") ? "SetRulePriorities" : "ModifyListener");
    }

    @ParameterizedTest
    @CsvSource({"Listener", "Rule"})
    void ofTwoThatRaceForOnePlaceOneWinsAndTheOtherCanMove(String kind) {
        World world = world();
        int before = world.aws().resources().size();
        var first = new AtomicBoolean(true);
        world.aws().intercept((call, proceed) -> {
            if (call.operation().equals("Create" + kind) && first.getAndSet(false)) {
                world.apply(kind, "winner", spec(kind, 80)).awaitReady();
            }
            return proceed.get();
        });
        Handle loser = world.apply(kind, "loser", spec(kind, 80));
        assertThat(loser.awaitReason("AlreadyExists"))
                .containsAnyOf(
                        world.namespace() + "/winner",
                        world.object(kind, "winner").text("metadata.uid"));

        loser.apply(spec(kind, 81)).awaitReady();
        assertThat(arn(loser)).isNotEqualTo(arn(world.object(kind, "winner")));
        assertThat(world.aws().resources()).hasSize(before + 2);
    }

    @ParameterizedTest
    @CsvSource({"Listener", "Rule"})
    void aSiblingIsNoRival(String kind) {
        World world = world();
        world.apply(kind, "sibling", spec(kind, 80)).awaitReady();
        Handle first = world.apply(kind, "first", spec(kind, 81)).awaitReady();
        String arn = arn(first);
        assertThat(arn(heir(world, kind, first))).isEqualTo(arn);
    }

    @Test
    void aClientSecretIsSentOnceAndOutlivesAnAdoption() {
        World world = world();
        Handle rule = world.object("Rule", "login")
                .apply(OIDC.spec(), OIDC.annotations())
                .awaitReady();
        String arn = arn(rule);
        rule.apply(OIDC.spec().toString().replace("first-secret", "second-secret"))
                .awaitReady()
                .reconcile()
                .reconcile();
        assertThat(world.awsWrites()).containsOnlyOnce("ModifyRule");
        assertThat(rule.get().path("status") + " " + rule.events()).doesNotContain("-secret");

        Handle heir = heir(world, "Rule", rule);
        heir.patch(Json.object(
                        "spec", Json.parse(heir.get().path("spec").toString().replace("openid", "openid email"))))
                .awaitReady();
        assertThat(world.awsWrites()).endsWith("ModifyRule");
        world.aws()
                .hook(
                        FakeElbv2.class,
                        world.account(),
                        Lab.REGION,
                        fake -> assertThat(fake.clientSecret(arn)).isEqualTo("second-secret"));
    }

    @Test
    void certificatesFollowTheSpecAndOthersStayUntilItIsEdited() {
        World world = world();
        Handle listener = world.object("Listener", "web");
        listener.patch(World.yaml(
                        "spec: {certificates: [{certificateARN: a}, {certificateARN: b}, {certificateARN: c}]}"))
                .awaitReady();
        assertThat(certificates(world, listener)).containsExactly("a default", "b", "c");

        elb(world)
                .addListenerCertificates(
                        it -> it.listenerArn(arn(listener)).certificates(added -> added.certificateArn("d")));
        assertThat(listener.reconcile().awaitCondition("ACK.Advisory")).contains("also has d,");

        listener.patch(World.yaml("spec: {certificates: [{certificateARN: a}, {certificateARN: b, isDefault: true}]}"))
                .awaitReady();
        assertThat(certificates(world, listener)).containsExactly("a", "b", "b default");
        listener.patch(World.yaml("spec: {certificates: [{certificateARN: b}]}"))
                .awaitReady();
        assertThat(certificates(world, listener)).containsExactly("b", "b default");
    }

    private World world() {
        World world = lab.world();
        world.prepare(OIDC);
        return world;
    }

    /** Releases the object's resource, and adopts it with another object. */
    private static Handle heir(World world, String kind, Handle object) {
        String fields = Json.object("arn", arn(object)).toString();
        object.annotate("services.k8s.aws/deletion-policy", "retain").delete().awaitGone();
        return world.object(kind, "heir")
                .apply(
                        Json.MISSING,
                        Json.object(
                                "services.k8s.aws/adoption-policy",
                                "adopt",
                                "services.k8s.aws/adoption-fields",
                                fields))
                .awaitReady();
    }

    private static String spec(String kind, int place) {
        return (kind.equals("Rule") ? RULE : LISTENER).formatted(place);
    }

    private static List<String> certificates(World world, Handle listener) {
        return elb(world)
                .describeListenerCertificatesPaginator(it -> it.listenerArn(arn(listener)))
                .certificates()
                .stream()
                .map(certificate -> certificate.certificateArn() + (certificate.isDefault() ? " default" : ""))
                .toList();
    }

    private static String priority(World world, Handle rule) {
        return elb(world)
                .describeRules(it -> it.ruleArns(arn(rule)))
                .rules()
                .getFirst()
                .priority();
    }

    private static ElasticLoadBalancingV2Client elb(World world) {
        return world.direct(ElasticLoadBalancingV2Client.class);
    }

    private static String arn(Handle object) {
        return object.text("status." + AwsKind.ARN);
    }
}
