package dev.reeve.aws.internal.s3;

import static dev.reeve.aws.internal.model.Field.Trait.PROTECTION;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Facet;
import java.util.Map;
import software.amazon.awssdk.services.s3.model.DeleteBucketPolicyRequest;
import software.amazon.awssdk.services.s3.model.GetBucketAbacRequest;
import software.amazon.awssdk.services.s3.model.GetBucketPolicyRequest;
import software.amazon.awssdk.services.s3.model.GetPublicAccessBlockRequest;
import software.amazon.awssdk.services.s3.model.PutBucketAbacRequest;
import software.amazon.awssdk.services.s3.model.PutBucketPolicyRequest;
import software.amazon.awssdk.services.s3.model.PutPublicAccessBlockRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Who may use a bucket, its {@link Acl} and {@link ObjectOwner} aside. */
final class Access {
    static final JsonNode BLOCK_ALL = Json.object(
            "blockPublicACLs",
            true,
            "blockPublicPolicy",
            true,
            "ignorePublicACLs",
            true,
            "restrictPublicBuckets",
            true);

    private static final String BLOCK = "publicAccessBlock";

    private Access() {}

    /** Each flag is a protection. S3 turns off those that a put leaves out, so they are sent as S3 has them. */
    static Facet publicAccessBlock() {
        return new Setting(BLOCK, PutPublicAccessBlockRequest.class, "publicAccessBlockConfiguration")
                .readBy(
                        GetPublicAccessBlockRequest.class,
                        "publicAccessBlockConfiguration",
                        "NoSuchPublicAccessBlockConfiguration")
                .field(field -> field.is(PROTECTION))
                .comparedAs(Comparison.COVERED)
                .sending((wanted, held) -> Json.copy(held).setAll(wanted))
                .facet();
    }

    /** An empty block is what removing the last flag leaves, and must turn off no more than removing the first. */
    static void prepare(ObjectNode spec) {
        if (Json.isNone(spec.path(BLOCK))) {
            spec.remove(BLOCK);
        }
    }

    static Facet policy() {
        return new Setting("policy", PutBucketPolicyRequest.class, "policy")
                .readBy(GetBucketPolicyRequest.class, "policy", "NoSuchBucketPolicy")
                .deletedBy(DeleteBucketPolicyRequest.class)
                .comparedAs(Comparison.POLICY)
                .facet();
    }

    static Facet abac() {
        return new Setting("abac", PutBucketAbacRequest.class, "abacStatus")
                .readBy(GetBucketAbacRequest.class, "abacStatus", "MethodNotAllowed", "UnsupportedArgument")
                .field(field -> field.usually(Map.of("status", "Disabled")))
                .facet();
    }
}
