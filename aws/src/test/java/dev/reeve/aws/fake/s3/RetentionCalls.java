package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.*;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.*;

/** How a bucket keeps its objects: encryption, versioning, object lock, replication and lifecycle. */
interface RetentionCalls extends S3Client {
    Buckets buckets();

    @Override
    default GetBucketEncryptionResponse getBucketEncryption(GetBucketEncryptionRequest request) {
        StoredBucket bucket = buckets().any(request);
        ServerSideEncryptionRule rule =
                bucket.encryption.copy(copy -> copy.blockedEncryptionTypes(bucket.blockedEncryption));
        return GetBucketEncryptionResponse.builder()
                .serverSideEncryptionConfiguration(configuration -> configuration.rules(rule))
                .build();
    }

    @Override
    default PutBucketEncryptionResponse putBucketEncryption(PutBucketEncryptionRequest request) {
        StoredBucket bucket = buckets().any(request);
        List<ServerSideEncryptionRule> rules =
                Xml.accept(request.serverSideEncryptionConfiguration()).rules();
        wellFormed(rules.size() == 1);
        ServerSideEncryptionRule rule = rules.getFirst();
        ServerSideEncryptionByDefault cipher = Objects.requireNonNullElse(
                rule.applyServerSideEncryptionByDefault(), bucket.encryption.applyServerSideEncryptionByDefault());
        require(
                cipher.kmsMasterKeyID() == null || cipher.sseAlgorithm() != ServerSideEncryption.AES256,
                "InvalidArgument",
                "a KMSMasterKeyID is not applicable if the default sse algorithm is not aws:kms or aws:kms:dsse");
        bucket.encryption = ServerSideEncryptionRule.builder()
                .applyServerSideEncryptionByDefault(cipher)
                .bucketKeyEnabled(Boolean.TRUE.equals(rule.bucketKeyEnabled()))
                .build();
        if (rule.blockedEncryptionTypes() != null) {
            bucket.blockedEncryption = rule.blockedEncryptionTypes();
        }
        return PutBucketEncryptionResponse.builder().build();
    }

    @Override
    default DeleteBucketEncryptionResponse deleteBucketEncryption(DeleteBucketEncryptionRequest request) {
        buckets().any(request).encryption = StoredBucket.DEFAULT_ENCRYPTION;
        return DeleteBucketEncryptionResponse.builder().build();
    }

    @Override
    default GetBucketVersioningResponse getBucketVersioning(GetBucketVersioningRequest request) {
        return GetBucketVersioningResponse.builder()
                .status(buckets().general(request).versioning)
                .build();
    }

    @Override
    default PutBucketVersioningResponse putBucketVersioning(PutBucketVersioningRequest request) {
        StoredBucket bucket = buckets().general(request);
        BucketVersioningStatus status =
                Xml.accept(request.versioningConfiguration()).status();
        require(status != null, "IllegalVersioningConfigurationException", "The Versioning element must be specified");
        if (status == BucketVersioningStatus.SUSPENDED && (bucket.objectLock != null || bucket.replication != null)) {
            throw error(
                    409,
                    "InvalidBucketState",
                    "An Object Lock or replication configuration is present on this bucket, so the versioning state cannot be changed.");
        }
        bucket.versioning = status;
        return PutBucketVersioningResponse.builder().build();
    }

    @Override
    default GetObjectLockConfigurationResponse getObjectLockConfiguration(GetObjectLockConfigurationRequest request) {
        return GetObjectLockConfigurationResponse.builder()
                .objectLockConfiguration(
                        present(buckets().general(request).objectLock, "ObjectLockConfigurationNotFoundError"))
                .build();
    }

    @Override
    default PutObjectLockConfigurationResponse putObjectLockConfiguration(PutObjectLockConfigurationRequest request) {
        StoredBucket bucket = buckets().general(request);
        ObjectLockConfiguration lock = Xml.accept(request.objectLockConfiguration());
        if (lock.rule() != null) {
            DefaultRetention retention = lock.rule().defaultRetention();
            wellFormed(retention != null
                    && retention.mode() != null
                    && (retention.days() == null) != (retention.years() == null));
            require(
                    Objects.requireNonNullElse(retention.days(), retention.years()) > 0,
                    "InvalidArgument",
                    "Default retention period must be a positive integer value.");
        }
        if (!bucket.isVersioned()) {
            throw error(
                    409,
                    "InvalidBucketState",
                    "Versioning must be 'Enabled' on the bucket to apply a Object Lock configuration");
        }
        bucket.objectLock = lock;
        return PutObjectLockConfigurationResponse.builder().build();
    }

    @Override
    default GetBucketReplicationResponse getBucketReplication(GetBucketReplicationRequest request) {
        return GetBucketReplicationResponse.builder()
                .replicationConfiguration(
                        present(buckets().general(request).replication, "ReplicationConfigurationNotFoundError"))
                .build();
    }

    @Override
    default PutBucketReplicationResponse putBucketReplication(PutBucketReplicationRequest request) {
        StoredBucket bucket = buckets().general(request);
        ReplicationConfiguration given = Xml.accept(request.replicationConfiguration());
        require(
                bucket.isVersioned(),
                "InvalidRequest",
                "Versioning must be 'Enabled' on the bucket to apply a replication configuration");
        require(given.role().matches("arn:[\\w-]+:iam::.+"), "InvalidArgument", "Invalid ARN specified for the role");
        requireUniqueIds(given.rules(), ReplicationRule::id);
        List<ReplicationRule> rules = given.rules().stream()
                .map(rule -> replicationRule(bucket, rule))
                .toList();
        bucket.replication = given.copy(copy -> copy.rules(rules));
        return PutBucketReplicationResponse.builder().build();
    }

    @Override
    default DeleteBucketReplicationResponse deleteBucketReplication(DeleteBucketReplicationRequest request) {
        buckets().general(request).replication = null;
        return DeleteBucketReplicationResponse.builder().build();
    }

    @Override
    default GetBucketLifecycleConfigurationResponse getBucketLifecycleConfiguration(
            GetBucketLifecycleConfigurationRequest request) {
        return present(buckets().any(request).lifecycle, "NoSuchLifecycleConfiguration");
    }

    @Override
    default PutBucketLifecycleConfigurationResponse putBucketLifecycleConfiguration(
            PutBucketLifecycleConfigurationRequest request) {
        StoredBucket bucket = buckets().any(request);
        List<LifecycleRule> rules = Xml.accept(request.lifecycleConfiguration()).rules();
        requireUniqueIds(rules, LifecycleRule::id);
        String minimumSize =
                Objects.toString(request.transitionDefaultMinimumObjectSizeAsString(), "all_storage_classes_128K");
        bucket.lifecycle = GetBucketLifecycleConfigurationResponse.builder()
                .rules(rules.stream().map(rule -> lifecycleRule(bucket, rule)).toList())
                .transitionDefaultMinimumObjectSize(bucket.isDirectory() ? null : minimumSize)
                .build();
        return PutBucketLifecycleConfigurationResponse.builder().build();
    }

    @Override
    default DeleteBucketLifecycleResponse deleteBucketLifecycle(DeleteBucketLifecycleRequest request) {
        buckets().any(request).lifecycle = null;
        return DeleteBucketLifecycleResponse.builder().build();
    }

    private ReplicationRule replicationRule(StoredBucket source, ReplicationRule rule) {
        String invalid = "InvalidRequest";
        String arn = rule.destination().bucket();
        require(arn.matches("arn:[\\w-]+:s3:::.+"), "InvalidArgument", "Invalid bucket ARN");
        StoredBucket destination = buckets().byName().get(arn.substring(arn.lastIndexOf(':') + 1));
        require(destination != null, invalid, "Destination bucket must exist.");
        require(!source.equals(destination), invalid, "Destination bucket cannot be the same as the source bucket.");
        require(destination.isVersioned(), invalid, "Destination bucket must have versioning enabled.");
        // A filter selects the second version of the schema, which has priorities and delete markers.
        boolean filtered = rule.filter() != null;
        wellFormed(!filtered || rule.getValueForField("Prefix", String.class).isEmpty());
        require(
                filtered == (rule.deleteMarkerReplication() != null),
                invalid,
                "DeleteMarkerReplication must be specified with a Filter, and only with one.");
        return rule.copy(copy -> copy.id(buckets().idOrNew(rule.id()))
                .priority(filtered && rule.priority() == null ? Integer.valueOf(0) : rule.priority()));
    }

    private LifecycleRule lifecycleRule(StoredBucket bucket, LifecycleRule rule) {
        wellFormed((rule.filter() != null)
                != rule.getValueForField("Prefix", String.class).isPresent());
        boolean moves = rule.hasTransitions() || rule.hasNoncurrentVersionTransitions();
        require(
                moves
                        || Stream.of(
                                        rule.expiration(),
                                        rule.noncurrentVersionExpiration(),
                                        rule.abortIncompleteMultipartUpload())
                                .anyMatch(Objects::nonNull),
                "InvalidRequest",
                "At least one action needs to be specified in a rule");
        require(
                !bucket.isDirectory() || (!moves && rule.noncurrentVersionExpiration() == null),
                "InvalidRequest",
                "Directory buckets have no transitions and no versions.");
        rule.transitions()
                .forEach(move ->
                        wellFormed(move.storageClass() != null && (move.days() == null) != (move.date() == null)));
        if (rule.expiration() != null && rule.expiration().days() != null) {
            int days = rule.expiration().days();
            require(days > 0, "InvalidArgument", "'Days' for Expiration action must be a positive integer");
            require(
                    rule.transitions().stream().allMatch(move -> move.days() != null && move.days() < days),
                    "InvalidArgument",
                    "'Days' in the Expiration action must be greater than 'Days' in the Transition action");
        }
        return rule.copy(copy -> copy.id(buckets().idOrNew(rule.id())));
    }

    private static <R> void requireUniqueIds(List<R> rules, Function<R, String> id) {
        List<String> ids = rules.stream().map(id).filter(Objects::nonNull).toList();
        require(
                Set.copyOf(ids).size() == ids.size(),
                "InvalidArgument",
                "Rule ID must be unique. Found same ID for more than one rule");
    }
}
