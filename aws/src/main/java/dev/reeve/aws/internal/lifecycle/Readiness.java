package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;

/** How far another object is, by ACK's conditions. It may belong to one of ACK's own controllers. */
public enum Readiness {
    SYNCED,
    PENDING,
    TERMINAL,
    DELETING;

    public static Readiness of(GenericKubernetesResource object) {
        if (object.getMetadata().getDeletionTimestamp() != null) {
            return DELETING;
        }
        var met = Paths.all(Json.of(object.getAdditionalProperties()), "status.conditions[]").stream()
                .filter(condition -> Paths.text(condition, "status").equals("True"))
                .map(condition -> Paths.text(condition, "type"))
                .toList();
        return met.contains(Verdicts.TERMINAL) ? TERMINAL : met.contains(Verdicts.SYNCED) ? SYNCED : PENDING;
    }

    /** Words that follow the object's name. */
    String describe() {
        return switch (this) {
            case SYNCED -> "is ready";
            case PENDING -> "is not ready yet";
            case TERMINAL -> "is in a terminal condition; see its status";
            case DELETING -> "is being deleted";
        };
    }
}
