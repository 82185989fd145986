package dev.reeve.aws.internal.s3;

import static dev.reeve.aws.internal.model.Field.Trait.PROTECTION;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import software.amazon.awssdk.services.s3.model.CreateBucketRequest;
import software.amazon.awssdk.services.s3.model.GetObjectLockConfigurationRequest;
import software.amazon.awssdk.services.s3.model.PutObjectLockConfigurationRequest;
import tools.jackson.databind.node.ObjectNode;

/** Object lock, which can never be turned off, and its default retention, which turns it on. */
final class ObjectLock {
    static final String FLAG = "objectLockEnabledForBucket";
    static final String RETENTION = "objectLockConfiguration";
    private static final String ENABLED = "objectLockEnabled";

    private ObjectLock() {}

    static Facet facet() {
        return Directories.spared(Facet.of(
                        ObjectLock::write,
                        Field.of(CreateBucketRequest.class, FLAG).is(PROTECTION),
                        Field.of(PutObjectLockConfigurationRequest.class, RETENTION)
                                .reshaped(shape -> shape.without(ENABLED))
                                .comparedAs(Comparison.EXACT)
                                .is(PROTECTION))
                .readBy(ObjectLock::read));
    }

    static void check(Subject bucket) {
        if (bucket.has(RETENTION) && bucket.text(FLAG).equals("false")) {
            throw Setback.refused("spec.%s turns object lock on for ever, but spec.%s is false; remove one of them."
                    .formatted(RETENTION, FLAG));
        }
        boolean locked = bucket.has(RETENTION) || bucket.text(FLAG).equals("true");
        if (locked
                && bucket.spec().has("versioning")
                && !bucket.text("versioning.status").equals("Enabled")) {
            throw Setback.refused("Object lock needs versioning; set spec.versioning.status to Enabled.");
        }
    }

    private static ObjectNode read(Reader aws, Subject bucket) {
        return aws.find(
                        Address.of(bucket).call(GetObjectLockConfigurationRequest.class),
                        "ObjectLockConfigurationNotFoundError")
                .map(answer -> answer.path(RETENTION))
                .filter(lock -> Paths.text(lock, ENABLED).equals("Enabled"))
                .map(lock -> Json.object(FLAG, true, RETENTION, lock))
                .orElseGet(Json::object);
    }

    private static List<Call> write(Edit edit) {
        if (edit.changes(FLAG) && !edit.to(FLAG).asBoolean()) {
            throw Setback.refused("spec." + FLAG
                    + " is false, but S3 cannot turn object lock off; restore true, or create a new Bucket.");
        }
        ObjectNode lock = Json.isNone(edit.to(RETENTION)) ? Json.object() : Json.copy(edit.to(RETENTION));
        return List.of(Address.of(edit.subject())
                .call(PutObjectLockConfigurationRequest.class, RETENTION, lock.put(ENABLED, "Enabled")));
    }
}
