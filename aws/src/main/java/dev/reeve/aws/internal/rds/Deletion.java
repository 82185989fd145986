package dev.reeve.aws.internal.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The rules for deleting a database: its protection, and its final snapshot. */
final class Deletion {
    static final String OR_SKIP = "annotate this object with " + Annotation.SKIP_FINAL_SNAPSHOT
            + ": \"true\" to delete it without a final snapshot.";
    static final String NAME_TAKEN = "Give the final snapshot another name with the annotation "
            + Annotation.FINAL_DB_SNAPSHOT_IDENTIFIER + ", or delete the snapshot that has this one.";
    static final String BAD_STATE =
            "Reeve will try again, but never starts a stopped database. If RDS can take no snapshot of one that is to be deleted, "
                    + OR_SKIP;

    private static final Pattern NAME = Pattern.compile("(?!.*--)(?!.*-$)[A-Za-z][A-Za-z0-9-]{0,254}");
    /** The longest name that every call on a cluster's snapshot takes. */
    private static final int LONGEST = 63;

    private static final Set<String> BEYOND_SNAPSHOTS = Set.of(
            "cloning-failed",
            "failed",
            "inaccessible-encryption-credentials",
            "incompatible-create",
            "incompatible-network",
            "incompatible-restore",
            "migration-failed");

    private Deletion() {}

    /**
     * The members of a Delete call.
     *
     * @param hasOwnData false for a replica or a cluster's member, whose data lives on elsewhere
     */
    static ObjectNode members(Subject database, JsonNode document, boolean hasOwnData) {
        boolean skip = Annotation.SKIP_FINAL_SNAPSHOT.flag(database).orElse(false) || !hasOwnData;
        ObjectNode members = Json.object("skipFinalSnapshot", skip);
        Annotation.DELETE_AUTOMATED_BACKUPS
                .flag(database)
                .ifPresent(delete -> members.put("deleteAutomatedBackups", delete));
        if (skip) {
            return members;
        }
        if (BEYOND_SNAPSHOTS.contains(Database.status(document))) {
            throw Setback.refused("RDS takes no snapshot of a database whose status is %s; repair it, or %s"
                    .formatted(Database.status(document), OR_SKIP));
        }
        if (Paths.text(document, "engine").startsWith("custom-")) {
            throw Setback.refused("RDS Custom takes no final snapshot; take one yourself, then " + OR_SKIP);
        }
        return members.put("finalDBSnapshotIdentifier", snapshotName(database, document));
    }

    /** What a preview says becomes of the data. */
    static List<String> notes(Subject database, JsonNode document, boolean hasOwnData) {
        if (!hasOwnData) {
            return List.of();
        }
        return Annotation.SKIP_FINAL_SNAPSHOT.flag(database).orElse(false)
                ? List.of("No final snapshot is taken, so its data is lost.")
                : List.of("A final snapshot, " + snapshotName(database, document) + ", is taken first.");
    }

    /** The call that lifts the deletion protection, if there is one and the spec asks for that. */
    static Optional<Call> unprotect(Call modify, Subject database, JsonNode document) {
        if (!Settings.isOn(document.path("deletionProtection"))) {
            return Optional.empty();
        }
        boolean ignored = database.annotations()
                .getOrDefault("services.k8s.aws/ignore-field-drift", "")
                .contains("spec.deletionProtection");
        if (ignored || !database.text("deletionProtection").equals("false")) {
            throw new Setback(Problem.terminal(
                    "DeletionProtected",
                    "Deletion protection is on. To delete the database, set spec.deletionProtection to false%s; to keep it, annotate this object with services.k8s.aws/deletion-policy: retain."
                            .formatted(ignored ? " and take it out of services.k8s.aws/ignore-field-drift" : "")));
        }
        if (Database.status(document).equals(Statuses.STOPPED)) {
            throw Setback.waiting(
                    "Deletion protection cannot be turned off while the database is stopped, and Reeve does not start it; start it.");
        }
        // This takes effect at once. ApplyImmediately would set off every deferred change as well.
        return Optional.of(modify.with("deletionProtection", false));
    }

    /** Unique to one incarnation of a database, and the same on every attempt. */
    static String defaultSnapshotName(String identifier, String resourceId) {
        String suffix = "-final-" + Catalog.lowerCase(resourceId.substring(resourceId.lastIndexOf('-') + 1));
        String stem = identifier.substring(0, Math.min(identifier.length(), LONGEST - suffix.length()));
        return stem.replaceFirst("-$", "") + suffix;
    }

    private static String snapshotName(Subject database, JsonNode document) {
        Optional<String> given = Annotation.FINAL_DB_SNAPSHOT_IDENTIFIER.text(database);
        if (given.isPresent() && !NAME.matcher(given.get()).matches()) {
            throw Setback.refused(
                    "The annotation %s is \"%s\"; make it a letter followed by up to 254 letters, digits and single hyphens, with no hyphen last."
                            .formatted(Annotation.FINAL_DB_SNAPSHOT_IDENTIFIER, given.get()));
        }
        return given.orElseGet(() -> document.has("dbiResourceID")
                ? defaultSnapshotName(
                        Paths.text(document, "dbInstanceIdentifier"), Paths.text(document, "dbiResourceID"))
                : defaultSnapshotName(
                        Paths.text(document, "dbClusterIdentifier"), Paths.text(document, "dbClusterResourceID")));
    }
}
