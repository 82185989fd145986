package dev.reeve.aws.internal.s3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import tools.jackson.databind.JsonNode;

/** Whose a bucket is, and how it comes and goes. */
class BucketTest extends LabTest {
    private static final String REPLICATING = """
            name: ${id}-%s
            versioning: {status: Enabled}
            logging: {loggingEnabled: {targetBucket: "${id}-%2$s"}}
            replication:
              role: arn:aws:iam::${account}:role/replication
              rules: [{status: Enabled, prefix: "", destination: {bucket: "arn:aws:s3:::${id}-%2$s"}}]
            """;

    @Test
    void anotherAccountsNameIsReportedAndItsBucketLeftAlone() {
        World world = lab.world();
        world.aws().direct(S3Client.class, "999999999999", Lab.REGION).createBucket(b -> b.bucket("taken"));

        Handle bucket = world.apply("Bucket", "b", "name: taken");

        assertThat(bucket.awaitCondition("ACK.Terminal")).contains("BucketAlreadyExists", "Another account");
        bucket.delete().awaitGone();
        assertThat(world.aws().resources()).containsExactly("arn:aws:s3:::taken");
    }

    @Test
    void theAccountsBucketInAnotherRegionIsReportedWithThatRegion() {
        World world = lab.world();
        world.aws().direct(S3Client.class, world.account(), "eu-west-2").createBucket(b -> b.bucket("far"));

        assertThat(world.apply("Bucket", "b", "name: far").awaitReason("WrongRegion"))
                .contains("services.k8s.aws/region: eu-west-2");
        assertThat(world.awsWrites()).isEmpty();
    }

    @Test
    void aDeniedLookAtTheAccountsOwnBucketIsNotAbsence() {
        World world = lab.world();
        Handle bucket = world.apply("Bucket", "b", "name: data").awaitReady();
        world.aws().intercept((call, proceed) -> {
            if (call.operation().equals("HeadBucket")) {
                throw FakeAws.error(403, "", "");
            }
            return proceed.get();
        });

        assertThat(bucket.delete().awaitReason("AccessDenied")).contains("Forbidden", "s3:ListBucket");
        world.aws().clearInterceptors();
        bucket.awaitGone();
        assertThat(world.aws().resources()).isEmpty();
    }

    @Test
    void aNameThatIsNoBucketsReachesNothing() {
        World world = lab.world();

        Handle bucket = world.apply("Bucket", "b", "name: arn:aws:s3:us-west-2:${account}:accesspoint/x");

        assertThat(bucket.awaitCondition("ACK.Terminal")).contains("CreateBucket", "Bucket name");
        assertThat(world.aws().calls()).allMatch(call -> call.operation().equals("CreateBucket"));
        bucket.delete().awaitGone();
    }

    @Test
    void aBucketWithObjectsStaysUntilSomebodyEmptiesIt() {
        World world = lab.world();
        Handle bucket = world.apply("Bucket", "b", "name: data").awaitReady();
        S3Client s3 = world.direct(S3Client.class);
        s3.putObject(put -> put.bucket("data").key("k"), RequestBody.empty());

        assertThat(bucket.delete().awaitReason("CallFailed")).contains("BucketNotEmpty", "deletion-policy: retain");
        assertThat(world.awsWrites()).containsOnly("CreateBucket", "DeleteBucket");

        s3.deleteObject(delete -> delete.bucket("data").key("k"));
        bucket.awaitGone();
    }

    @Test
    void bucketsThatNameEachOtherOrThemselvesComeAndGo() {
        World world = lab.world();
        List<Handle> buckets = List.of(
                world.apply("Bucket", "east", REPLICATING.formatted("east", "west")),
                world.apply("Bucket", "west", REPLICATING.formatted("west", "east")),
                world.apply("Bucket", "logs", "{name: logs, logging: {loggingEnabled: {targetBucket: logs}}}"));

        buckets.forEach(Handle::awaitReady);
        buckets.forEach(Handle::delete);
        buckets.forEach(Handle::awaitGone);

        assertThat(world.aws().resources()).isEmpty();
        assertThat(world.aws().calls())
                .filteredOn(call -> !call.operation().equals("CreateBucket"))
                .allSatisfy(call -> assertThat(call.request().getValueForField("ExpectedBucketOwner", String.class))
                        .contains(world.account()));
    }

    @Test
    void aQueueOutlastsTheBucketThatNotifiesIt() {
        World world = lab.world();
        Handle bucket = world.apply("Bucket", "b", """
                name: data
                notification:
                  queueConfigurations: [{queueARN: "arn:aws:sqs:${region}:${account}:q", events: ["s3:ObjectCreated:*"]}]
                """);
        assertThat(bucket.awaitReason("CallFailed")).contains("spec.notification", "InvalidArgument");
        Handle queue = world.apply("Queue", "q", "queueName: q");
        bucket.awaitReady();

        assertThat(queue.delete().awaitReason("WaitingForDependants")).contains("Bucket");
        bucket.delete().awaitGone();
        queue.awaitGone();
    }

    @Test
    void tagsGoThroughS3ControlWhileAbacIsOnWhoeverTurnedItOn() {
        World world = lab.world();
        Handle bucket = world.apply("Bucket", "b", "{name: data, tagging: {tagSet: [{key: a, value: b}]}}")
                .awaitReady();
        world.direct(S3Client.class)
                .putBucketAbac(put -> put.bucket("data").abacStatus(abac -> abac.status("Enabled")));

        bucket.apply("{name: data, tagging: {tagSet: [{key: c, value: d}]}}").awaitReady();

        assertThat(world.awsWrites()).containsExactly("CreateBucket", "UntagResource", "TagResource");
    }

    @Test
    void whatAckStoredIsTakenOverWithNoWriteButTags() {
        World world = lab.world();
        S3Client s3 = world.direct(S3Client.class);
        s3.createBucket(b -> b.bucket("data"));
        s3.deleteBucketOwnershipControls(b -> b.bucket("data"));
        JsonNode spec = World.yaml("""
                name: data
                abac: {status: Disabled}
                accelerate: {}
                acl: private|bucket-owner-read|bucket-owner-full-control
                grantFullControl: id=0123
                grantRead: ""
                analytics: []
                cors: {}
                createBucketConfiguration: {locationConstraint: "${region}"}
                encryption: {rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: AES256}, bucketKeyEnabled: false}]}
                logging: {}
                notification: {}
                objectLockEnabledForBucket: false
                objectOwnership: BucketOwnerEnforced
                requestPayment: {payer: BucketOwner}
                versioning: {}
                website: {}
                """);

        Handle bucket = world.object("Bucket", "b")
                .apply(Json.object(
                        "metadata", Map.of("finalizers", List.of(Bucket.kind().finalizer())), "spec", spec))
                .awaitReady();

        assertThat(world.awsWrites()).containsExactly("PutBucketTagging");
        assertThat(bucket.awaitCondition("ACK.Advisory")).contains("ObjectWriter", "spec.ownershipControls");
    }
}
