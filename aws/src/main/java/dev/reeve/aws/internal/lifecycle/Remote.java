package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Subject;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** What AWS holds for an object. */
sealed interface Remote {
    /** AWS could not be asked, or did not say. */
    record Unknown(Problem problem) implements Remote {}

    /** AWS was not asked, because the object has lost its own {@link Bookkeeping} or carries another's. */
    record Unbooked() implements Remote {}

    /** @param subject as it was looked for */
    record Absent(Subject subject) implements Remote {}

    /** @param subject as it was looked for, with the status that was observed */
    record Present(Subject subject, ObjectNode document, Map<String, String> tags) implements Remote {
        public Present {
            tags = Map.copyOf(tags);
        }
    }
}
