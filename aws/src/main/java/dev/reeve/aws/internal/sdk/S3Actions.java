package dev.reeve.aws.internal.sdk;

import static java.util.Map.entry;

import java.util.Map;
import java.util.regex.Pattern;

/** S3 is the one service here whose IAM actions are not named after its operations. */
final class S3Actions {
    private static final Map<String, String> WHOLE = Map.of(
            "HeadBucket", "ListBucket",
            "ListBuckets", "ListAllMyBuckets",
            "DeleteBucketPolicy", "DeleteBucketPolicy",
            "DeleteBucketWebsite", "DeleteBucketWebsite");
    private static final Map<String, String> SUBJECTS = Map.ofEntries(
            entry("BucketAccelerate", "AccelerateConfiguration"),
            entry("BucketAnalytics", "AnalyticsConfiguration"),
            entry("BucketCors", "BucketCORS"),
            entry("BucketEncryption", "EncryptionConfiguration"),
            entry("BucketIntelligentTiering", "IntelligentTieringConfiguration"),
            entry("BucketInventory", "InventoryConfiguration"),
            entry("BucketLifecycle", "LifecycleConfiguration"),
            entry("BucketMetrics", "MetricsConfiguration"),
            entry("BucketReplication", "ReplicationConfiguration"),
            entry("ObjectLock", "BucketObjectLockConfiguration"),
            entry("PublicAccessBlock", "BucketPublicAccessBlock"));
    private static final Pattern SUB_RESOURCE =
            Pattern.compile("(Get|List|Put|Delete)(Bucket\\w+?|ObjectLock|PublicAccessBlock)(Configurations?)?");

    private S3Actions() {}

    static String of(String operation) {
        var parts = SUB_RESOURCE.matcher(operation);
        if (WHOLE.containsKey(operation) || !parts.matches()) {
            return WHOLE.getOrDefault(operation, operation);
        }
        boolean reads = parts.group(1).equals("Get") || parts.group(1).equals("List");
        return (reads ? "Get" : "Put") + SUBJECTS.getOrDefault(parts.group(2), parts.group(2));
    }
}
