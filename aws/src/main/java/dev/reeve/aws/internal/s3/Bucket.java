package dev.reeve.aws.internal.s3;

import static dev.reeve.aws.internal.model.Field.Trait.IMMUTABLE;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import software.amazon.awssdk.services.s3.model.CreateBucketRequest;
import software.amazon.awssdk.services.s3.model.DeleteBucketRequest;
import tools.jackson.databind.node.ObjectNode;

/** A general purpose or directory bucket. */
final class Bucket {
    private static final String TARGETS =
            "Correct the spec; or, if it names a bucket, queue, topic or role that is still on its way, Reeve will try again.";
    private static final String NAMESPACES =
            "A spec.name that ends in -<account>-<region>-an goes with spec.namespace: account-regional, and no other does; create the object again.";

    private Bucket() {}

    static AwsKind kind() {
        return AwsKind.declare(Service.S3, "Bucket")
                .fixed(
                        Field.string("name").sentAs("bucket").naming(),
                        Field.string("namespace")
                                .sentAs("bucketNamespace")
                                .is(IMMUTABLE)
                                .usually("global"),
                        Field.of(CreateBucketRequest.class, Place.FIELD).reshaped(shape -> shape.without("tags")))
                // The block goes first, since it can forbid an ACL or a policy.
                .facet(Access.publicAccessBlock())
                .facet(Storage.encryption())
                // ACLs must be on before one is set, and private before they are turned off.
                .facet(Facets.inOrder(ObjectOwner.facet(), Acl.facet(), ObjectOwner::turnsAclsOff))
                .facet(Access.policy())
                .facet(Access.abac())
                .facet(Storage.lifecycle())
                .facet(Serving.cors())
                .facet(Serving.website())
                .facet(Serving.accelerate())
                .facet(Serving.requestPayment())
                .facet(Configurations.INTELLIGENT_TIERING.facet())
                .facet(Configurations.METRICS.facet())
                // A failed call stops those after it, so what can fail for want of another resource goes last.
                .facet(Facets.inOrder(Storage.versioning(), Storage.replication(), Storage::suspendsVersioning))
                .facet(ObjectLock.facet())
                .facet(Configurations.ANALYTICS.facet())
                .facet(Configurations.INVENTORY.facet())
                .facet(Serving.logging())
                .facet(Serving.notification())
                .tags(BucketTags.tagging())
                .status(Field.string("location"))
                .link(Link.of("replication.role", "roleRef", Referent.ROLE_ARN))
                .link(Link.plain("notification.queueConfigurations[].queueARN", Referent.arnOf(Service.SQS, "Queue")))
                .link(Link.plain("notification.topicConfigurations[].topicARN", Referent.arnOf(Service.SNS, "Topic")))
                // Buckets may name each other, and S3 deletes one that is named, so these links must order nothing.
                .link(Link.plain("replication.rules[].destination.bucket", Referent.arnOf(Service.S3, "Bucket"))
                        .copying())
                .link(Link.plain("logging.loggingEnabled.targetBucket", Referent.of(Service.S3, "Bucket", "spec.name"))
                        .copying())
                .adoptedBy("name", "spec.name")
                .prepare(Bucket::prepare)
                .describe(Lookup::describe)
                .advise(ObjectOwner::advise)
                .create(Bucket::create)
                .saves(CreateBucketRequest.class, "location", "location")
                .delete((bucket, _) -> List.of(Address.of(bucket).call(DeleteBucketRequest.class)))
                .list(Lookup::list)
                .startsWith("publicAccessBlock", Access.BLOCK_ALL)
                .startsWith("encryption", Storage.S3_MANAGED_KEYS)
                .abridge((spec, _) -> Acl.inOneForm(spec))
                .absentOn("NotFound", "NoSuchBucket")
                .terminalOn(
                        "BucketAlreadyExists",
                        "IllegalLocationConstraintException",
                        "InvalidBucketName",
                        "InvalidLocationConstraint",
                        "InvalidNamespaceHeader",
                        "MalformedXML",
                        "MissingNamespaceHeader",
                        "PermanentRedirect")
                .wayOut(
                        "BucketAlreadyExists",
                        "Another account has a bucket of this name, and all accounts share one set of names; create the object again with another spec.name.")
                .wayOut(
                        "Forbidden",
                        "For a directory bucket, allow s3express:CreateSession. If the role has that already, the bucket's policy denies it, or the bucket is another account's and the object needs another spec.name.")
                .wayOut(
                        "PermanentRedirect",
                        "A bucket of this name is in another region; create the object again with that region in services.k8s.aws/region, or with another spec.name.")
                .wayOut(
                        "BucketNotEmpty",
                        "Reeve never empties a bucket: delete its objects, versions and delete markers, or keep it by annotating this object with services.k8s.aws/deletion-policy: retain.")
                .wayOut(
                        "AccessDenied",
                        "For a directory bucket the action begins with s3express:. If S3 names a block on public access, set that flag of spec.publicAccessBlock to false instead.")
                .wayOut(
                        "AccessControlListNotSupported",
                        "Remove spec.acl and the grants, or turn ACLs on with BucketOwnerPreferred in spec.ownershipControls.")
                .wayOut(
                        "InvalidBucketAclWithObjectOwnership",
                        "Set spec.acl to private, or keep ACLs on with BucketOwnerPreferred in spec.ownershipControls.")
                .wayOut(
                        "InvalidBucketState",
                        "Object lock and replication need versioning; set spec.versioning.status to Enabled.")
                .wayOut(
                        "MalformedXML",
                        "A required member is missing, or a value is not one that S3 knows; correct the spec.")
                .wayOut("InvalidNamespaceHeader", NAMESPACES)
                .wayOut("MissingNamespaceHeader", NAMESPACES)
                .wayOut("MalformedPolicy", TARGETS)
                .wayOut("InvalidArgument", TARGETS)
                .wayOut("InvalidRequest", TARGETS)
                .wayOut("InvalidTargetBucketForLogging", TARGETS)
                .build();
    }

    private static ObjectNode prepare(Subject bucket) {
        Place.check(bucket);
        ObjectLock.check(bucket);
        ObjectNode spec = bucket.spec().deepCopy();
        if (Address.of(bucket).isDirectory()) {
            Directories.prepare(spec);
        }
        Access.prepare(spec);
        Acl.prepare(spec);
        Storage.prepare(spec);
        return spec;
    }

    /** The ACL follows as an edit, since a new bucket's block on public access would refuse a public one. */
    private static Call create(Subject bucket) {
        Call call = bucket.call(CreateBucketRequest.class)
                .without(Acl.FIELDS.toArray(String[]::new))
                .with(Place.FIELD, Paths.set(Place.configuration(bucket), "tags", bucket.get(BucketTags.PATH)))
                .with("objectOwnership", ObjectOwner.asked(bucket));
        return bucket.has(ObjectLock.RETENTION) ? call.with(ObjectLock.FLAG, true) : call;
    }
}
