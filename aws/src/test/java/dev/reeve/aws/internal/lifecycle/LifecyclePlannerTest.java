package dev.reeve.aws.internal.lifecycle;

import static dev.reeve.aws.internal.lifecycle.Scene.claimed;
import static dev.reeve.aws.internal.lifecycle.Scene.fresh;
import static dev.reeve.aws.internal.lifecycle.Scene.fromAck;
import static dev.reeve.aws.internal.lifecycle.Scene.managed;
import static dev.reeve.aws.internal.model.AwsKind.OWNER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LifecyclePlannerTest {
    private static final String CREATE = "CreateQueue{tags:{services.k8s.aws/owner:uid}}";
    private static final String TAG = "TagQueue{services.k8s.aws/owner:uid}";
    private static final String RECORD = "record the fields that Reeve manages; ";
    private static final String ADOPT = "adopt the resource; save the resource's identity; ";
    private static final String FORGET =
            "drop the claim to a resource that is gone; forget a resource that is gone; Again";
    private static final String RELEASE = "remove the finalizer; Done";
    private static final String JUST_NOW = "{creatingSince: '2030-01-01T11:59:58Z'}";
    private static final String A_WHILE_AGO = "{creatingSince: '2030-01-01T11:59:45Z'}";
    private static final String JUST_READY =
            "{conditions: [{type: ACK.ResourceSynced, status: 'True', lastTransitionTime: '2030-01-01T11:59:58Z'}]}";

    static Stream<Arguments> creation() {
        return Stream.of(
                argumentSet(
                        "the intent is saved before the create",
                        fresh(),
                        "save the intent to create; " + CREATE + "; Again"),
                argumentSet("a create that made nothing is repeated under its claim", claimed(), CREATE + "; Again"),
                argumentSet(
                        "a read that lags the create is not absence", claimed().status(JUST_NOW), "Wait Creating"),
                argumentSet(
                        "nor is one that lags a create long after the claim",
                        managed().status(JUST_READY).notInAws(),
                        "Wait Creating"),
                argumentSet(
                        "a resource that has vanished is forgotten first",
                        managed().notInAws(),
                        FORGET),
                argumentSet(
                        "one that never showed keeps a claim",
                        claimed().status("{creatingSince: '2030-01-01T11:00:00Z'}"),
                        "renew the intent to create; forget a resource that is gone; Again"),
                argumentSet(
                        "a claim to another name is dropped first", claimed().spec("{name: other}"), FORGET),
                argumentSet(
                        "a target that is not ready holds the create",
                        fresh().held("size"),
                        "Wait WaitingForReference"),
                argumentSet(
                        "a malformed policy is never sent",
                        fresh().spec("{policy: '{\"a\": '}"),
                        "Stalled InvalidSpec"),
                argumentSet(
                        "the owner tag is not the user's",
                        fresh().spec("{tags: {services.k8s.aws/owner: me}}"),
                        "Stalled InvalidSpec"),
                argumentSet("read-only creates nothing", fresh().annotated("read-only", "TRUE"), "Retry NotFound"),
                argumentSet("adopt creates nothing", fresh().annotated("adoption-policy", "adopt"), "Retry NotFound"),
                argumentSet(
                        "what was adopted is never created again",
                        managed().annotated("adopted", "true").notInAws(),
                        "Retry NotFound"));
    }

    static Stream<Arguments> ownership() {
        return Stream.of(
                argumentSet("a stranger's resource is left alone", fresh().inAws("{}"), "Stalled AlreadyExists"),
                argumentSet(
                        "an unanswered create is known by its tag",
                        claimed().inAws("{}").tag(OWNER, "uid"),
                        "Done Synced"),
                argumentSet("without the tag, a stranger was quicker", claimed().inAws("{}"), "Stalled AlreadyExists"),
                argumentSet(
                        "where there are no tags, the intent is the proof",
                        claimed().untaggable().inAws("{}"),
                        "Done Synced"),
                argumentSet("a tag that was stripped is put back", managed().tag(OWNER, null), TAG + "; Again"),
                argumentSet(
                        "a later resource of the same name is a stranger's",
                        managed().tag(OWNER, null).inAws("{id: two}"),
                        "Stalled AlreadyExists"),
                argumentSet(
                        "another owner's tag beats the finalizer",
                        managed().tag(OWNER, "else"),
                        "Stalled AlreadyExists"),
                argumentSet(
                        "a rival beats the finalizer", managed().untaggable().rival(), "Stalled AlreadyExists"),
                argumentSet("the tag beats a rival", managed().rival(), "Done Synced"),
                argumentSet(
                        "a restored object finds its resource",
                        fresh().annotated(OWNER, "old").inAws("{}").tag(OWNER, "old"),
                        RECORD + "Done Synced"),
                argumentSet(
                        "what ACK manages is accepted, and tagged",
                        fromAck().spec("{password: x, source: s}"),
                        RECORD + TAG + "; Again"),
                argumentSet(
                        "but not what made ACK's create fail",
                        fromAck().status("{ackResourceMetadata: {ownerAccountID: '1', region: r}}"),
                        "Stalled AlreadyExists"),
                argumentSet(
                        "adopt writes the spec and nothing in AWS",
                        fresh().annotated("adoption-policy", "adopt").inAws("{size: big}"),
                        ADOPT + "Again"),
                argumentSet(
                        "adopt-or-create keeps the spec and sends it",
                        fresh().annotated("adoption-policy", "adopt-or-create")
                                .spec("{size: big}")
                                .inAws("{version: '3'}"),
                        ADOPT + TAG + "; SetQueueAttributes{size:big}; Again"),
                argumentSet(
                        "a spec that cannot be met adopts nothing",
                        fresh().annotated("adoption-policy", "adopt-or-create")
                                .spec("{zone: a}")
                                .inAws("{zone: b}"),
                        "Stalled Immutable"),
                argumentSet(
                        "an owned resource cannot be adopted",
                        fresh().annotated("adoption-policy", "adopt")
                                .inAws("{}")
                                .tag(OWNER, "else"),
                        "Stalled AlreadyExists"),
                argumentSet(
                        "read-only reports drift in anybody's resource",
                        fresh().annotated("read-only", "true")
                                .spec("{size: big}")
                                .inAws("{}")
                                .tag(OWNER, "else"),
                        "Done Synced ReadOnlyDrift"));
    }

    static Stream<Arguments> updates() {
        return Stream.of(
                argumentSet("an omitted field is left alone", managed().inAws("{size: big}"), "Done Synced"),
                argumentSet(
                        "a new field is recorded before it is sent",
                        managed().spec("{size: big}"),
                        RECORD + "SetQueueAttributes{size:big}; Again"),
                argumentSet(
                        "an edit costs no bookkeeping",
                        managed().applied("{size: a}").spec("{size: b}"),
                        "SetQueueAttributes{size:b}; Again"),
                argumentSet(
                        "a removed field is reset",
                        managed().applied("{size: big}").inAws("{size: big}"),
                        "SetQueueAttributes{size:small}; Again"),
                argumentSet(
                        "and is forgotten once AWS shows that",
                        managed().applied("{size: big}").inAws("{size: small}"),
                        RECORD + "Done Synced"),
                argumentSet(
                        "one without a usual value stays",
                        managed().applied("{version: '3'}").inAws("{version: '3'}"),
                        RECORD + "Done Synced"),
                argumentSet(
                        "an inherited one is not reset",
                        managed().inherited("{size: big}").inAws("{size: big}"),
                        RECORD + "Done Synced"),
                argumentSet(
                        "repairing drift leaves it inherited",
                        managed().inherited("{size: big}").spec("{size: big}"),
                        "SetQueueAttributes{size:big}; Again"),
                argumentSet(
                        "an edit makes it applied",
                        managed().inherited("{size: a}").spec("{size: b}"),
                        RECORD + "SetQueueAttributes{size:b}; Again"),
                argumentSet(
                        "an empty value means none",
                        managed().applied("{policy: ''}").spec("{policy: ''}").inAws("{policy: '{}'}"),
                        "SetQueueAttributes{policy:}; Again"),
                argumentSet(
                        "a removed protection stays on",
                        managed().applied("{locked: 'true'}").inAws("{locked: 'true'}"),
                        "Done Synced ProtectionKept"),
                argumentSet(
                        "an explicit value turns it off",
                        managed()
                                .applied("{locked: 'true'}")
                                .spec("{locked: 'false'}")
                                .inAws("{locked: 'true'}"),
                        "SetQueueAttributes{locked:false}; Again"),
                argumentSet(
                        "a member that AWS adds is no drift",
                        managed()
                                .applied("{rule: {days: '1'}}")
                                .spec("{rule: {days: '1'}}")
                                .inAws("{rule: {id: x, days: '1'}}"),
                        "Done Synced"),
                argumentSet(
                        "a member that left the spec is removed",
                        managed()
                                .applied("{rule: {id: x, days: '1'}}")
                                .spec("{rule: {id: x}}")
                                .inAws("{rule: {id: x, days: '1'}}"),
                        "SetQueueAttributes{rule:{id:x}}; Again"),
                argumentSet(
                        "a key that left the spec is reset, and others' keys stay",
                        managed()
                                .applied("{options: [{key: a, value: '1'}]}")
                                .spec("{options: []}")
                                .inAws("{options: [{key: a, value: '1'}, {key: b, value: '2'}]}"),
                        "SetQueueAttributes{options:[],reset:[a]}; Again"),
                argumentSet(
                        "a protected key stays on",
                        managed()
                                .applied("{options: [{key: guard, value: 'true'}]}")
                                .inAws("{options: [{key: guard, value: 'true'}]}"),
                        "Done Synced ProtectionKept"),
                argumentSet(
                        "a password is not sent twice",
                        managed().applied("{password: x}").spec("{password: x}"),
                        "Done Synced"),
                argumentSet(
                        "a changed Secret is sent",
                        managed().applied("{password: x}").spec("{password: y}").secretChanged(),
                        "SetQueueAttributes{password:y}; Again"),
                argumentSet(
                        "a fixed field is refused, and nothing else is sent",
                        managed().spec("{zone: a, size: big}").inAws("{zone: b}"),
                        "Stalled Immutable"),
                argumentSet(
                        "so is one that AWS cannot show",
                        managed().applied("{source: a}").spec("{source: b}"),
                        "Stalled Immutable"),
                argumentSet(
                        "a source that is gone does no harm",
                        managed().applied("{source: a}").held("source"),
                        "Done Synced"),
                argumentSet(
                        "an ignored field is not repaired",
                        managed()
                                .annotated("ignore-field-drift", "spec.size")
                                .applied("{size: a}")
                                .spec("{size: a}"),
                        "Done Synced"),
                argumentSet(
                        "but is sent while the resource is new",
                        managed()
                                .annotated("ignore-field-drift", "spec.size")
                                .applied("{size: a}")
                                .spec("{size: a}")
                                .status(JUST_NOW),
                        "SetQueueAttributes{size:a}; Again"),
                argumentSet(
                        "an ignored member keeps AWS's value",
                        managed()
                                .annotated("ignore-field-drift", "spec.rule.days")
                                .applied("{rule: {id: x, days: '1'}}")
                                .spec("{rule: {id: x, days: '1'}}")
                                .inAws("{rule: {id: y, days: '9'}}"),
                        "SetQueueAttributes{rule:{id:x,days:9}}; Again"),
                argumentSet(
                        "others' tags stay while the spec lists none", managed().tag("theirs", "1"), "Done Synced"),
                argumentSet(
                        "listed tags are all there are, but for AWS's",
                        managed()
                                .applied("{tags: {}}")
                                .spec("{tags: {a: new}}")
                                .tag("a", "old")
                                .tag("theirs", "1")
                                .tag("aws:x", "1"),
                        "UntagQueue{keys:[theirs]}; TagQueue{a:new}; Again"),
                argumentSet(
                        "removed tags go",
                        managed().applied("{tags: {a: b}}").tag("a", "b"),
                        "UntagQueue{keys:[a]}; Again"),
                argumentSet(
                        "a new resource keeps its place against a late attempt at its create",
                        moving().status(JUST_NOW),
                        "Wait Creating"),
                argumentSet("but only for a while", moving().status(A_WHILE_AGO), "SetQueueAttributes{slot:b}; Again"),
                argumentSet(
                        "one that has been ready moves at once",
                        moving().status(JUST_READY),
                        "SetQueueAttributes{slot:b}; Again"),
                argumentSet(
                        "a busy resource is not edited",
                        managed().applied("{size: a}").spec("{size: a}").inAws("{state: busy}"),
                        "Wait Busy"),
                argumentSet(
                        "a failed one is",
                        managed().applied("{size: a}").spec("{size: a}").inAws("{state: failed}"),
                        "SetQueueAttributes{size:a}; Again"),
                argumentSet(
                        "a target that is not ready holds only its field",
                        managed().held("size"),
                        "Done Synced"),
                argumentSet(
                        "a call that does not show is not repeated at once",
                        managed().applied("{size: a}").spec("{size: a}").afterItsCalls(),
                        "Retry Updating"));
    }

    private static Scene moving() {
        return managed().applied("{slot: a}").inAws("{slot: a}").spec("{slot: b}");
    }

    static Stream<Arguments> deletion() {
        return Stream.of(
                argumentSet("the finalizer outlasts the call", managed().deleted(0), "DeleteQueue{}; Again"),
                argumentSet(
                        "and the time that AWS takes",
                        managed().deleted(0).inAws("{state: deleting}"),
                        "Wait Deleting"),
                argumentSet("and goes with the resource", managed().deleted(0).notInAws(), RELEASE),
                argumentSet(
                        "dependants go first",
                        managed().deleted(0).usedBy("Gadget shop/g"),
                        "Wait WaitingForDependants"),
                argumentSet(
                        "a resource that has only just become ready may show again",
                        managed().status(JUST_READY).notInAws().deleted(1),
                        "Wait Confirming"),
                argumentSet(
                        "a late attempt at the create would bring a new resource back",
                        managed().status(JUST_NOW).deleted(0),
                        "Wait Confirming"),
                argumentSet(
                        "but only for a while", managed().status(A_WHILE_AGO).deleted(0), "DeleteQueue{}; Again"),
                argumentSet("an unanswered create may yet show", claimed().deleted(1), "Wait Confirming"),
                argumentSet("but not for ever", claimed().deleted(60), RELEASE),
                argumentSet(
                        "a new resource that was seen going is gone",
                        managed().status(JUST_READY).deleted(0).afterItsCalls().notInAws(),
                        RELEASE),
                argumentSet("a stranger's resource stays", claimed().deleted(60).inAws("{}"), RELEASE),
                argumentSet(
                        "retain releases the tag",
                        managed().annotated("deletion-policy", "retain").deleted(0),
                        "UntagQueue{keys:[services.k8s.aws/owner]}; " + RELEASE),
                argumentSet(
                        "a typo retains",
                        managed()
                                .untaggable()
                                .annotated("deletion-policy", "Delete")
                                .deleted(0),
                        RELEASE),
                argumentSet(
                        "read-only writes nothing",
                        managed().annotated("read-only", "true").deleted(0),
                        RELEASE),
                argumentSet(
                        "nor does a read-only that is misspelt",
                        managed().annotated("read-only", "yes").deleted(0),
                        RELEASE));
    }

    @ParameterizedTest
    @MethodSource({"creation", "ownership", "updates", "deletion"})
    void plans(Scene scene, String expected) {
        assertThat(Scene.print(scene.plan())).isEqualTo(expected);
    }

    @Test
    void aRefusalNamesTheFieldAndTheWayOut() {
        assertThat(managed().spec("{zone: a}").inAws("{zone: b}").plan().next())
                .isEqualTo(new Next.Stalled(
                        "spec.zone cannot change once the resource exists; restore \"b\", or create a new Widget."));
    }

    @Test
    void aPasswordIsInNoChangeAndNoRecord() {
        for (Scene scene : new Scene[] {fresh(), managed()}) {
            var actions = scene.spec("{password: hunter2}").plan().actions();
            assertThat(actions).hasSize(2).hasAtLeastOneElementOfType(Action.Patch.class);
            assertThat(actions.toString()).contains("(sensitive)").doesNotContain("hunter2");
        }
    }

    @Test
    void whatNoCallDeletesIsNotPromisedToExpire() {
        assertThat(managed().inAws("{isDefault: true}").deleted(0).plan().notices())
                .containsExactly(
                        Notice.normal(
                                "LeftToExpire",
                                "AWS has no call that deletes the resource as it is now; it stays until it expires or goes with its parent."));
    }

    @ParameterizedTest
    @CsvSource({"'', false", "false, false", "true, true", "flase, true"})
    void anObjectIsPausedJustWhenTheEngineHoldsIt(String value, boolean isPaused) {
        assertThat(managed()
                        .annotated("reeve.dev/paused", value)
                        .snapshot()
                        .object()
                        .isPaused())
                .isEqualTo(isPaused);
    }
}
