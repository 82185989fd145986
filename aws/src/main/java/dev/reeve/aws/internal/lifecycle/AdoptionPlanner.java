package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Plans {@code adoption-policy: adopt}, the one case in which Reeve writes a spec. */
final class AdoptionPlanner {
    static final Notice ADOPTED = Notice.normal("Adopted", "Adopted the existing resource.");

    private AdoptionPlanner() {}

    static Plan adopt(Snapshot snapshot, Remote.Present present) {
        AwsObject object = snapshot.object();
        AwsKind kind = object.kind();
        refuseAnotherName(snapshot);
        ObjectNode spec = observedSpec(kind, present, snapshot.defaultTags());
        ObjectNode resolved = spec.deepCopy();
        for (Field field : kind.fields()) {
            if (isKept(object, field, present)) {
                Paths.set(spec, field.name(), object.spec().path(field.name()));
                Paths.set(resolved, field.name(), snapshot.wanted().get(field));
            }
        }
        kind.links().stream()
                .flatMap(link -> link.referencePath().stream())
                .filter(object.spec()::has)
                .forEach(reference -> spec.set(reference, object.spec().path(reference)));
        Claim claim = Claim.onExisting(kind, present.subject().withSpec(resolved), snapshot.now());
        Applied applied = Applied.inheriting(kind, snapshot.wanted().withSpec(resolved), _ -> true);
        var annotations = Map.of(
                AwsKind.OWNER,
                object.ownerId(),
                AwsObject.ADOPTED,
                "true",
                Claim.ANNOTATION,
                claim.text(),
                Applied.ANNOTATION,
                applied.text());
        ObjectNode patch = object.hold(annotations, "").map(Action.Patch::patch).orElseGet(Json::object);
        patch.set("spec", Json.mergePatch(object.spec(), spec));
        return Plan.of(
                        new Next.Again(),
                        new Action.Patch(object.target(), patch, "adopt the resource"),
                        saveIdentity(snapshot, present))
                .withNotice(ADOPTED);
    }

    static Action saveIdentity(Snapshot snapshot, Remote.Present present) {
        ObjectNode status = Report.on(snapshot).showing(present.subject()).status();
        return new Action.Save(
                snapshot.object().target(),
                Json.mergePatch(snapshot.object().status(), status),
                "save the resource's identity");
    }

    /** All that AWS says of the resource, as a spec. */
    static ObjectNode observedSpec(AwsKind kind, Remote.Present present, Map<String, String> defaultTags) {
        var spec = Json.object();
        for (Field field : kind.fields()) {
            JsonNode value = field.in(present.document());
            if (!kind.isTags(field) && !field.has(Trait.LOCAL) && !Json.isNone(value)) {
                spec.set(field.name(), value);
            }
        }
        Map<String, String> tags = Tags.ofUser(present.tags(), defaultTags);
        return kind.tagging()
                .filter(_ -> !tags.isEmpty())
                .map(tagging -> tagging.into(spec, tags))
                .orElse(spec);
    }

    /** What AWS cannot tell, what holds a reference, and what the API server would not let change. */
    private static boolean isKept(AwsObject object, Field field, Remote.Present present) {
        boolean refers = object.kind().links().stream()
                .filter(link -> link.field().equals(field.name()))
                .map(Link::referencePath)
                .flatMap(Optional::stream)
                .anyMatch(path -> !Paths.all(object.spec(), path).isEmpty());
        boolean frozen = field.has(Trait.IMMUTABLE) && object.spec().has(field.name());
        if (frozen
                && !field.has(Trait.WRITE_ONLY)
                && !field.matches(object.spec().path(field.name()), field.in(present.document()))) {
            throw Setback.refused(
                    "%s is %s, but the resource to adopt has %s; create the object again with that value, or without a spec."
                            .formatted(
                                    field.path(),
                                    Masks.withoutUrlPassword(object.spec().path(field.name())),
                                    field.in(present.document())));
        }
        return refers || frozen || field.has(Trait.WRITE_ONLY) || field.has(Trait.LOCAL);
    }

    private static void refuseAnotherName(Snapshot snapshot) {
        for (var named : snapshot.directives().adoptionFields().path("spec").properties()) {
            JsonNode own = snapshot.wanted().spec().path(named.getKey());
            if (!Json.isNone(own)
                    && snapshot.kind()
                            .field(named.getKey())
                            .filter(field -> !field.matches(own, named.getValue()))
                            .isPresent()) {
                throw Setback.refused("spec.%s is %s, but services.k8s.aws/adoption-fields says %s; make them agree."
                        .formatted(named.getKey(), own, named.getValue()));
            }
        }
    }
}
