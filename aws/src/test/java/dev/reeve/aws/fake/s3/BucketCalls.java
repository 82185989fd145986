package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.*;

import dev.reeve.aws.fake.Errors;
import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.internal.BucketUtils;
import software.amazon.awssdk.services.s3.model.*;

/** Creating, finding, filling, tagging and deleting buckets. */
interface BucketCalls extends S3Client {
    Buckets buckets();

    @Override
    default CreateBucketResponse createBucket(CreateBucketRequest request) {
        // The SDK's own client throws this IllegalArgumentException before it sends anything.
        BucketUtils.isValidDnsBucketName(request.bucket(), true);
        CreateBucketConfiguration configuration = Objects.requireNonNullElse(
                request.createBucketConfiguration(),
                CreateBucketConfiguration.builder().build());
        Site site = buckets().site();
        StoredBucket bucket = new StoredBucket(
                request.bucket(), new Site(site.cloud(), site.partition(), site.account(), region(configuration)));
        checkName(bucket, request, configuration);
        bucket.tags.put(configuration.tags(), Tag::key, Tag::value);
        applyHeaders(bucket, request);
        StoredBucket existing = buckets().byName().putIfAbsent(bucket.name, bucket);
        if (existing != null) {
            createAgain(existing, bucket);
        }
        return CreateBucketResponse.builder()
                .location("/" + bucket.name)
                .bucketArn(bucket.isDirectory() ? bucket.arn() : null)
                .build();
    }

    @Override
    default DeleteBucketResponse deleteBucket(DeleteBucketRequest request) {
        StoredBucket bucket = buckets().any(request);
        if (!bucket.objects.isEmpty()) {
            throw error(409, "BucketNotEmpty", "The bucket you tried to delete is not empty");
        }
        buckets().byName().remove(bucket.name);
        return DeleteBucketResponse.builder().build();
    }

    @Override
    default HeadBucketResponse headBucket(HeadBucketRequest request) {
        try {
            StoredBucket bucket = buckets().any(request);
            return HeadBucketResponse.builder()
                    .bucketRegion(bucket.home.region())
                    .bucketArn(bucket.isDirectory() ? bucket.arn() : null)
                    .bucketLocationType(bucket.isDirectory() ? "AvailabilityZone" : null)
                    .bucketLocationName(bucket.isDirectory() ? bucket.name.replaceFirst(".*--(.+)--x-s3", "$1") : null)
                    .accessPointAlias(false)
                    .build();
        } catch (S3Exception e) {
            // An answer to HEAD has no body and so no code. The SDK makes one up for a 404 only.
            throw e.statusCode() == 404
                    ? e
                    : Errors.of(S3Exception.builder(), e.awsErrorDetails().sdkHttpResponse(), null, null);
        }
    }

    @Override
    default GetBucketLocationResponse getBucketLocation(GetBucketLocationRequest request) {
        String region = buckets().inAnyRegion(request).home.region();
        return GetBucketLocationResponse.builder()
                .locationConstraint(region.equals("us-east-1") ? "" : region)
                .build();
    }

    @Override
    default ListBucketsResponse listBuckets(ListBucketsRequest request) {
        // As documented, a request with no parameter is not paged and is told no regions.
        boolean plain = Stream.of(
                        request.maxBuckets(), request.prefix(), request.bucketRegion(), request.continuationToken())
                .allMatch(Objects::isNull);
        Stream<Bucket> found = buckets()
                .owned()
                .filter(bucket ->
                        !bucket.isDirectory() && bucket.name.startsWith(Objects.toString(request.prefix(), "")))
                .filter(bucket ->
                        request.bucketRegion() == null || request.bucketRegion().equals(bucket.home.region()))
                .map(bucket -> Bucket.builder()
                        .name(bucket.name)
                        .creationDate(bucket.created)
                        .bucketRegion(plain ? null : bucket.home.region())
                        .build());
        Page<Bucket> page = plain
                ? new Page<>(found.sorted(Comparator.comparing(Bucket::name)).toList(), null)
                : Page.of(found, Bucket::name, request.continuationToken(), request.maxBuckets());
        return ListBucketsResponse.builder()
                .buckets(page.items())
                .continuationToken(page.next())
                .prefix(request.prefix())
                .owner(owner -> owner.id(Acls.ownerId(buckets().site().account())))
                .build();
    }

    @Override
    default ListDirectoryBucketsResponse listDirectoryBuckets(ListDirectoryBucketsRequest request) {
        Stream<Bucket> found = buckets()
                .owned()
                .filter(bucket ->
                        bucket.isDirectory() && bucket.home.equals(buckets().site()))
                .map(bucket -> Bucket.builder()
                        .name(bucket.name)
                        .creationDate(bucket.created)
                        .bucketArn(bucket.arn())
                        .build());
        Page<Bucket> page = Page.of(found, Bucket::name, request.continuationToken(), request.maxDirectoryBuckets());
        return ListDirectoryBucketsResponse.builder()
                .buckets(page.items())
                .continuationToken(page.next())
                .build();
    }

    /** Only the key is kept. */
    @Override
    default PutObjectResponse putObject(PutObjectRequest request, RequestBody body) {
        buckets().any(request).objects.add(request.key());
        return PutObjectResponse.builder().build();
    }

    @Override
    default DeleteObjectResponse deleteObject(DeleteObjectRequest request) {
        buckets().any(request).objects.remove(request.key());
        return DeleteObjectResponse.builder().build();
    }

    @Override
    default GetBucketTaggingResponse getBucketTagging(GetBucketTaggingRequest request) {
        List<Tag> tags = buckets()
                .general(request)
                .tags
                .list((key, value) -> Tag.builder().key(key).value(value).build());
        return GetBucketTaggingResponse.builder()
                .tagSet(present(tags.isEmpty() ? null : tags, "NoSuchTagSet"))
                .build();
    }

    @Override
    default PutBucketTaggingResponse putBucketTagging(PutBucketTaggingRequest request) {
        withoutAbac(request).tags =
                StoredBucket.noTags().put(Xml.accept(request.tagging()).tagSet(), Tag::key, Tag::value);
        return PutBucketTaggingResponse.builder().build();
    }

    @Override
    default DeleteBucketTaggingResponse deleteBucketTagging(DeleteBucketTaggingRequest request) {
        withoutAbac(request).tags = StoredBucket.noTags();
        return DeleteBucketTaggingResponse.builder().build();
    }

    private StoredBucket withoutAbac(S3Request request) {
        StoredBucket bucket = buckets().general(request);
        require(
                bucket.abac != BucketAbacStatus.ENABLED,
                "BadRequest",
                "This bucket has ABAC enabled. Use TagResource and UntagResource to manage its tags.");
        return bucket;
    }

    /** The SDK's own client puts its region in place of a missing constraint, so that is no error here. */
    private String region(CreateBucketConfiguration configuration) {
        String endpoint = buckets().site().region();
        String constraint = configuration.locationConstraintAsString();
        if (constraint == null) {
            return endpoint;
        }
        String region = constraint.equals("EU") ? "eu-west-1" : constraint;
        require(
                endpoint.equals("us-east-1") || endpoint.equals(region),
                "IllegalLocationConstraintException",
                "The " + constraint
                        + " location constraint is incompatible for the region specific endpoint this request was sent to.");
        require(
                region.matches("[a-z]{2}(-[a-z]+)+-\\d") && !region.equals("us-east-1"),
                "InvalidLocationConstraint",
                "The specified location-constraint is not valid");
        return region;
    }

    private static void checkName(
            StoredBucket bucket, CreateBucketRequest request, CreateBucketConfiguration configuration) {
        require(
                !bucket.name.matches("(xn--|sthree-|amzn-s3-demo-).*|.*(-s3alias|--ol-s3|\\.mrap|--table-s3)"),
                "InvalidBucketName",
                "The specified bucket is not valid.");
        if (request.bucketNamespace() == BucketNamespace.ACCOUNT_REGIONAL) {
            require(
                    bucket.name.endsWith("-" + bucket.home.account() + "-" + bucket.home.region() + "-an"),
                    "InvalidNamespaceHeader",
                    "A name in the account regional namespace ends with the account, the region and -an.");
        } else {
            require(
                    request.bucketNamespace() != BucketNamespace.UNKNOWN_TO_SDK_VERSION,
                    "InvalidNamespaceHeader",
                    "The namespace is not valid.");
            require(
                    !bucket.name.endsWith("-an"),
                    "MissingNamespaceHeader",
                    "A name that ends with -an needs the account regional namespace.");
        }
        if (bucket.isDirectory()) {
            require(
                    configuration.location() != null
                            && configuration.bucket() != null
                            && configuration.locationConstraint() == null,
                    "InvalidRequest",
                    "A directory bucket needs Location and Bucket, and takes no LocationConstraint.");
            wellFormed(Xml.accept(configuration).bucket().type() == BucketType.DIRECTORY);
            require(
                    bucket.name.endsWith("--" + configuration.location().name() + "--x-s3"),
                    "InvalidBucketName",
                    "The name must hold the ID of the bucket's zone.");
        } else {
            require(
                    configuration.location() == null && configuration.bucket() == null,
                    "InvalidRequest",
                    "Location and Bucket are for directory buckets only.");
        }
    }

    private static void applyHeaders(StoredBucket bucket, CreateBucketRequest request) {
        List<Grant> grants = Acls.inHeaders(request, bucket.home.account());
        boolean locked = Boolean.TRUE.equals(request.objectLockEnabledForBucket());
        bucket.grants = grants.isEmpty() ? bucket.grants : grants;
        bucket.ownership = Objects.requireNonNullElse(request.objectOwnership(), bucket.ownership);
        require(
                bucket.ownership != ObjectOwnership.UNKNOWN_TO_SDK_VERSION,
                "InvalidArgument",
                "Invalid x-amz-object-ownership header");
        if (bucket.isDirectory()
                && (locked || !grants.isEmpty() || bucket.ownership != ObjectOwnership.BUCKET_OWNER_ENFORCED)) {
            throw error(501, "NotImplemented", "Directory buckets have no ACLs and no object lock.");
        }
        if (bucket.ownership == ObjectOwnership.BUCKET_OWNER_ENFORCED) {
            Acls.requireOwnerOnly(bucket);
        }
        require(
                !Acls.arePublic(grants),
                "InvalidBucketAclWithBlockPublicAccessError",
                "Bucket cannot have public ACLs set with BlockPublicAccess enabled");
        if (locked) {
            bucket.versioning = BucketVersioningStatus.ENABLED;
            bucket.objectLock = ObjectLockConfiguration.builder()
                    .objectLockEnabled(ObjectLockEnabled.ENABLED)
                    .build();
        }
    }

    /** In us-east-1 alone, creating one's own bucket again succeeds, and resets its ACL. */
    private void createAgain(StoredBucket existing, StoredBucket repeat) {
        if (!buckets().isMine(existing)) {
            throw Errors.of(
                    BucketAlreadyExistsException.builder(),
                    409,
                    "BucketAlreadyExists",
                    "The requested bucket name is not available.");
        }
        if (existing.isDirectory()
                || !existing.home.equals(repeat.home)
                || !existing.home.region().equals("us-east-1")) {
            throw Errors.of(
                    BucketAlreadyOwnedByYouException.builder(),
                    409,
                    "BucketAlreadyOwnedByYou",
                    "Your previous request to create the named bucket succeeded and you already own it.");
        }
        existing.grants = repeat.grants;
    }
}
