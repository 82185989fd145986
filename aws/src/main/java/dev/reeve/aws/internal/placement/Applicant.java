package dev.reeve.aws.internal.placement;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.sdk.Destination;
import java.util.Map;
import java.util.Optional;

/**
 * What placing an object depends on.
 *
 * @param home where its resource is, once it may have one
 * @param storedAccount the account in its status. It chooses a role, as in ACK, only where namespaces trust each
 *     other: whoever may write a status could name any account.
 */
public record Applicant(
        AwsKind kind,
        Marks object,
        String namespace,
        Marks namespaceMarks,
        Optional<Home> home,
        Optional<String> storedAccount,
        boolean deleting) {

    /** The labels and annotations of an object. */
    public record Marks(Map<String, String> labels, Map<String, String> annotations) {
        public static final Marks NONE = new Marks(Map.of(), Map.of());

        public Marks {
            labels = Map.copyOf(labels);
            annotations = Map.copyOf(annotations);
        }

        /** An annotation under ACK's prefix. An empty one counts as absent. */
        public Optional<String> ack(String name) {
            return annotation("services.k8s.aws/" + name);
        }

        public Optional<String> annotation(String key) {
            return Optional.ofNullable(annotations.get(key)).filter(value -> !value.isEmpty());
        }
    }

    public record Home(String account, String region) {
        public static Home of(Destination destination) {
            return new Home(destination.account(), destination.region());
        }
    }
}
