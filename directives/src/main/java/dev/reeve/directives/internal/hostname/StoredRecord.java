package dev.reeve.directives.internal.hostname;

import dev.reeve.directives.internal.core.Annotations;
import dev.reeve.directives.internal.keys.Kinds;
import dev.reeve.directives.internal.keys.RecordKey;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Target;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A RecordSet object, whoever wrote it.
 *
 * @param name in lower case; relative to the zone unless it ends in a dot
 * @param zone the HostedZone that it refers to, with an empty name if it gives {@code zoneId} instead
 * @param maker empty unless the directive made it
 * @param refusal why AWS will not take it, or the empty text
 */
record StoredRecord(
        Target target,
        String name,
        String type,
        Key zone,
        String zoneId,
        Answer answer,
        Optional<Maker> maker,
        String createdAt,
        boolean isLeaving,
        String refusal) {
    static final Index<GenericKubernetesResource> BY_MAKER = new Index<>(
            Kinds.RECORD_SET,
            "hostname-maker",
            object -> maker(object).map(Maker::uid).stream().toList());

    /** Only the types that say where a name points; a TXT or MX record can stand beside any address. */
    static final Index<GenericKubernetesResource> BY_NAME = new Index<>(Kinds.RECORD_SET, "hostname-name", object -> {
        StoredRecord record = of(object);
        return Set.of("A", "AAAA", "CNAME").contains(record.type()) ? List.of(record.name()) : List.of();
    });

    /** @param key the annotation that asked for the record */
    record Maker(String uid, String title, String key) {}

    static StoredRecord of(GenericKubernetesResource object) {
        JsonNode tree = JsonMapper.shared().valueToTree(object.getAdditionalProperties());
        JsonNode spec = tree.path("spec");
        JsonNode zone = spec.at("/hostedZoneRef/from");
        String zoneNamespace = zone.path("namespace").asString("");
        return new StoredRecord(
                Target.of(Kinds.RECORD_SET, object),
                spec.path("name").asString("").toLowerCase(Locale.ROOT).replace("\\052", "*"),
                spec.path("recordType").asString(""),
                new Key(
                        zoneNamespace.isEmpty() ? Key.of(object).namespace() : zoneNamespace,
                        zone.path("name").asString("")),
                Names.bareId(spec.path("hostedZoneID").asString("")),
                Answer.of(spec),
                maker(object),
                object.getMetadata().getCreationTimestamp(),
                object.isMarkedForDeletion(),
                tree.at("/status/conditions")
                        .valueStream()
                        .filter(condition -> condition.path("type").asString("").equals("ACK.Terminal")
                                && condition.path("status").asString("").equals("True"))
                        .map(condition -> condition.path("message").asString(""))
                        .findFirst()
                        .orElse(""));
    }

    boolean isMadeBy(String uid) {
        return maker.filter(it -> it.uid().equals(uid)).isPresent();
    }

    boolean isIn(Zone other) {
        return zone.equals(other.key()) || (!zoneId.isEmpty() && zoneId.equals(other.id()));
    }

    private static Optional<Maker> maker(GenericKubernetesResource object) {
        String key = Annotations.record(object, RecordKey.MADE_FOR);
        return object.getMetadata().getOwnerReferences().stream()
                .filter(owner -> !key.isEmpty() && Boolean.TRUE.equals(owner.getController()))
                .findFirst()
                .map(owner -> new Maker(
                        owner.getUid(),
                        owner.getKind() + " " + new Key(Key.of(object).namespace(), owner.getName()),
                        key));
    }
}
