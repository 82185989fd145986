package dev.reeve.aws.internal.rds;

import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Service;
import java.util.Optional;
import java.util.Set;

/** The annotations that steer changes to a database, and its deletion. */
enum Annotation {
    ALLOW_MAJOR_VERSION_UPGRADE,
    APPLY_IMMEDIATELY,
    DELETE_AUTOMATED_BACKUPS,
    FINAL_DB_SNAPSHOT_IDENTIFIER,
    SKIP_FINAL_SNAPSHOT;

    // The spellings that ACK takes.
    private static final Set<String> TRUE = Set.of("true", "True", "TRUE", "t", "T", "1");
    private static final Set<String> FALSE = Set.of("false", "False", "FALSE", "f", "F", "0");

    Optional<String> text(Subject subject) {
        return Optional.ofNullable(subject.annotations().get(toString()));
    }

    /** Refuses any other value: guessing could lose a snapshot, or start an outage. */
    Optional<Boolean> flag(Subject subject) {
        return text(subject).map(value -> {
            if (!TRUE.contains(value) && !FALSE.contains(value)) {
                throw Setback.refused(
                        "The annotation %s is \"%s\"; make it \"true\" or \"false\".".formatted(this, value));
            }
            return TRUE.contains(value);
        });
    }

    /** For reading a resource, which a bad value must not prevent. */
    boolean isFalse(Subject subject) {
        return text(subject).filter(FALSE::contains).isPresent();
    }

    @Override
    public String toString() {
        return Service.RDS.group() + "/" + Catalog.lowerCase(name()).replace('_', '-');
    }
}
