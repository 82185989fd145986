package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/**
 * Keeps Reeve's annotations with the object that they are about. A copied manifest brings another object's, and
 * {@code kubectl replace} drops an object's own; the status, which no manifest can set, has a copy to mend that from.
 */
public final class Bookkeeping {
    /** The status field with the copy. */
    public static final String FIELD = "bookkeeping";

    private static final List<String> ANNOTATIONS =
            List.of(AwsKind.OWNER, AwsObject.ADOPTED, Claim.ANNOTATION, Applied.ANNOTATION);

    private Bookkeeping() {}

    /** Puts in the status the annotations as they will be after these actions. */
    static void copy(AwsObject object, List<Action> actions, ObjectNode status) {
        ObjectNode annotations = Json.copy(Json.of(object.marks().annotations()));
        for (Action action : actions) {
            if (action instanceof Action.Patch patch) {
                annotations.setAll(Json.copy(Paths.get(patch.patch(), "metadata.annotations")));
            }
        }
        if (Json.isSet(annotations.path(Claim.ANNOTATION)) && status.has("ackResourceMetadata")) {
            status.set(FIELD, annotations.retain(ANNOTATIONS));
        }
    }

    static boolean isLost(AwsObject object) {
        return object.status().has(FIELD) && object.claim().isEmpty() && !object.isDeleting();
    }

    static Plan mend(AwsObject object) {
        if (isLost(object)) {
            Map<String, String> kept = Json.textMap(object.status().path(FIELD));
            return Plan.of(
                    new Next.Again(),
                    object.hold(kept, "put back the finalizer and the annotations").stream()
                            .toList());
        }
        return Plan.of(
                        new Next.Again(),
                        object.release("drop another object's claim", ANNOTATIONS.toArray(String[]::new)))
                .withNotice(Notice.normal(
                        "Copied", "This object was copied from another, and starts afresh without that one's claim."));
    }
}
