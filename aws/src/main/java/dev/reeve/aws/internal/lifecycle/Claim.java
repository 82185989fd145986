package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.placement.Applicant.Home;
import dev.reeve.aws.internal.sdk.Destination;
import java.time.Instant;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Which resource an object means, saved before that resource is created. With it the resource is found again after a
 * crash, whatever has happened to the spec, its references or the namespace since.
 *
 * @param token marks the intent to create; empty for a resource that was there already
 * @param identity the values of the kind's identity fields
 * @param ids for a resource that was there already, the status fields that find it, since a restore may lose the status
 * @param sent the values that the create gives to the kind's {@link Field.Trait#WITNESS witnesses}
 */
record Claim(String token, Instant at, Home home, ObjectNode identity, ObjectNode ids, ObjectNode sent) {
    static final String ANNOTATION = "reeve.dev/claim";

    static Claim toCreate(AwsObject object, JsonNode spec, Destination destination, Instant now) {
        return of(
                object.target().uid() + "-" + now.toEpochMilli(), object.kind(), spec, destination, now, Json.object());
    }

    static Claim onExisting(AwsKind kind, Subject found, Instant now) {
        var ids = Json.object();
        kind.adoptionKeys().stream()
                .filter(key -> key.required() && key.path().startsWith("status."))
                .map(key -> key.path().substring("status.".length()))
                .filter(path -> !found.status(path).isEmpty())
                .forEach(path -> Paths.set(ids, path, Paths.get(found.status(), path)));
        return of("", kind, found.spec(), found.destination(), now, ids);
    }

    private static Claim of(
            String token, AwsKind kind, JsonNode spec, Destination destination, Instant now, ObjectNode ids) {
        var home = Home.of(destination);
        ObjectNode sent = token.isEmpty() ? Json.object() : witnesses(kind, spec);
        return new Claim(token, now, home, identity(kind, spec), ids, sent);
    }

    static ObjectNode witnesses(AwsKind kind, JsonNode spec) {
        return values(kind, Field.Trait.WITNESS, spec);
    }

    static ObjectNode identity(AwsKind kind, JsonNode spec) {
        return values(kind, Field.Trait.IDENTITY, spec);
    }

    private static ObjectNode values(AwsKind kind, Field.Trait trait, JsonNode spec) {
        var values = Json.object();
        kind.fields(trait).stream()
                .filter(field -> !Json.isNone(spec.path(field.name())))
                .forEach(field -> values.set(field.name(), Masks.withoutUrlPassword(spec.path(field.name()))));
        return values;
    }

    /** The identity as a name that only one resource has; empty where it only names a parent, as a listener's does. */
    static String name(AwsKind kind, JsonNode identity) {
        boolean hasOwnPart = identity.propertyNames().stream()
                .anyMatch(field ->
                        kind.links().stream().noneMatch(link -> link.path().equals(field)));
        return hasOwnPart ? Json.sorted(identity).toString() : "";
    }

    static Optional<Claim> parse(String text) {
        return Json.parseObject(text)
                .map(claim -> new Claim(
                        Paths.text(claim, "token"),
                        Instant.ofEpochSecond(claim.path("at").asLong(0)),
                        new Home(Paths.text(claim, "account"), Paths.text(claim, "region")),
                        Json.copy(claim.path("identity")),
                        Json.copy(claim.path("ids")),
                        Json.copy(claim.path("sent"))));
    }

    boolean isToCreate() {
        return !token.isEmpty();
    }

    /** Whether this very object meant to create the resource, and not one that it was restored from. */
    boolean isToCreateBy(AwsObject object) {
        return token.startsWith(object.target().uid());
    }

    /** A copy of the spec that names the claimed resource. */
    ObjectNode naming(AwsKind kind, ObjectNode spec) {
        var named = spec.deepCopy();
        kind.fields(Field.Trait.IDENTITY).forEach(field -> Paths.set(named, field.name(), identity.path(field.name())));
        if (!sent.isEmpty()) {
            kind.fields(Field.Trait.WITNESS).forEach(field -> Paths.set(named, field.name(), sent.path(field.name())));
        }
        return named;
    }

    String text() {
        return Json.object(
                        "token",
                        token,
                        "at",
                        at.getEpochSecond(),
                        "account",
                        home.account(),
                        "region",
                        home.region(),
                        "identity",
                        identity,
                        "ids",
                        ids.isEmpty() ? Json.MISSING : ids,
                        "sent",
                        sent.isEmpty() ? Json.MISSING : sent)
                .toString();
    }
}
