package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.lifecycle.Directives.Adoption;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.engine.Action;
import dev.reeve.engine.Change;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.node.ObjectNode;

/** Plans for an object whose resource AWS does not show. The claim is always saved before the create is sent. */
final class CreationPlanner {
    static final Problem NOT_SHOWN = Problem.waiting("Creating", "AWS does not show the new resource yet.");

    private CreationPlanner() {}

    static Plan plan(Snapshot snapshot, Subject sought) {
        AwsObject object = snapshot.object();
        Directives directives = snapshot.directives();
        if (directives.readOnly()) {
            return notFound(snapshot, "The read-only resource was not found; create it, or correct this object.");
        }
        if (directives.adopted() || directives.adoption() == Adoption.ADOPT) {
            return notFound(
                    snapshot,
                    "The adopted resource was not found, and Reeve never creates one; correct services.k8s.aws/adoption-fields, or remove the adoption annotations to have it created.");
        }
        if (object.isConfirmed() && snapshot.isJustCreated()) {
            return Report.on(snapshot).unready(NOT_SHOWN, snapshot.timing().glance());
        }
        ObjectNode wanted = snapshot.wanted().spec();
        boolean renamed = !Claim.identity(object.kind(), sought.spec()).equals(Claim.identity(object.kind(), wanted))
                || !Claim.witnesses(object.kind(), sought.spec()).equals(Claim.witnesses(object.kind(), wanted));
        if (renamed && snapshot.isJustCreated()) {
            return Report.on(snapshot).unready(NOT_SHOWN, snapshot.timing().glance());
        }
        return object.isConfirmed() || object.hasOnlyLooked() || renamed
                ? forget(snapshot, sought)
                : create(snapshot, sought);
    }

    private static Plan notFound(Snapshot snapshot, String message) {
        return Report.on(snapshot).unready(Problem.recoverable("NotFound", message));
    }

    /**
     * The resource that the object knew is gone. Starting afresh, finalizer and all, has the next pass look for it by
     * name, as for any new object, and gives the create a new token.
     */
    private static Plan forget(Snapshot snapshot, Subject sought) {
        AwsObject object = snapshot.object();
        var kept = Json.object("conditions", object.status().path("conditions"));
        var actions = new ArrayList<Action>();
        if (object.hasFinalizer() && object.status().has(AwsObject.CREATING_SINCE)) {
            // It was never ready, so reads may only be very late, and for some kinds the claim is all the proof there
            // is.
            Claim claim = Claim.toCreate(object, sought.spec(), sought.destination(), snapshot.now());
            object.hold(Map.of(Claim.ANNOTATION, claim.text()), "renew the intent to create")
                    .ifPresent(actions::add);
        } else if (object.hasFinalizer()) {
            actions.add(
                    object.release("drop the claim to a resource that is gone", Claim.ANNOTATION, Applied.ANNOTATION));
        }
        actions.add(new Action.Save(
                object.target(), Json.mergePatch(object.status(), kept), "forget a resource that is gone"));
        Plan plan = Plan.of(new Next.Again(), actions);
        return object.isConfirmed()
                ? plan.withNotice(
                        Notice.warning("Vanished", "The resource is gone from AWS, and will be created again."))
                : plan;
    }

    private static Plan create(Snapshot snapshot, Subject sought) {
        AwsObject object = snapshot.object();
        AwsKind kind = object.kind();
        Wanted wanted = Validation.prepared(kind, snapshot.wanted(), sought);
        Optional<Problem> obstacle = new TreeMap<>(wanted.holds())
                .values().stream().findFirst().or(() -> Validation.incomplete(kind, wanted.spec()));
        if (obstacle.isPresent()) {
            return Report.on(snapshot).unready(obstacle.get());
        }
        Optional<Claim> earlier = object.claim().filter(claim -> claim.isToCreate() && object.hasFinalizer());
        Claim claim = earlier.orElseGet(
                () -> Claim.toCreate(object, snapshot.wanted().spec(), sought.destination(), snapshot.now()));
        ObjectNode tagged = kind.tagging()
                .map(tagging -> tagging.into(wanted.spec(), Tags.wanted(snapshot, tagging, wanted.spec())))
                .orElse(wanted.spec());
        Call call = kind.calls()
                .create()
                .apply(new Subject(
                        kind.fields(),
                        tagged,
                        sought.status(),
                        sought.annotations(),
                        sought.destination(),
                        claim.token()));
        // An earlier create may have succeeded unseen, with the values of its time. Its entries stay, so that those
        // that have changed since are sent again.
        var entries = new TreeMap<>(Applied.byCreate(kind, wanted, call).entries());
        earlier.flatMap(_ -> object.applied())
                .ifPresent(applied -> applied.entries().forEach((name, entry) -> {
                    if (kind.field(name).filter(kind::isEditable).isPresent()) {
                        entries.put(name, entry);
                    }
                }));
        var actions = new ArrayList<Action>();
        object.hold(
                        Map.of(
                                AwsKind.OWNER,
                                object.ownerId(),
                                Claim.ANNOTATION,
                                claim.text(),
                                Applied.ANNOTATION,
                                new Applied(entries).text()),
                        "save the intent to create")
                .ifPresent(actions::add);
        var effect = new AwsEffect(AwsEffect.Purpose.CREATE, sought.destination(), call, Map.of());
        actions.add(new Action.External(
                Action.Verb.CREATE, object.toString(), changes(kind, wanted), "call " + call, effect));
        return Plan.of(new Next.Again(), actions);
    }

    private static List<Change> changes(AwsKind kind, Wanted wanted) {
        return kind.fields().stream()
                .filter(field -> !Json.isNone(wanted.get(field)))
                .map(field -> Masks.change(kind, field, Json.MISSING, wanted.get(field)))
                .toList();
    }
}
