package dev.reeve.aws.internal.rds;

import static java.util.stream.Collectors.joining;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Setback;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns an edit of an instance or a cluster into the members of one Modify call, since RDS takes one at a time. */
final class Modification {
    private static final List<String> STORAGE = List.of("allocatedStorage", "iops", "storageThroughput", "storageType");
    /** RDS can defer these but does not show them as pending, so they would be sent again until the window came. */
    private static final List<String> UNSEEN_IF_DEFERRED = List.of("dbClusterInstanceClass", "networkType");

    private final Edit edit;
    private final ObjectNode members;

    private Modification(Edit edit) {
        this.edit = edit;
        this.members = edit.members();
    }

    static ObjectNode of(Edit edit) {
        requireRunning(edit);
        var modification = new Modification(edit);
        modification.timing();
        modification.version();
        modification.storage();
        modification.switches();
        modification.password();
        modification.logs();
        return modification.members;
    }

    static void requireRunning(Edit edit) {
        if (Database.status(edit.document()).equals(Statuses.STOPPED)) {
            String paths = edit.differences().stream()
                    .map(difference -> difference.field().path())
                    .collect(joining(", "));
            throw Setback.waiting("The database is stopped, and Reeve does not start it; " + paths
                    + " will be sent once it runs again.");
        }
    }

    private void timing() {
        boolean now = Annotation.APPLY_IMMEDIATELY.flag(edit.subject()).orElse(true);
        for (String name : UNSEEN_IF_DEFERRED) {
            if (!now && members.has(name)) {
                throw Setback.refused(
                        "spec.%s cannot be deferred, because RDS would not show it as pending; remove the annotation %s when the change may be made."
                                .formatted(name, Annotation.APPLY_IMMEDIATELY));
            }
        }
        members.put("applyImmediately", now);
    }

    private void version() {
        if (members.has("engineVersion")) {
            members.setAll(EngineVersion.upgrade(edit));
        }
    }

    /** Provisioned IOPS are checked against the size, so RDS wants the two together. */
    private void storage() {
        JsonNode held = edit.document().path("held");
        ObjectNode next = Json.copy(held).setAll(members);
        if (members.has("maxAllocatedStorage") && !Settings.isOn(members.path("maxAllocatedStorage"))) {
            members.set("maxAllocatedStorage", next.path("allocatedStorage"));
        }
        if (STORAGE.stream().noneMatch(members::has)) {
            return;
        }
        if (Database.status(edit.document()).equals("storage-optimization")) {
            throw Setback.waiting("RDS is optimizing the storage, and takes no other change to it until that is done.");
        }
        if (takesIops(next)) {
            members.setAll(Json.object("allocatedStorage", next.path("allocatedStorage")));
            if (takesIops(held) || edit.subject().has("iops")) {
                also("iops");
            }
        }
    }

    /** Below a size that depends on the engine, gp3 has a fixed rate, and naming even that one is an error. */
    private static boolean takesIops(JsonNode database) {
        String type = Paths.text(database, "storageType");
        String engine = Paths.text(database, "engine");
        int least = engine.contains("sqlserver") ? 0 : engine.contains("oracle") ? 200 : 400;
        return type.startsWith("io")
                || (type.equals("gp3") && database.path("allocatedStorage").asLong(0) >= least);
    }

    private void switches() {
        ObjectNode changed = edit.members();
        if (changed.has("databaseInsightsMode")) {
            also("enablePerformanceInsights");
            if (Settings.isOn(members.path("enablePerformanceInsights"))) {
                also("performanceInsightsRetentionPeriod");
            }
        }
        Settings.SWITCHES.forEach((setting, itsSwitch) -> {
            if (changed.has(itsSwitch) && !Settings.isOn(changed.path(itsSwitch))) {
                members.remove(setting);
            } else if (changed.has(itsSwitch) || changed.has(setting)) {
                also(itsSwitch);
                also(setting);
            }
        });
    }

    private void password() {
        if (edit.changes("manageMasterUserPassword") && !Settings.isOn(edit.to("manageMasterUserPassword"))) {
            if (!edit.subject().has("masterUserPassword")) {
                throw Setback.refused(
                        "spec.manageMasterUserPassword can be turned off only with a password to take over; set spec.masterUserPassword.");
            }
            members.set("masterUserPassword", edit.subject().get("masterUserPassword"));
        }
    }

    private void logs() {
        if (members.remove(Settings.LOGS) != null) {
            members.set(
                    "cloudwatchLogsExportConfiguration",
                    Json.object(
                            "enableLogTypes",
                            edit.added(Settings.LOGS),
                            "disableLogTypes",
                            edit.removed(Settings.LOGS)));
        }
    }

    /** Adds a setting that does not change, if it has a value. */
    private void also(String member) {
        edit.subject().fields().stream()
                .filter(field -> field.member().equals(member))
                .map(field -> edit.to(field.name()))
                .filter(value -> !Json.isNone(value))
                .forEach(value -> members.set(member, value));
    }
}
