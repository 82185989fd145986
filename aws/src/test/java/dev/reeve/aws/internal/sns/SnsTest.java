package dev.reeve.aws.internal.sns;

import static dev.reeve.aws.internal.model.Comparison.POLICY;
import static dev.reeve.aws.lab.Handle.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.fake.sns.FakeSns;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.sns.SnsClient;

/** What is particular to SNS's kinds, on the API server. */
class SnsTest extends LabTest {
    private static final String ARN = "status.ackResourceMetadata.arn";
    private static final String QUEUE = "arn:aws:sqs:${region}:${account}:inbox";

    @Test
    void aTopicsPolicyGoesBackToTheDefault() {
        World world = lab.world();
        Handle topic = world.apply("Topic", "news", "{name: news}").awaitReady();
        String initial = topicAttributes(world, topic).get("Policy");
        topic.apply("{name: news, policy: '" + initial.replace("\"SNS:Subscribe\",", "") + "'}")
                .awaitReady();
        assertThat(topicAttributes(world, topic).get("Policy")).doesNotContain("SNS:Subscribe");

        topic.apply("{name: news}").awaitReady();

        assertThat(POLICY.matches(
                        Json.of(initial), Json.of(topicAttributes(world, topic).get("Policy"))))
                .isTrue();
    }

    @Test
    void theDefaultsThatAckWritesIntoASpecCauseNoWrite() {
        World world = lab.world();
        Handle topic = world.apply(
                        "Topic", "news", "{name: news, fifoTopic: 'false', contentBasedDeduplication: 'false'}")
                .awaitReady();

        topic.apply("{name: news, displayName: '', policy: '"
                        + topicAttributes(world, topic).get("Policy") + "'}")
                .awaitReady();

        assertThat(world.awsWrites()).containsExactly("CreateTopic");
    }

    @Test
    void aTopicKeepsItsKeyAndLosesItsDataProtectionPolicy() {
        World world = lab.world();
        Handle topic = world.apply("Topic", "news", """
                name: news
                kmsMasterKeyID: alias/aws/sns
                dataProtectionPolicy: '{"Name": "mask", "Version": "2021-06-01", "Statement": []}'
                """).awaitReady();

        topic.apply("{name: news}").awaitReady();

        assertThat(world.awsWrites()).containsExactly("CreateTopic", "PutDataProtectionPolicy");
        assertThat(topicAttributes(world, topic)).containsEntry("KmsMasterKeyId", "alias/aws/sns");
        assertThat(world.direct(SnsClient.class)
                        .getDataProtectionPolicy(request -> request.resourceArn(topic.text(ARN)))
                        .dataProtectionPolicy())
                .isNull();
    }

    @Test
    void aPendingSubscriptionIsReadyWithAnAdvisoryUntilItIsConfirmed() {
        World world = lab.world();
        Handle hook = world.apply(
                        "Subscription", "hook", subscription(world, "https", "https://me:secret@example.com/a", ""))
                .awaitReady();
        assertThat(hook.awaitCondition("ACK.Advisory")).contains("confirms");

        world.aws().hook(FakeSns.class, world.account(), Lab.REGION, sns -> sns.confirm(hook.text(ARN)));
        hook.reconcile()
                .awaitUntil(
                        "confirmed",
                        stored ->
                                Paths.text(stored, "status.pendingConfirmation").equals("false"));

        assertThat(Paths.text(hook.condition("ACK.Advisory"), "status")).isNotEqualTo("True");
        hook.delete().awaitGone();
        assertThat(world.awsWrites()).containsExactly("Subscribe", "Unsubscribe");
    }

    @Test
    void aPendingSubscriptionWhoseAnswerWasLostGetsItsArnAndIsLeftToExpire() {
        World world = lab.world();
        Handle mail = world.object("Subscription", "mail");
        mail.breaker().cutAfter(2);
        mail.apply(subscription(world, "email", "ops@example.com", ""))
                .awaitUntil("cut off", _ -> mail.breaker().isDown());
        assertThat(world.awsWrites()).containsExactly("Subscribe");
        assertThat(mail.text(ARN)).isEmpty();

        mail.breaker().restore();

        assertThat(world.aws().resources())
                .hasSize(2)
                .contains(mail.awaitReady().text(ARN));
        mail.delete().awaitGone();
        assertThat(world.awsWrites()).containsExactly("Subscribe", "Subscribe");
        eventually(() -> assertThat(mail.events()).anyMatch(event -> event.startsWith("LeftToExpire")));
    }

    @Test
    void aStrangersPendingSubscriptionIsLeftAloneUntilAdoptedAndConfirmed() {
        World world = lab.world();
        String spec = subscription(world, "email", "ops@example.com", "filterPolicy: '{\"a\": [\"b\"]}'");
        String arn = world.direct(SnsClient.class)
                .subscribe(request -> request.topicArn(topic(world))
                        .protocol("email")
                        .endpoint("ops@example.com")
                        .returnSubscriptionArn(true))
                .subscriptionArn();

        Handle mail = world.apply("Subscription", "mail", spec);
        mail.awaitReason("AlreadyExists");
        mail.annotate("services.k8s.aws/adoption-policy", "adopt-or-create");
        assertThat(mail.awaitReason("Waiting")).contains("once it has been confirmed");
        assertThat(world.awsWrites()).isEmpty();

        world.aws().hook(FakeSns.class, world.account(), Lab.REGION, sns -> sns.confirm(arn));
        assertThat(mail.reconcile().awaitReady().text(ARN)).isEqualTo(arn);
        assertThat(world.awsWrites()).containsExactly("SetSubscriptionAttributes");
    }

    @Test
    void aHiddenPasswordIsNeverSubscribed() {
        World world = lab.world();

        Handle hook =
                world.apply("Subscription", "hook", subscription(world, "https", "https://me:****@example.com/a", ""));

        assertThat(hook.awaitReason("Refused")).contains("spec.endpoint");
        assertThat(world.awsWrites()).isEmpty();
    }

    @Test
    void aSubscriptionsPoliciesComeAndGoInAnOrderThatSnsTakes() {
        World world = lab.world();
        String nested = "filterPolicyScope: MessageBody, filterPolicy: '{\"a\": {\"b\": [1]}}'";
        Handle inbox = world.apply(
                        "Subscription", "inbox", subscription(world, "sqs", QUEUE, "filterPolicyScope: MessageBody"))
                .awaitReady();
        assertThat(world.awsWrites()).containsExactly("Subscribe");

        for (String more : List.of(
                nested + ", redrivePolicy: '{\"deadLetterTargetArn\": \"" + QUEUE + "-dead\"}'",
                "filterPolicy: '{\"a\": [1]}'",
                nested,
                "")) {
            inbox.apply(subscription(world, "sqs", QUEUE, more)).awaitReady();
        }

        assertThat(world.direct(SnsClient.class)
                        .getSubscriptionAttributes(request -> request.subscriptionArn(inbox.text(ARN)))
                        .attributes())
                .doesNotContainKeys("FilterPolicy", "RedrivePolicy");
    }

    @Test
    void anotherAccountsTopicIsSubscribedToWithoutListingIt() {
        World world = lab.world();
        String policy = """
                {"Statement": [{"Effect": "Allow", "Principal": {"AWS": "%s"}, "Action": "sns:Subscribe", "Resource": "*"}]}""".formatted(world.account());
        String topic = world.aws()
                .direct(SnsClient.class, "999999999999", Lab.REGION)
                .createTopic(request -> request.name("theirs").attributes(Map.of("Policy", policy)))
                .topicArn();

        world.apply("Subscription", "inbox", "{topicARN: '" + topic + "', protocol: sqs, endpoint: '" + QUEUE + "'}")
                .awaitReady()
                .delete()
                .awaitGone();

        assertThat(world.aws().resources()).containsExactly(topic);
    }

    @Test
    void aNewCredentialIsSentOnceAndNeverShown() {
        World world = lab.world();
        String spec = "{name: app, platform: ADM, platformPrincipal: client, platformCredential: %s}";
        Handle application = world.apply("PlatformApplication", "app", spec.formatted("first-secret"))
                .awaitReady();

        application
                .apply(spec.formatted("second-secret"))
                .awaitReady()
                .reconcile()
                .reconcile();

        assertThat(world.awsWrites()).containsExactly("CreatePlatformApplication", "SetPlatformApplicationAttributes");
        world.aws()
                .hook(
                        FakeSns.class,
                        world.account(),
                        Lab.REGION,
                        sns -> assertThat(sns.credential(application.text(ARN))).isEqualTo("second-secret"));
        assertThat(application.get().path("status") + " " + application.get().at("/metadata/annotations")
                        + application.events())
                .doesNotContain("-secret");
    }

    @Test
    void aStrangersDeviceIsLeftAlone() {
        World world = lab.world();
        String application = world.apply(
                        "PlatformApplication", "app", "{name: app, platform: GCM, platformCredential: key}")
                .awaitReady()
                .text(ARN);
        String theirs = world.direct(SnsClient.class)
                .createPlatformEndpoint(
                        request -> request.platformApplicationArn(application).token("phone"))
                .endpointArn();

        Handle phone = world.apply(
                "PlatformEndpoint", "phone", "{platformApplicationARN: '" + application + "', token: phone}");

        phone.awaitReason("AlreadyExists");
        phone.delete().awaitGone();
        assertThat(world.aws().resources()).contains(theirs);
    }

    private static String subscription(World world, String protocol, String endpoint, String more) {
        // A pending subscription would expire in minutes at the usual speed.
        world.freeze();
        return "{topicARN: '%s', protocol: %s, endpoint: '%s', %s}".formatted(topic(world), protocol, endpoint, more);
    }

    private static String topic(World world) {
        return world.direct(SnsClient.class)
                .createTopic(request -> request.name("news"))
                .topicArn();
    }

    private static Map<String, String> topicAttributes(World world, Handle topic) {
        return world.direct(SnsClient.class)
                .getTopicAttributes(request -> request.topicArn(topic.text(ARN)))
                .attributes();
    }
}
