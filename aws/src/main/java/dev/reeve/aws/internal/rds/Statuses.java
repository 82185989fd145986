package dev.reeve.aws.internal.rds;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.State;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.databind.node.ObjectNode;

/** Classes RDS's statuses. Its kinds draw on one vocabulary. */
final class Statuses {
    static final String STOPPED = "stopped";

    /** Work on storage can go on for days, and the database is in full service meanwhile. */
    private static final Set<String> READY =
            Set.of("available", "complete", "inactive", "storage-initialization", "storage-optimization");

    private static final Set<String> DELETING = Set.of("delete-precheck", "deleted", "deleting");
    private static final Pattern FAILED =
            Pattern.compile("(inaccessible|incompatible|insufficient|unsupported)-.*|(.*-)?(failed|error)");
    private static final String REPLACE = "RDS cannot recover it; restore a backup under another name.";
    private static final Map<String, String> CURES = Map.ofEntries(
            Map.entry("inaccessible-encryption-credentials", REPLACE),
            Map.entry("inaccessible-encryption-credentials-recoverable", "Enable its KMS key, then start it."),
            Map.entry("incompatible-network", "Check that its subnets exist and have free addresses."),
            Map.entry("incompatible-option-group", "Correct its option group."),
            Map.entry("incompatible-parameters", "Correct its parameter group, then reboot it."),
            Map.entry("incomplete", "Give it subnets in two availability zones."),
            Map.entry("insufficient-capacity", "Choose another instance class, or try again later."),
            Map.entry("invalid", "Give it subnets that exist."),
            Map.entry("storage-full", "Raise spec.allocatedStorage."),
            Map.entry("suspended", "Check its role, secrets and network."));

    private Statuses() {}

    static Function<ObjectNode, State> at(String path) {
        return document -> of(Paths.text(document, path));
    }

    /** Any status that is not named here is work in progress, as nearly all that RDS has added over the years are. */
    static State of(String given) {
        String status = Catalog.lowerCase(given);
        String says = "RDS reports the status " + given + ".";
        if (READY.contains(status)) {
            return State.READY;
        }
        if (DELETING.contains(status)) {
            return new State.Deleting();
        }
        // Not busy, which would put off a deletion for ever. Modification holds back the edits.
        if (status.equals(STOPPED)) {
            return new State.Settling("The database is stopped; Reeve does not start it.");
        }
        return CURES.containsKey(status) || FAILED.matcher(status).matches()
                ? new State.Failed(says + " " + CURES.getOrDefault(status, "Its events in RDS give the cause."))
                : new State.Busy(says);
    }
}
