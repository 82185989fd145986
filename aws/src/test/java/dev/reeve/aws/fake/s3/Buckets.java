package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.*;

import dev.reeve.aws.fake.Site;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.model.S3Request;

/** All accounts' buckets, which share one set of names, as a caller in one account and region reaches them. */
record Buckets(Site site) {
    private record Table(Map<String, StoredBucket> byName) {}

    Map<String, StoredBucket> byName() {
        return site.cloud()
                .shared(Table.class, () -> new Table(new HashMap<>()))
                .byName();
    }

    Optional<StoredBucket> find(String name) {
        return Optional.ofNullable(byName().get(name))
                .filter(bucket -> site.cloud().sees(bucket.created));
    }

    /** The caller's buckets in all regions. */
    Stream<StoredBucket> owned() {
        return byName().values().stream()
                .filter(bucket -> isMine(bucket) && site.cloud().sees(bucket.created));
    }

    boolean isMine(StoredBucket bucket) {
        return bucket.home.account().equals(site.account());
    }

    /** The bucket that a request names, for an operation that directory buckets lack. */
    StoredBucket general(S3Request request) {
        StoredBucket bucket = any(request);
        if (bucket.isDirectory()) {
            throw error(501, "NotImplemented", "This operation is not supported for directory buckets.");
        }
        return bucket;
    }

    /** The bucket that a request names, of either type. */
    StoredBucket any(S3Request request) {
        StoredBucket bucket = named(request);
        if (!bucket.home.region().equals(site.region())) {
            throw bucket.isDirectory() ? noBucket() : redirect(bucket.home.region());
        }
        if (bucket.isDirectory()
                && request.getValueForField("ExpectedBucketOwner", String.class).isPresent()
                && !request.getClass().getSimpleName().matches("HeadBucket.*|.*ObjectRequest")) {
            throw error(501, "NotImplemented", "Directory buckets do not take x-amz-expected-bucket-owner here.");
        }
        return inAnyRegion(request);
    }

    /** Policies are not evaluated, so no bucket is open to another account. */
    StoredBucket inAnyRegion(S3Request request) {
        StoredBucket bucket = named(request);
        String expected =
                request.getValueForField("ExpectedBucketOwner", String.class).orElse(site.account());
        if (!isMine(bucket) || !expected.equals(site.account())) {
            throw error(403, "AccessDenied", "Access Denied");
        }
        return bucket;
    }

    /** S3 names a rule that comes without an ID. */
    String idOrNew(String id) {
        return id == null ? site.cloud().uuid() : id;
    }

    private StoredBucket named(S3Request request) {
        return find(request.getValueForField("Bucket", String.class).orElse("")).orElseThrow(S3Errors::noBucket);
    }
}
