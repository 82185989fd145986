package dev.reeve.aws.internal.s3;

import static dev.reeve.aws.internal.model.Field.Trait.WRITE_ONLY;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.model.GetBucketOwnershipControlsRequest;
import software.amazon.awssdk.services.s3.model.PutBucketOwnershipControlsRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * S3's object ownership, for which a spec has two fields. {@code ownershipControls} decides where it is set.
 *
 * <p>{@code objectOwnership} is sent when it changes, but never compared. ACK deletes the controls of a bucket that has
 * only that field, and restoring them at a handover could turn off ACLs that are in use.
 */
final class ObjectOwner {
    static final String ACLS_OFF = "BucketOwnerEnforced";
    private static final String CONTROLS = "ownershipControls";
    private static final String SHORTHAND = "objectOwnership";
    private static final String IN_CONTROLS = CONTROLS + ".rules[].objectOwnership";
    private static final String HELD = "heldOwnership";

    private ObjectOwner() {}

    static Facet facet() {
        return Directories.spared(Facet.of(
                        ObjectOwner::write,
                        Field.of(PutBucketOwnershipControlsRequest.class, CONTROLS)
                                .usually(controls(ACLS_OFF)),
                        Field.string(SHORTHAND).is(WRITE_ONLY).usually(ACLS_OFF))
                .readBy(ObjectOwner::read));
    }

    /** The ownership that the spec names; missing if it names none. */
    static JsonNode asked(Subject bucket) {
        return Stream.of(IN_CONTROLS, SHORTHAND)
                .filter(bucket::has)
                .map(bucket::get)
                .findFirst()
                .orElse(Json.MISSING);
    }

    static boolean turnsAclsOff(Edit edit) {
        return wanted(edit.subject()).equals(ACLS_OFF);
    }

    static List<Advisory> advise(Subject bucket, ObjectNode document) {
        String held = Paths.text(document, HELD);
        if (!bucket.has(SHORTHAND) || held.isEmpty() || held.equals(bucket.text(SHORTHAND))) {
            return List.of();
        }
        String way = bucket.has(CONTROLS)
                ? "spec.ownershipControls decides, so remove spec.objectOwnership."
                : "set spec.ownershipControls to have Reeve enforce it.";
        return List.of(new Advisory(
                "OwnershipDiffers",
                "spec.objectOwnership is %s, but the bucket has %s; %s".formatted(bucket.text(SHORTHAND), held, way)));
    }

    private static ObjectNode read(Reader aws, Subject bucket) {
        // A bucket without controls behaves as one with ObjectWriter.
        String held = aws.find(
                        Address.of(bucket).call(GetBucketOwnershipControlsRequest.class),
                        "OwnershipControlsNotFoundError")
                .map(answer -> Paths.text(answer, IN_CONTROLS))
                .orElse("ObjectWriter");
        // Controls that have left the spec go back to the shorthand, and then nothing of them is left to reset.
        boolean byShorthand = !bucket.has(CONTROLS) && held.equals(bucket.text(SHORTHAND));
        return Json.object(HELD, held, CONTROLS, byShorthand ? Json.MISSING : controls(held));
    }

    private static List<Call> write(Edit edit) {
        Subject bucket = edit.subject();
        JsonNode controls = bucket.has(CONTROLS) ? bucket.get(CONTROLS) : controls(wanted(bucket));
        return List.of(Address.of(bucket).call(PutBucketOwnershipControlsRequest.class, CONTROLS, controls));
    }

    private static String wanted(Subject bucket) {
        return asked(bucket).asString(ACLS_OFF);
    }

    private static JsonNode controls(String ownership) {
        return Json.object("rules", Json.array(Json.object(SHORTHAND, ownership)));
    }
}
