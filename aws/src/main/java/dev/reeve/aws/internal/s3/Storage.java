package dev.reeve.aws.internal.s3;

import static dev.reeve.aws.internal.model.Field.Trait.PROTECTION;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import java.util.Map;
import software.amazon.awssdk.services.s3.model.DeleteBucketLifecycleRequest;
import software.amazon.awssdk.services.s3.model.DeleteBucketReplicationRequest;
import software.amazon.awssdk.services.s3.model.GetBucketEncryptionRequest;
import software.amazon.awssdk.services.s3.model.GetBucketLifecycleConfigurationRequest;
import software.amazon.awssdk.services.s3.model.GetBucketReplicationRequest;
import software.amazon.awssdk.services.s3.model.GetBucketVersioningRequest;
import software.amazon.awssdk.services.s3.model.PutBucketEncryptionRequest;
import software.amazon.awssdk.services.s3.model.PutBucketLifecycleConfigurationRequest;
import software.amazon.awssdk.services.s3.model.PutBucketReplicationRequest;
import software.amazon.awssdk.services.s3.model.PutBucketVersioningRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How a bucket keeps its objects, its {@link ObjectLock} aside. */
final class Storage {
    private static final String BLOCKED = "blockedEncryptionTypes";
    private static final String CIPHER = "applyServerSideEncryptionByDefault";

    static final JsonNode S3_MANAGED_KEYS =
            Json.object("rules", Json.array(Json.object(CIPHER, Json.object("sseAlgorithm", "AES256"))));

    private Storage() {}

    static void prepare(ObjectNode spec) {
        // S3 encrypts everything, so the least that a spec can ask for is S3's own keys.
        if (spec.has("encryption") && Json.isNone(spec.path("encryption"))) {
            spec.set("encryption", S3_MANAGED_KEYS.deepCopy());
        }
        if (spec.has("replication") && Json.isNone(Paths.get(spec, "replication.rules"))) {
            spec.putObject("replication");
        }
    }

    static Facet encryption() {
        return new Setting("encryption", PutBucketEncryptionRequest.class, "serverSideEncryptionConfiguration")
                .readBy(
                        GetBucketEncryptionRequest.class,
                        "serverSideEncryptionConfiguration",
                        "ServerSideEncryptionConfigurationNotFoundError")
                .field(field -> field.is(PROTECTION))
                .without("rules[]." + BLOCKED)
                .comparedAs(Whole.butForFilledIn("rules[].bucketKeyEnabled", "rules[]." + CIPHER + ".sseAlgorithm"))
                .sending((wanted, held) -> {
                    JsonNode blocked = Paths.get(held, "rules[]." + BLOCKED);
                    Paths.all(wanted, "rules[]").forEach(rule -> Paths.set((ObjectNode) rule, BLOCKED, blocked));
                    return wanted;
                })
                .facet();
    }

    static Facet lifecycle() {
        return new Setting("lifecycle", PutBucketLifecycleConfigurationRequest.class, "lifecycleConfiguration")
                .readBy(GetBucketLifecycleConfigurationRequest.class, "", "NoSuchLifecycleConfiguration")
                .deletedBy(DeleteBucketLifecycleRequest.class)
                .comparedAs(Whole.butForFilledIn("rules[].id"))
                .keeping("transitionDefaultMinimumObjectSize")
                .facet();
    }

    /** A bucket that has never had versioning counts as suspended. */
    static Facet versioning() {
        return new Setting("versioning", PutBucketVersioningRequest.class, "versioningConfiguration")
                .readBy(GetBucketVersioningRequest.class, "")
                .field(field -> field.usually(Map.of("status", "Suspended")))
                .without("mfaDelete")
                .facet();
    }

    static boolean suspendsVersioning(Edit edit) {
        return !Paths.text(edit.to("versioning"), "status").equals("Enabled");
    }

    static Facet replication() {
        return new Setting("replication", PutBucketReplicationRequest.class, "replicationConfiguration")
                .readBy(
                        GetBucketReplicationRequest.class,
                        "replicationConfiguration",
                        "ReplicationConfigurationNotFoundError")
                .deletedBy(DeleteBucketReplicationRequest.class)
                .comparedAs(Whole.butForFilledIn(
                        "rules[].id",
                        "rules[].priority",
                        "rules[].deleteMarkerReplication",
                        "rules[].destination.metrics.eventThreshold"))
                .facet();
    }
}
