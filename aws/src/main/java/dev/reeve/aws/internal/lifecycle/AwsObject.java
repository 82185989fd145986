package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.placement.Applicant;
import dev.reeve.engine.Action;
import dev.reeve.engine.Key;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A stored object of an AWS kind. */
public record AwsObject(
        AwsKind kind,
        Target target,
        long generation,
        Instant createdAt,
        Optional<Instant> deletedAt,
        Applicant.Marks marks,
        List<String> finalizers,
        ObjectNode spec,
        ObjectNode status) {

    /** A status field, set from the answer to a create until the resource is first ready. */
    public static final String CREATING_SINCE = "creatingSince";

    /** A status field, true while the status shows a resource that the object has only read. */
    public static final String READ_ONLY = "readOnly";

    static final String ADOPTED = "services.k8s.aws/adopted";

    public static AwsObject of(AwsKind kind, GenericKubernetesResource stored) {
        var metadata = stored.getMetadata();
        JsonNode content = Json.of(stored.getAdditionalProperties());
        return new AwsObject(
                kind,
                Target.of(kind.kind(), stored),
                Objects.requireNonNullElse(metadata.getGeneration(), 1L),
                Instant.parse(metadata.getCreationTimestamp()),
                Optional.ofNullable(metadata.getDeletionTimestamp()).map(Instant::parse),
                new Applicant.Marks(metadata.getLabels(), metadata.getAnnotations()),
                List.copyOf(metadata.getFinalizers()),
                content.path("spec") instanceof ObjectNode spec ? spec : Json.object(),
                content.path("status") instanceof ObjectNode status ? status : Json.object());
    }

    public Key key() {
        return target.key();
    }

    /** The objects that the spec's references of this link name. */
    public List<Key> referenced(Link link) {
        return link.referencePath().stream()
                .flatMap(path -> Paths.all(spec, path + (link.isList() ? "[].from" : ".from")).stream())
                .map(from -> Resolver.key(from, key()))
                .toList();
    }

    public boolean isPaused() {
        return !marks.annotation("reeve.dev/paused").orElse("false").equals("false");
    }

    boolean isDeleting() {
        return deletedAt.isPresent();
    }

    boolean hasFinalizer() {
        return finalizers.contains(kind.finalizer());
    }

    /** Whether it lays claim to a resource. */
    boolean isManaging() {
        return hasFinalizer()
                && marks.ack("read-only").filter("true"::equalsIgnoreCase).isEmpty();
    }

    /** Unlike the annotation, this lasts until the object is found to own its resource. */
    boolean hasOnlyLooked() {
        return status.path(READ_ONLY).asBoolean(false);
    }

    boolean isBeside(AwsObject other) {
        return key().namespace().equals(other.key().namespace());
    }

    /** The UID at first; the annotation carries it to the object that a restore makes. */
    String ownerId() {
        return marks.annotation(AwsKind.OWNER).orElse(target.uid());
    }

    Optional<Claim> claim() {
        return marks.annotation(Claim.ANNOTATION).flatMap(Claim::parse);
    }

    /** Empty for an object that Reeve has not managed before. */
    Optional<Applied> applied() {
        return marks.annotation(Applied.ANNOTATION).flatMap(Applied::parse);
    }

    /** Whether the status shows that the resource has existed. */
    boolean isConfirmed() {
        return Stream.concat(
                        Stream.of(AwsKind.ARN, CREATING_SINCE),
                        kind.saved().stream().map(AwsKind.Saved::statusPath))
                .anyMatch(path -> !Paths.text(status, path).isEmpty());
    }

    /** Where the resource is, or would be if a create went unanswered. */
    Optional<Applicant.Home> home() {
        var stored = new Applicant.Home(
                Paths.text(status, "ackResourceMetadata.ownerAccountID"),
                Paths.text(status, "ackResourceMetadata.region"));
        return claim().map(Claim::home)
                .or(() -> Optional.of(stored))
                .filter(home -> hasFinalizer()
                        && !home.account().isEmpty()
                        && !home.region().isEmpty());
    }

    JsonNode condition(String type) {
        return Json.items(status.path("conditions")).stream()
                .filter(condition -> Paths.text(condition, "type").equals(type))
                .findFirst()
                .orElse(Json.MISSING);
    }

    boolean isOlderThan(AwsObject other) {
        int order = createdAt.compareTo(other.createdAt);
        return order < 0 || (order == 0 && target.uid().compareTo(other.target.uid()) < 0);
    }

    Optional<String> storedAccount() {
        return Optional.of(Paths.text(status, "ackResourceMetadata.ownerAccountID"))
                .filter(account -> !account.isEmpty() && hasFinalizer());
    }

    /** Whether its owner ID came from another object, as after a restore. */
    boolean isHeir() {
        return !ownerId().equals(target.uid());
    }

    /** Whether a field that the API server never lets change differs from what the resource has. */
    boolean contradicts(Function<Field, JsonNode> resource) {
        return kind.fields(Field.Trait.IMMUTABLE).stream()
                .filter(field -> !Json.isNone(spec.path(field.name())) && !Json.isNone(resource.apply(field)))
                .anyMatch(field -> !field.matches(spec.path(field.name()), resource.apply(field)));
    }

    /** The patch that gives the object its finalizer and these annotations; none if it has them. */
    Optional<Action.Patch> hold(Map<String, String> annotations, String why) {
        var metadata = Json.object();
        annotations.entrySet().stream()
                .filter(wanted -> !wanted.getValue().equals(marks.annotations().get(wanted.getKey())))
                .forEach(wanted -> metadata.withObjectProperty("annotations").put(wanted.getKey(), wanted.getValue()));
        if (!hasFinalizer()) {
            metadata.set(
                    "finalizers",
                    Json.of(Stream.concat(finalizers.stream(), Stream.of(kind.finalizer()))
                            .toList()));
        }
        return metadata.isEmpty()
                ? Optional.empty()
                : Optional.of(new Action.Patch(target, Json.object("metadata", metadata), why));
    }

    /** The patch that removes the finalizer and these annotations. */
    Action.Patch release(String why, String... annotations) {
        var metadata = Json.object(
                "finalizers",
                finalizers.stream()
                        .filter(name -> !name.equals(kind.finalizer()))
                        .toList());
        for (String annotation : annotations) {
            metadata.withObjectProperty("annotations").putNull(annotation);
        }
        return new Action.Patch(target, Json.object("metadata", metadata), why);
    }

    @Override
    public String toString() {
        return target.toString();
    }
}
