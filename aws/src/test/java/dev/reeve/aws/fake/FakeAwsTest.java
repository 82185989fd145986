package dev.reeve.aws.fake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reeve.aws.fake.FakeAws.Call;
import dev.reeve.aws.fake.iam.FakeIam;
import dev.reeve.aws.fake.sns.FakeSns;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.DeletionTaskStatusType;
import software.amazon.awssdk.services.iam.model.User;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.*;
import software.amazon.awssdk.services.s3control.S3ControlClient;
import software.amazon.awssdk.services.sns.SnsClient;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;
import software.amazon.awssdk.services.sqs.model.QueueDoesNotExistException;

class FakeAwsTest {
    private static final String ACCOUNT = "111111111111";
    private static final String OTHER = "222222222222";
    private static final String REGION = "eu-west-1";

    private Instant now = Instant.parse("2026-01-01T00:00:00Z");
    private final FakeAws aws = new FakeAws(() -> now);
    private final IamClient iam = aws.client(IamClient.class, ACCOUNT, REGION);
    private final S3Client s3 = aws.client(S3Client.class, ACCOUNT, REGION);
    private final SnsClient sns = aws.client(SnsClient.class, ACCOUNT, REGION);
    private final SqsClient sqs = aws.client(SqsClient.class, ACCOUNT, REGION);

    @Test
    void everyPageOfAPaginatorIsRecordedAndDirectCallsAreNot() {
        IamClient elsewhere = aws.direct(IamClient.class, ACCOUNT, "us-east-1");
        List.of("a", "b", "c", "d", "e").forEach(name -> elsewhere.createUser(r -> r.userName(name)));

        assertThat(iam.listUsersPaginator().users().stream().map(User::userName).toList())
                .containsExactly("a", "b", "c", "d", "e");
        assertThat(aws.calls()).extracting(Call::operation).containsExactly("ListUsers", "ListUsers", "ListUsers");
        assertThat(aws.calls()).noneMatch(Call::isWrite);
    }

    @Test
    void readsLagACreateWhileARepeatedCreateDoesNot() {
        aws.lagReads(Duration.ofSeconds(5));
        iam.createUser(r -> r.userName("ann"));
        s3.createBucket(r -> r.bucket("logs"));
        sqs.createQueue(r -> r.queueName("jobs"));
        String topic = sns.createTopic(r -> r.name("news")).topicArn();
        Map<String, ThrowingCallable> reads = Map.of(
                "NoSuchEntity", () -> iam.getUser(r -> r.userName("ann")),
                "NoSuchBucket", () -> s3.headBucket(r -> r.bucket("logs")),
                "AWS.SimpleQueueService.NonExistentQueue", () -> sqs.getQueueUrl(r -> r.queueName("jobs")),
                "NotFound", () -> sns.getTopicAttributes(r -> r.topicArn(topic)));

        reads.forEach((code, read) -> assertThat(code(read)).isEqualTo(code));
        assertThat(code(() -> iam.createUser(r -> r.userName("ANN")))).isEqualTo("EntityAlreadyExists");
        assertThat(code(() -> s3.createBucket(r -> r.bucket("logs")))).isEqualTo("BucketAlreadyOwnedByYou");
        assertThat(aws.resources())
                .containsExactly(
                        "arn:aws:iam::111111111111:user/ann",
                        "arn:aws:s3:::logs",
                        topic,
                        "arn:aws:sqs:eu-west-1:111111111111:jobs");

        now = now.plusSeconds(5);
        assertThat(reads.values()).allSatisfy(ThrowingCallable::call);
    }

    @Test
    void anInterceptorCanRefuseACallOrLoseItsAnswer() {
        aws.intercept((_, _) -> {
            throw FakeAws.error(400, "Throttling", "Slow down");
        });
        assertThatThrownBy(() -> sqs.createQueue(r -> r.queueName("jobs")))
                .isInstanceOfSatisfying(
                        AwsServiceException.class,
                        e -> assertThat(e.isThrottlingException()).isTrue());
        assertThat(aws.resources()).isEmpty();

        aws.clearInterceptors();
        aws.intercept((_, proceed) -> {
            var _ = proceed.get();
            throw FakeAws.error(500, "InternalError", "Lost");
        });
        assertThat(code(() -> sqs.createQueue(r -> r.queueName("jobs")))).isEqualTo("InternalError");
        assertThat(aws.resources()).hasSize(1);
        assertThat(aws.calls()).hasSize(2).allMatch(Call::isWrite);
    }

    @Test
    void anInterceptorDoesNotHoldUpOtherThreads() {
        aws.intercept((_, proceed) -> {
            assertThat(CompletableFuture.supplyAsync(aws::resources)
                            .orTimeout(1, TimeUnit.MINUTES)
                            .join())
                    .isEmpty();
            return proceed.get();
        });
        assertThat(sqs.createQueue(r -> r.queueName("jobs")).queueUrl()).endsWith("/jobs");
    }

    @Test
    void aQueueIsRegionalAndItsNameRestsForAMinute() {
        String url = sqs.createQueue(r -> r.queueName("jobs").attributesWithStrings(Map.of("Policy", """
                {"Statement": {"Effect": "Allow", "Principal": {"AWS": ["222222222222"]}, "Action": ["sqs:*"]}}""")))
                .queueUrl();
        assertThat(sqs.getQueueAttributes(r -> r.queueUrl(url).attributeNames(QueueAttributeName.ALL))
                        .attributesAsStrings()
                        .get("Policy"))
                .contains("{\"AWS\":\"arn:aws:iam::222222222222:root\"},\"Action\":\"sqs:*\"");
        assertThatThrownBy(
                        () -> aws.client(SqsClient.class, ACCOUNT, "us-east-1").listQueueTags(r -> r.queueUrl(url)))
                .isInstanceOf(QueueDoesNotExistException.class);

        sqs.deleteQueue(r -> r.queueUrl(url));
        assertThat(code(() -> sqs.createQueue(r -> r.queueName("jobs")))).endsWith("QueueDeletedRecently");
        now = now.plusSeconds(60);
        assertThat(sqs.createQueue(r -> r.queueName("jobs")).queueUrl()).isEqualTo(url);
    }

    @Test
    void aSubscriptionStaysUntilItIsConfirmed() {
        String topic = sns.createTopic(r -> r.name("news")).topicArn();
        String arn = sns.subscribe(r -> r.topicArn(topic)
                        .protocol("email")
                        .endpoint("a@example.com")
                        .returnSubscriptionArn(true))
                .subscriptionArn();
        assertThat(code(() -> sns.unsubscribe(r -> r.subscriptionArn(arn)))).isEqualTo("InvalidParameter");

        aws.hook(FakeSns.class, ACCOUNT, REGION, fake -> fake.confirm(arn));
        sns.unsubscribe(r -> r.subscriptionArn(arn));
        assertThat(aws.resources()).containsExactly(topic);
    }

    @Test
    void aServiceLinkedRoleGoesLaterAndOnlyIfUnused() {
        String name = iam.createServiceLinkedRole(r -> r.awsServiceName("rds.amazonaws.com"))
                .role()
                .roleName();
        aws.hook(FakeIam.class, ACCOUNT, REGION, fake -> fake.setInUse(name, true));
        String task = iam.deleteServiceLinkedRole(r -> r.roleName(name)).deletionTaskId();
        now = now.plusSeconds(1);
        assertThat(iam.getServiceLinkedRoleDeletionStatus(r -> r.deletionTaskId(task))
                        .status())
                .isEqualTo(DeletionTaskStatusType.FAILED);

        aws.hook(FakeIam.class, ACCOUNT, REGION, fake -> fake.setInUse(name, false));
        iam.deleteServiceLinkedRole(r -> r.roleName(name));
        assertThat(aws.resources()).hasSize(1);
        now = now.plusSeconds(1);
        assertThat(aws.resources()).isEmpty();
    }

    @Test
    void anIamDocumentComesBackPercentEncoded() {
        String arn = iam.createPolicy(r -> r.policyName("p").path("/team/").policyDocument("""
                {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "*", "Resource": "arn:a +*~"}]}"""))
                .policy()
                .arn();
        assertThat(iam.getPolicyVersion(r -> r.policyArn(arn).versionId("v1"))
                        .policyVersion()
                        .document())
                .contains("arn%3Aa%20%2B%2A~");
    }

    @Test
    void aBucketHasOneOwnerAndOneRegion() {
        s3.createBucket(r -> r.bucket("logs"));
        S3Client stranger = aws.client(S3Client.class, OTHER, REGION);
        S3Client elsewhere = aws.client(S3Client.class, ACCOUNT, "us-east-1");

        assertThat(code(() -> stranger.createBucket(r -> r.bucket("logs")))).isEqualTo("BucketAlreadyExists");
        assertThat(code(() -> s3.getBucketAcl(r -> r.bucket("logs").expectedBucketOwner(OTHER))))
                .isEqualTo("AccessDenied");
        assertThat(code(() -> elsewhere.getBucketAcl(r -> r.bucket("logs")))).isEqualTo("PermanentRedirect");
        S3Exception head = catchThrowableOfType(S3Exception.class, () -> stranger.headBucket(r -> r.bucket("logs")));
        assertThat(head.statusCode()).isEqualTo(403);
        assertThat(head.awsErrorDetails().errorCode()).isNull();

        s3.putObject(r -> r.bucket("logs").key("k"), RequestBody.empty());
        assertThat(code(() -> s3.deleteBucket(r -> r.bucket("logs")))).isEqualTo("BucketNotEmpty");
    }

    @Test
    void aBucketConfigurationIsCheckedAndFilledIn() {
        s3.createBucket(r -> r.bucket("logs"));
        sqs.createQueue(r -> r.queueName("jobs"));
        QueueConfiguration given = QueueConfiguration.builder()
                .queueArn("arn:aws:sqs:eu-west-1:111111111111:jobs")
                .events(Event.S3_OBJECT_CREATED)
                .filter(f -> f.key(k -> k.filterRules(
                        FilterRule.builder().name("prefix").value("in/").build())))
                .build();
        s3.putBucketNotificationConfiguration(
                r -> r.bucket("logs").notificationConfiguration(n -> n.queueConfigurations(given)));

        var stored = s3.getBucketNotificationConfiguration(r -> r.bucket("logs"));
        assertThat(stored.hasTopicConfigurations()).isFalse();
        assertThat(stored.queueConfigurations().getFirst().id()).isNotEmpty();
        assertThat(stored.queueConfigurations()
                        .getFirst()
                        .filter()
                        .key()
                        .filterRules()
                        .getFirst()
                        .nameAsString())
                .isEqualTo("Prefix");
        assertThat(code(() ->
                        s3.putBucketVersioning(r -> r.bucket("logs").versioningConfiguration(v -> v.status("On")))))
                .isEqualTo("MalformedXML");
        assertThat(code(() -> s3.putBucketCors(r -> r.bucket("logs").corsConfiguration(c -> c.corsRules(List.of())))))
                .isEqualTo("MalformedXML");
        assertThat(code(() -> s3.putBucketAcl(r -> r.bucket("logs").acl("private"))))
                .isEqualTo("AccessControlListNotSupported");
        assertThat(code(() -> s3.putBucketPolicy(r -> r.bucket("logs").policy("""
                {"Statement": {"Effect": "Allow", "Principal": "*", "Action": "s3:*", "Resource": "arn:aws:s3:::logs/*"}}"""))))
                .isEqualTo("AccessDenied");

        s3.putBucketMetricsConfiguration(r ->
                r.bucket("logs").id("m").metricsConfiguration(m -> m.id("m").filter(f -> f.prefix("in/"))));
        assertThat(s3.listBucketMetricsConfigurations(r -> r.bucket("logs"))
                        .metricsConfigurationList()
                        .getFirst()
                        .filter())
                .isEqualTo(MetricsFilter.fromPrefix("in/"));
    }

    @Test
    void aDirectoryBucketIsTaggedThroughS3ControlOnly() {
        String name = "fast--euw1-az1--x-s3";
        String arn = s3.createBucket(r -> r.bucket(name)
                        .createBucketConfiguration(c -> c.location(l ->
                                        l.type(LocationType.AVAILABILITY_ZONE).name("euw1-az1"))
                                .bucket(b -> b.type(BucketType.DIRECTORY)
                                        .dataRedundancy(DataRedundancy.SINGLE_AVAILABILITY_ZONE))
                                .tags(Tag.builder().key("team").value("").build())))
                .bucketArn();

        assertThat(code(() -> s3.getBucketTagging(r -> r.bucket(name)))).isEqualTo("NotImplemented");
        assertThat(aws.client(S3ControlClient.class, ACCOUNT, REGION)
                        .listTagsForResource(r -> r.accountId(ACCOUNT).resourceArn(arn))
                        .tags())
                .extracting(tag -> tag.key() + "=" + tag.value())
                .containsExactly("team=");
        assertThat(s3.listBuckets().buckets()).isEmpty();
    }

    private static String code(ThrowingCallable call) {
        AwsServiceException error = catchThrowableOfType(AwsServiceException.class, call);
        assertThat(error).as("the call's error").isNotNull();
        return error.awsErrorDetails().errorCode();
    }
}
