package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.error;

import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.Tags;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.s3.model.*;

/** A bucket, starting with S3's defaults. A null configuration is one that the bucket does not have. */
final class StoredBucket {
    static final ServerSideEncryptionRule DEFAULT_ENCRYPTION = ServerSideEncryptionRule.builder()
            .applyServerSideEncryptionByDefault(rule -> rule.sseAlgorithm(ServerSideEncryption.AES256))
            .bucketKeyEnabled(false)
            .build();

    final String name;
    final Site home;
    final Instant created;
    final Set<String> objects = new HashSet<>();
    final Map<String, AnalyticsConfiguration> analytics = new HashMap<>();
    final Map<String, IntelligentTieringConfiguration> intelligentTiering = new HashMap<>();
    final Map<String, InventoryConfiguration> inventory = new HashMap<>();
    final Map<String, MetricsConfiguration> metrics = new HashMap<>();
    Tags tags = noTags();
    BucketAbacStatus abac = BucketAbacStatus.DISABLED;
    BucketAccelerateStatus accelerate;
    List<Grant> grants;
    CORSConfiguration cors;
    ServerSideEncryptionRule encryption = DEFAULT_ENCRYPTION;
    BlockedEncryptionTypes blockedEncryption;
    GetBucketLifecycleConfigurationResponse lifecycle;
    LoggingEnabled logging;
    GetBucketNotificationConfigurationResponse notification =
            GetBucketNotificationConfigurationResponse.builder().build();
    ObjectLockConfiguration objectLock;
    ObjectOwnership ownership = ObjectOwnership.BUCKET_OWNER_ENFORCED;
    Payer payer = Payer.BUCKET_OWNER;
    String policy;
    PublicAccessBlockConfiguration publicAccessBlock = PublicAccessBlockConfiguration.builder()
            .blockPublicAcls(true)
            .ignorePublicAcls(true)
            .blockPublicPolicy(true)
            .restrictPublicBuckets(true)
            .build();
    ReplicationConfiguration replication;
    BucketVersioningStatus versioning;
    WebsiteConfiguration website;

    StoredBucket(String name, Site home) {
        this.name = name;
        this.home = home;
        this.created = home.cloud().now();
        this.grants = Acls.canned("private", home.account());
        this.blockedEncryption = isDirectory()
                ? null
                : BlockedEncryptionTypes.builder()
                        .encryptionTypeWithStrings("SSE-C")
                        .build();
    }

    static Tags noTags() {
        return new Tags(why -> error(400, "InvalidTag", why));
    }

    boolean isDirectory() {
        return name.endsWith("--x-s3");
    }

    boolean isVersioned() {
        return versioning == BucketVersioningStatus.ENABLED;
    }

    String arn() {
        return isDirectory() ? home.arn("s3express", "bucket/" + name) : "arn:" + home.partition() + ":s3:::" + name;
    }
}
