package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.engine.Key;
import java.util.Optional;

/** Whose a resource is. The owner tag decides where there is one; then a rival's claim; then the object's own. */
sealed interface Ownership {
    record Ours() implements Ownership {}

    /** Nobody that Reeve knows of manages it, so it can be adopted. */
    record Unowned() implements Ownership {}

    /** Another object manages it, here or in another cluster. */
    record Taken(Problem problem) implements Ownership {}

    static Ownership of(Snapshot snapshot, Remote.Present present) {
        AwsObject object = snapshot.object();
        String tag = present.tags().get(AwsKind.OWNER);
        if (object.isHeir() && object.contradicts(field -> field.in(present.document()))) {
            return taken(
                    "it is not the one that this object names. This object was copied from its owner; create it again without that one's annotations and finalizer.");
        }
        if (object.ownerId().equals(tag) && snapshot.trespass().isEmpty()) {
            return new Ours();
        }
        Optional<Problem> contest =
                snapshot.rival().map(rival -> managedBy(object.kind(), rival)).or(snapshot::trespass);
        if (contest.isPresent()) {
            return new Taken(contest.get());
        }
        if (tag != null) {
            return taken(
                    "its tag %s names another owner, %s. If that owner is gone, remove the tag and adopt the resource."
                            .formatted(AwsKind.OWNER, tag));
        }
        // Our create would have left the tag, so what answers to the name is somebody else's.
        boolean forestalled = object.claim().filter(Claim::isToCreate).isPresent()
                && !object.isConfirmed()
                && isTaggedAtCreation(object.kind());
        return object.hasFinalizer() && !forestalled && !isFailedCreateOfAck(object) && !isReplaced(object, present)
                ? new Ours()
                : new Unowned();
    }

    /** ACK keeps its finalizer after a create that failed because the port or the name was taken. */
    private static boolean isFailedCreateOfAck(AwsObject object) {
        return object.claim().isEmpty()
                && object.home().isPresent()
                && !object.isConfirmed()
                && !Paths.text(object.condition(Verdicts.SYNCED), "status").equals("True");
    }

    static boolean isTaggedAtCreation(AwsKind kind) {
        return kind.tagging().filter(Tagging::atCreation).isPresent();
    }

    /** Whether somebody deleted the object's resource and made another under its name. */
    private static boolean isReplaced(AwsObject object, Remote.Present present) {
        return object.kind()
                .incarnation()
                .filter(field -> !Paths.text(object.status(), field).isEmpty())
                .filter(field -> !Paths.text(object.status(), field)
                        .equals(present.subject().status(field)))
                .isPresent();
    }

    private static Ownership taken(String whose) {
        return new Taken(exists(whose));
    }

    static Problem managedBy(AwsKind kind, Key rival) {
        return exists(
                "%s %s manages it. Give this object another resource, or make it read-only.".formatted(kind, rival));
    }

    static Problem exists(String whose) {
        return Problem.terminal("AlreadyExists", "Resource already exists, and " + whose);
    }
}
