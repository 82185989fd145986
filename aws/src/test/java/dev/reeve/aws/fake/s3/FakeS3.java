package dev.reeve.aws.fake.s3;

import dev.reeve.aws.fake.Fake;
import dev.reeve.aws.fake.Site;
import java.util.stream.Stream;

/**
 * S3's general purpose and directory buckets, as a client without cross-region access sees them.
 *
 * <p>Recalled, not documented: a new bucket blocks SSE-C, and keeps that setting until a put names another; creating
 * one's own bucket again in us-east-1 ignores the tags; even a private ACL is refused under BucketOwnerEnforced; filter
 * rule names come back capitalised; a lifecycle rule needs exactly one of a filter and a prefix; a filtered replication
 * rule gets priority 0; deleting a missing analytics, tiering, inventory or metrics configuration fails; the codes for
 * what directory buckets lack, for tagging under ABAC and for namespaces; the wording of messages. The targets of
 * replication, logs and notifications (but for functions) must exist, yet their permissions are not checked.
 */
public final class FakeS3 extends Fake
        implements BucketCalls, AccessCalls, RetentionCalls, ServingCalls, NamedConfigurationCalls {
    public FakeS3(Site site) {
        super(site);
    }

    @Override
    public Buckets buckets() {
        return new Buckets(site);
    }

    @Override
    protected Stream<String> arns() {
        return buckets().owned().map(StoredBucket::arn);
    }
}
