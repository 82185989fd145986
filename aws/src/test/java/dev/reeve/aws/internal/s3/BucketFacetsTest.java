package dev.reeve.aws.internal.s3;

import static dev.reeve.aws.lab.Handle.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.Grant;
import software.amazon.awssdk.services.s3.model.Permission;
import software.amazon.awssdk.services.s3.model.PublicAccessBlockConfiguration;

/** How a bucket's facets bear on each other, and on what others have set. */
class BucketFacetsTest extends LabTest {

    @Test
    void facetsAreWrittenInOnePassAndTakenAwayInReverse() {
        World world = lab.world();
        world.apply("Bucket", "copy", "{name: copy, versioning: {status: Enabled}}")
                .awaitReady();
        Handle bucket = world.apply("Bucket", "b", "name: data").awaitReady();

        assertThat(writes(world, bucket, """
                name: data
                acl: public-read
                ownershipControls: {rules: [{objectOwnership: ObjectWriter}]}
                policy: '{"Statement": {"Effect": "Allow", "Principal": "*", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::data/*"}}'
                publicAccessBlock: {blockPublicACLs: false, blockPublicPolicy: false}
                replication:
                  role: arn:aws:iam::${account}:role/replication
                  rules: [{status: Enabled, prefix: "", destination: {bucket: "arn:aws:s3:::copy"}}]
                versioning: {status: Enabled}
                """))
                .containsExactly(
                        "PutPublicAccessBlock",
                        "PutBucketOwnershipControls",
                        "PutBucketAcl",
                        "PutBucketPolicy",
                        "PutBucketVersioning",
                        "PutBucketReplication");
        assertThat(writes(world, bucket, "name: data"))
                .containsExactly(
                        "PutBucketAcl",
                        "PutBucketOwnershipControls",
                        "DeleteBucketPolicy",
                        "DeleteBucketReplication",
                        "PutBucketVersioning");
    }

    @Test
    void aFlagThatLeavesTheBlockStaysOn() {
        World world = lab.world();
        Handle bucket = world.apply(
                        "Bucket",
                        "b",
                        "{name: data, publicAccessBlock: {blockPublicACLs: true, blockPublicPolicy: true}}")
                .awaitReady();

        bucket.apply("{name: data, publicAccessBlock: {blockPublicACLs: false}}")
                .awaitReady();
        bucket.patch(World.yaml("spec: {publicAccessBlock: {blockPublicACLs: null}}"))
                .awaitReady();

        assertThat(world.direct(S3Client.class)
                        .getPublicAccessBlock(get -> get.bucket("data"))
                        .publicAccessBlockConfiguration())
                .isEqualTo(PublicAccessBlockConfiguration.builder()
                        .blockPublicAcls(false)
                        .blockPublicPolicy(true)
                        .ignorePublicAcls(true)
                        .restrictPublicBuckets(true)
                        .build());
    }

    @Test
    void encryptionAndRetentionEndOnlyWhenTheSpecSaysSo() {
        World world = lab.world();
        S3Client s3 = world.direct(S3Client.class);
        Handle bucket = world.apply("Bucket", "b", """
                name: data
                encryption: {rules: [{applyServerSideEncryptionByDefault: {sseAlgorithm: "aws:kms"}}]}
                objectLockConfiguration: {rule: {defaultRetention: {mode: COMPLIANCE, years: 1}}}
                """).awaitReady();

        assertThat(writes(world, bucket, "name: data")).isEmpty();
        assertThat(bucket.awaitCondition("ACK.Advisory")).contains("spec.encryption", "spec.objectLockConfiguration");

        bucket.apply("{name: data, encryption: {rules: []}, objectLockConfiguration: {}}")
                .awaitReady();
        assertThat(s3.getObjectLockConfiguration(get -> get.bucket("data"))
                        .objectLockConfiguration()
                        .rule())
                .isNull();
        assertThat(s3.getBucketEncryption(get -> get.bucket("data")).toString()).contains("AES256");

        bucket.apply("{name: data, objectLockEnabledForBucket: false}");
        assertThat(bucket.awaitReason("Refused")).contains("spec.objectLockEnabledForBucket", "cannot turn");
    }

    @Test
    void ownershipControlsOverruleObjectOwnershipWhileTheyAreThere() {
        World world = lab.world();
        S3Client s3 = world.direct(S3Client.class);
        Handle bucket = world.apply("Bucket", "b", """
                name: data
                objectOwnership: ObjectWriter
                ownershipControls: {rules: [{objectOwnership: BucketOwnerPreferred}]}
                """).awaitReady();
        assertThat(ownership(s3)).isEqualTo("BucketOwnerPreferred");
        assertThat(bucket.awaitCondition("ACK.Advisory")).contains("remove spec.objectOwnership");

        assertThat(writes(world, bucket, "{name: data, objectOwnership: ObjectWriter}"))
                .hasSize(1);
        assertThat(ownership(s3)).isEqualTo("ObjectWriter");

        assertThat(writes(world, bucket, "name: data")).hasSize(1);
        assertThat(ownership(s3)).isEqualTo("BucketOwnerEnforced");
    }

    @Test
    void aGrantThatSomebodyAddsIsTakenBack() {
        World world = lab.world();
        S3Client s3 = world.direct(S3Client.class);
        String friend = "id=" + "a".repeat(64);
        Handle bucket = world.apply(
                        "Bucket", "b", "{name: data, objectOwnership: ObjectWriter, grantRead: " + friend + "}")
                .awaitReady();

        s3.putBucketAcl(put -> put.bucket("data").grantRead(friend).grantWrite(friend));
        bucket.reconcile();

        eventually(() -> assertThat(s3.getBucketAcl(get -> get.bucket("data")).grants())
                .extracting(Grant::permission)
                .containsExactly(Permission.READ));
        assertThat(writes(world, bucket, "{name: data, objectOwnership: ObjectWriter}"))
                .containsExactly("PutBucketAcl");
    }

    @Test
    void whatTheSchemaHasNoRoomForSurvivesAPut() {
        World world = lab.world();
        S3Client s3 = world.direct(S3Client.class);
        Handle bucket = world.apply("Bucket", "b", "name: data").awaitReady();
        s3.putBucketNotificationConfiguration(
                put -> put.bucket("data").notificationConfiguration(all -> all.eventBridgeConfiguration(_ -> {})));
        s3.putBucketLogging(put -> put.bucket("data")
                .bucketLoggingStatus(status -> status.loggingEnabled(logs -> logs.targetBucket("data")
                        .targetPrefix("old/")
                        .targetObjectKeyFormat(format -> format.partitionedPrefix(_ -> {})))));
        s3.putBucketLifecycleConfiguration(put -> put.bucket("data")
                .transitionDefaultMinimumObjectSize("varies_by_storage_class")
                .lifecycleConfiguration(all ->
                        all.rules(rule -> rule.status("Enabled").filter(_ -> {}).expiration(end -> end.days(9)))));

        assertThat(writes(world, bucket, """
                name: data
                lifecycle: {rules: [{status: Enabled, filter: {}, expiration: {days: 1}}]}
                logging: {loggingEnabled: {targetBucket: data}}
                notification:
                  lambdaFunctionConfigurations:
                    - {lambdaFunctionARN: "arn:aws:lambda:${region}:${account}:function:f", events: ["s3:ObjectCreated:*"]}
                """)).hasSize(3);

        assertThat(s3.getBucketLogging(get -> get.bucket("data"))
                        .loggingEnabled()
                        .targetObjectKeyFormat()
                        .partitionedPrefix())
                .isNotNull();
        assertThat(s3.getBucketLifecycleConfiguration(get -> get.bucket("data"))
                        .transitionDefaultMinimumObjectSizeAsString())
                .isEqualTo("varies_by_storage_class");
        assertThat(writes(world, bucket, "name: data")).hasSize(3);
        assertThat(s3.getBucketNotificationConfiguration(get -> get.bucket("data"))
                        .eventBridgeConfiguration())
                .isNotNull();
    }

    @Test
    void configurationsAreReadFromEveryPageAndChangedOneByOne() {
        World world = lab.world();
        Handle bucket = world.apply(
                        "Bucket", "b", "{name: data, metrics: [{id: a}, {id: b}, {id: c}, {id: d}, {id: e}]}")
                .awaitReady();
        assertThat(world.direct(S3Client.class)
                        .listBucketMetricsConfigurations(list -> list.bucket("data"))
                        .isTruncated())
                .isTrue();

        assertThat(writes(
                        world,
                        bucket,
                        "{name: data, metrics: [{id: d}, {id: c}, {id: b}, {id: a, filter: {prefix: p}}]}"))
                .containsExactly("DeleteBucketMetricsConfiguration", "PutBucketMetricsConfiguration");

        bucket.apply("{name: data, metrics: [{id: a}, {id: a}]}");
        assertThat(bucket.awaitReason("Refused")).contains("spec.metrics");
    }

    private static List<String> writes(World world, Handle bucket, String spec) {
        int before = world.awsWrites().size();
        bucket.apply(spec).awaitReady();
        return world.awsWrites().stream().skip(before).toList();
    }

    private static String ownership(S3Client s3) {
        return s3.getBucketOwnershipControls(get -> get.bucket("data"))
                .ownershipControls()
                .rules()
                .getFirst()
                .objectOwnershipAsString();
    }
}
