package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.placement.Applicant.Home;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds the other objects that lay claim to an object's resource, for the cases that an owner tag cannot decide. */
final class Rivals {
    private final AwsKind kind;
    private final Index<GenericKubernetesResource> claims;
    private final boolean crossesNamespaces;

    Rivals(AwsKind kind, boolean crossesNamespaces) {
        this.crossesNamespaces = crossesNamespaces;
        this.kind = kind;
        this.claims = new Index<>(kind.kind(), "claims", stored -> terms(AwsObject.of(kind, stored)));
    }

    /** Whether the owner ID came with a copied manifest: the original is still there, or this names another resource. */
    boolean isCopy(AwsObject object, View view) {
        boolean renamed = object.claim()
                .filter(claim -> object.contradicts(field -> claim.identity().path(field.name())))
                .isPresent();
        return object.isHeir()
                && (renamed
                        || others(object, "owner " + object.ownerId(), view)
                                .anyMatch(other ->
                                        !other.isHeir() || (trusts(object, other) && other.isOlderThan(object))));
    }

    /** Another namespace's object with the same inherited owner ID, and no worse a claim. */
    Optional<Key> amongHeirs(AwsObject object, Remote.Present present, View view) {
        return others(object, "owner " + object.ownerId(), view)
                .filter(other -> !trusts(object, other) && outranks(other, object, present))
                .map(AwsObject::key)
                .findFirst();
    }

    /** The one that the tag names; and between two objects that both hold a claim, the one that outranks. */
    Optional<Key> of(AwsObject object, Remote.Present present, View view) {
        Optional<AwsObject> tagged = Optional.ofNullable(present.tags().get(AwsKind.OWNER))
                .flatMap(owner -> others(object, "owner " + owner, view).findFirst());
        if (tagged.isPresent()) {
            return tagged.map(AwsObject::key);
        }
        var subject = present.subject();
        var home = Home.of(subject.destination());
        return resource(home, Claim.identity(kind, subject.spec()), subject.status()).stream()
                .flatMap(term -> others(object, term, view))
                .filter(other -> other.isConfirmed() || !Ownership.isTaggedAtCreation(kind))
                .filter(other -> outranks(other, object, present))
                .map(AwsObject::key)
                .findFirst();
    }

    /**
     * The older does, except that between namespaces the {@link Grip} comes first. Where two statuses show the same,
     * one may be forged, so each outranks the other and nothing is touched.
     */
    private boolean outranks(AwsObject other, AwsObject object, Remote.Present present) {
        Grip theirs = Grip.of(other, present);
        Grip ours = Grip.of(object, present);
        if (trusts(object, other) || (theirs == Grip.NONE && ours == Grip.NONE)) {
            return !object.hasFinalizer() || other.isOlderThan(object);
        }
        return theirs.compareTo(ours) >= 0;
    }

    private boolean trusts(AwsObject object, AwsObject other) {
        return crossesNamespaces || object.isBeside(other);
    }

    /** Adds to the document the specs that {@link dev.reeve.aws.internal.model.KindBuilder#consults} asks for. */
    Remote.Present withPeers(AwsObject object, Remote.Present present, View view) {
        var home = Home.of(present.subject().destination());
        ObjectNode document = present.document().deepCopy();
        for (String arn : kind.calls().consults().apply(document)) {
            others(object, place(home) + arn, view)
                    .findFirst()
                    .ifPresent(peer -> document.withObjectProperty("managers")
                            .put(arn, peer.key().toString()));
            boolean isContested = others(object, place(home) + arn, view)
                    .anyMatch(peer -> !trusts(object, peer) && !peer.hasOnlyLooked());
            others(object, place(home) + arn, view)
                    .filter(peer -> !isContested && !peer.hasOnlyLooked())
                    .filter(peer -> !Paths.text(peer.condition(Verdicts.SYNCED), "reason")
                            .equals("AlreadyExists"))
                    .filter(peer -> peer.marks().ack("ignore-field-drift").isEmpty())
                    .filter(peer -> peer.isBeside(object) && !peer.isDeleting())
                    .filter(peer -> !peer.isPaused())
                    .forEach(peer -> document.withObjectProperty("peers").set(arn, peer.spec()));
        }
        return new Remote.Present(present.subject(), document, present.tags());
    }

    private String place(Home home) {
        return home.account() + " " + (kind.service().hasGlobalNames() ? "" : home.region()) + " ";
    }

    private Stream<AwsObject> others(AwsObject object, String term, View view) {
        return view.find(claims, term).stream()
                .map(stored -> AwsObject.of(kind, stored))
                .filter(other -> !other.key().equals(object.key()));
    }

    private List<String> terms(AwsObject object) {
        var terms = new ArrayList<String>();
        if (object.isManaging()) {
            terms.add("owner " + object.ownerId());
            JsonNode identity = object.claim().map(Claim::identity).orElseGet(Json::object);
            object.home().ifPresent(home -> terms.addAll(resource(home, identity, object.status())));
        }
        return terms;
    }

    /** The terms that stand for one resource: its name in its account and region, its ARN and its ID. */
    private List<String> resource(Home home, JsonNode identity, JsonNode status) {
        return Stream.of(
                        Claim.name(kind, identity),
                        Paths.text(status, AwsKind.ARN),
                        kind.incarnation()
                                .map(field -> Paths.text(status, field))
                                .orElse(""))
                .filter(name -> !name.isEmpty())
                .map(name -> place(home) + name)
                .toList();
    }
}
