package dev.reeve.aws.internal.lifecycle;

import static dev.reeve.aws.lab.World.yaml;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.model.State;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.placement.Applicant.Home;
import dev.reeve.aws.internal.placement.Applicant.Marks;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.sqs.model.CreateQueueRequest;
import software.amazon.awssdk.services.sqs.model.DeleteQueueRequest;
import software.amazon.awssdk.services.sqs.model.SetQueueAttributesRequest;
import software.amazon.awssdk.services.sqs.model.TagQueueRequest;
import software.amazon.awssdk.services.sqs.model.UntagQueueRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Builds a {@link Snapshot} of a made-up kind, which has one field of every sort, and prints plans in a line. */
final class Scene {
    static final Instant NOW = Instant.parse("2030-01-01T12:00:00Z");
    private static final Destination HERE =
            new Destination("aws", "111111111111", "eu-west-1", Optional.empty(), Optional.empty());

    private boolean tagged = true;
    private final ObjectNode spec = Json.object("name", "w");
    private final ObjectNode status = Json.object();
    private final Map<String, String> annotations = new HashMap<>();
    private final Map<String, Problem> holds = new HashMap<>();
    private final List<AwsEffect> justPerformed = new ArrayList<>();
    private final List<String> dependants = new ArrayList<>();
    private final Map<String, String> tags = new HashMap<>();
    private String secretVersion = "v1";
    private boolean finalizer;
    private Instant deletedAt;
    private ObjectNode document;
    private Key rival;

    private Scene() {}

    /** An object that has just been applied, and nothing in AWS. */
    static Scene fresh() {
        return new Scene();
    }

    /** The intent is saved, but the create has not been answered. */
    static Scene claimed() {
        var scene = fresh().annotated(AwsKind.OWNER, "uid");
        var claim = new Claim(
                "uid-1",
                NOW.minusSeconds(3600),
                new Home(HERE.account(), HERE.region()),
                Json.object("name", "w"),
                Json.object(),
                Json.object());
        scene.finalizer = true;
        return scene.annotated(Claim.ANNOTATION, claim.text()).applied("{}");
    }

    /** Created by Reeve long ago, and in AWS. */
    static Scene managed() {
        return claimed()
                .status("{ackResourceMetadata: {arn: 'arn:w'}, id: one}")
                .inAws("{}")
                .tag(AwsKind.OWNER, "uid");
    }

    /** As ACK leaves an object. */
    static Scene fromAck() {
        var scene = fresh().status("{ackResourceMetadata: {arn: 'arn:w'}}").inAws("{}");
        scene.finalizer = true;
        return scene;
    }

    Scene untaggable() {
        tagged = false;
        tags.clear();
        return this;
    }

    Scene spec(String more) {
        spec.setAll((ObjectNode) yaml(more));
        return this;
    }

    Scene status(String more) {
        status.setAll((ObjectNode) yaml(more));
        return this;
    }

    Scene annotated(String key, String value) {
        annotations.put(key.contains("/") ? key : "services.k8s.aws/" + key, value);
        return this;
    }

    /** Records these values as applied. */
    Scene applied(String values) {
        ObjectNode was = Json.object("name", "w").setAll((ObjectNode) yaml(values));
        return annotated(
                Applied.ANNOTATION,
                Applied.byCreate(kind(), wanted(was), new Call(CreateQueueRequest.class, was))
                        .text());
    }

    Scene inherited(String values) {
        ObjectNode was = Json.object("name", "w").setAll((ObjectNode) yaml(values));
        return annotated(
                Applied.ANNOTATION,
                Applied.inheriting(kind(), wanted(was), _ -> true).text());
    }

    Scene secretChanged() {
        secretVersion = "v2";
        return this;
    }

    Scene inAws(String values) {
        document = Json.object("name", "w", "arn", "arn:w", "id", "one").setAll((ObjectNode) yaml(values));
        return this;
    }

    Scene notInAws() {
        document = null;
        return this;
    }

    /** A null value removes the tag. */
    Scene tag(String key, String value) {
        tags.compute(key, (_, _) -> value);
        return this;
    }

    Scene deleted(int secondsAgo) {
        deletedAt = NOW.minusSeconds(secondsAgo);
        return this;
    }

    Scene rival() {
        rival = new Key("shop", "other");
        return this;
    }

    Scene usedBy(String dependant) {
        dependants.add(dependant);
        return this;
    }

    Scene held(String field) {
        holds.put(field, Problem.waiting("WaitingForReference", "Its target is not ready."));
        return this;
    }

    /** As if the calls that this scene plans had just been made, to no visible effect. */
    Scene afterItsCalls() {
        plan().actions().stream()
                .filter(Action.External.class::isInstance)
                .forEach(action -> justPerformed.add((AwsEffect) ((Action.External) action).effect()));
        return this;
    }

    Plan plan() {
        return LifecyclePlanner.plan(snapshot());
    }

    Snapshot snapshot() {
        AwsKind kind = kind();
        var object = new AwsObject(
                kind,
                new Target(kind.kind(), new Key("shop", "w"), "uid", "1"),
                1,
                NOW,
                Optional.ofNullable(deletedAt),
                new Marks(Map.of(), annotations),
                finalizer ? List.of(kind.finalizer()) : List.of(),
                spec,
                status);
        ObjectNode sought =
                object.claim().map(claim -> claim.naming(kind, spec)).orElse(spec);
        var subject = new Subject(kind.fields(), sought, status, annotations, HERE, "");
        Remote remote = document == null
                ? new Remote.Absent(subject)
                : new Remote.Present(subject.withStatus(kind.status(status, document)), document, tags);
        var directives = Directives.of(
                object, Marks.NONE, AwsSettings.builder(HERE.region()).build());
        return new Snapshot(
                object,
                directives,
                wanted(spec),
                Map.of(),
                Optional.empty(),
                remote,
                Optional.ofNullable(rival),
                Optional.empty(),
                dependants,
                justPerformed,
                NOW,
                Timing.USUAL);
    }

    private Wanted wanted(ObjectNode values) {
        return new Wanted(values, Map.of("password", secretVersion), Optional.empty(), holds, false, List.of());
    }

    /** The actions, the next step, and the reasons of the conditions that say why. */
    static String print(Plan plan) {
        var parts = new ArrayList<String>();
        for (Action action : plan.actions()) {
            parts.add(
                    action instanceof Action.External external && external.effect() instanceof AwsEffect effect
                            ? effect + effect.call().input().toString().replace("\"", "")
                            : action.why());
        }
        String reasons = Paths.all(plan.status().orElse(Json.object()), "conditions[]").stream()
                .filter(condition ->
                        List.of("ACK.ResourceSynced", "ACK.Advisory").contains(Paths.text(condition, "type")))
                .map(condition -> " " + Paths.text(condition, "reason"))
                .collect(Collectors.joining());
        parts.add(plan.next().getClass().getSimpleName() + reasons);
        return String.join("; ", parts);
    }

    private AwsKind kind() {
        var kind = AwsKind.declare(Service.SQS, "Widget")
                .fixed(
                        Field.string("name").naming(),
                        Field.string("zone"),
                        Field.string("source").is(Trait.WRITE_ONLY))
                .facet(Facet.of(
                        edit -> List.of(new Call(SetQueueAttributesRequest.class, edit.members())
                                .with(
                                        "reset",
                                        edit.dropped("options").isEmpty() ? Json.MISSING : edit.dropped("options"))),
                        Field.string("size").usually("small"),
                        Field.string("version"),
                        Field.string("slot").is(Trait.PLACE),
                        Field.string("locked").is(Trait.PROTECTION),
                        Field.string("policy").comparedAs(Comparison.POLICY).usuallyNone(),
                        Field.of("rule", Shape.Struct.ofStrings("id", "days")).usuallyNone(),
                        Field.pairs("options").is(Trait.KEYED),
                        Field.secret("password")))
                .protects("guard")
                .status(Field.string("id"))
                .incarnation("id")
                .adoptedBy("name", "spec.name")
                .describe((_, _) -> Optional.empty())
                .state(Scene::state)
                .create(widget -> Call.of(
                        CreateQueueRequest.class, "tags", tagged ? Pairs.read(widget.get("tags")) : Json.MISSING))
                .saves(CreateQueueRequest.class, "arn", AwsKind.ARN)
                .delete((_, found) -> found.has("isDefault") ? List.of() : List.of(Call.of(DeleteQueueRequest.class)))
                .list(_ -> List.of())
                .absentOn("NoSuchWidget")
                .terminalOn("Invalid");
        if (tagged) {
            kind.tags(Tagging.of(
                    Field.stringMap("tags"),
                    (_, _, _) -> Json.MISSING,
                    (_, put) -> new Call(TagQueueRequest.class, (ObjectNode) put),
                    (_, keys) -> Call.of(UntagQueueRequest.class, "keys", keys)));
        }
        return kind.build();
    }

    private static State state(JsonNode document) {
        return switch (Paths.text(document, "state")) {
            case "busy" -> new State.Busy("It is busy.");
            case "failed" -> new State.Failed("It has failed.");
            case "deleting" -> new State.Deleting();
            default -> State.READY;
        };
    }
}
