package dev.reeve.directives.internal.core;

import dev.reeve.directives.internal.keys.RecordKey;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.PodTemplateSpec;
import io.fabric8.kubernetes.api.model.apps.DaemonSet;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.apps.StatefulSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads annotations, which fabric8 may give as null. */
public final class Annotations {
    public static final String PAUSED = "reeve.dev/paused";

    private Annotations() {}

    public static Map<String, String> of(HasMetadata object) {
        return of(Optional.of(object.getMetadata()));
    }

    /** None for an object that is no workload. */
    public static Map<String, String> ofTemplate(HasMetadata object) {
        return of(template(object).map(PodTemplateSpec::getMetadata));
    }

    /** As the engine has it: any value but "false" pauses. */
    public static boolean isPaused(HasMetadata object) {
        return !Set.of("", "false").contains(of(object).getOrDefault(PAUSED, ""));
    }

    /** The empty text where there is no such record. */
    public static String record(HasMetadata object, RecordKey record) {
        return (record.isOnTemplate() ? ofTemplate(object) : of(object)).getOrDefault(record.key(), "");
    }

    public static Optional<PodTemplateSpec> template(HasMetadata object) {
        return switch (object) {
            case Deployment it -> Optional.ofNullable(it.getSpec()).map(spec -> spec.getTemplate());
            case StatefulSet it -> Optional.ofNullable(it.getSpec()).map(spec -> spec.getTemplate());
            case DaemonSet it -> Optional.ofNullable(it.getSpec()).map(spec -> spec.getTemplate());
            default -> Optional.empty();
        };
    }

    private static Map<String, String> of(Optional<ObjectMeta> metadata) {
        return metadata.map(ObjectMeta::getAnnotations).orElse(Map.of());
    }
}
