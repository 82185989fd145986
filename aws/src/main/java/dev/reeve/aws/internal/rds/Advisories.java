package dev.reeve.aws.internal.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a database's owner should know, though nothing is wrong. */
final class Advisories {
    private Advisories() {}

    static List<Advisory> of(Subject database, ObjectNode document) {
        var advisories = new ArrayList<Advisory>();
        List<String> pending = Json.texts(document.path("pending"));
        if (!pending.isEmpty() && !document.has(Database.APPLYING)) {
            advisories.add(new Advisory(
                    "ChangesPending",
                    "RDS has yet to apply %s; deferred changes wait for the maintenance window, %s UTC."
                            .formatted(
                                    String.join(", ", pending), Paths.text(document, "preferredMaintenanceWindow"))));
        }
        rebootDue(awaitingReboot(document)).ifPresent(advisories::add);
        List<String> overtaken = overtaken(database, document);
        if (!overtaken.isEmpty()) {
            advisories.add(new Advisory(
                    "CannotGoBack",
                    String.join("; ", overtaken) + ". RDS cannot go back, so bring the spec up to date."));
        }
        return advisories;
    }

    static Optional<Advisory> rebootDue(List<String> instances) {
        return Optional.of(instances)
                .filter(names -> !names.isEmpty())
                .map(names -> new Advisory(
                        "RebootDue",
                        "Changed parameters take effect only after a reboot of " + String.join(", ", names)
                                + "; Reeve does not reboot databases."));
    }

    /** The instances that a description, of an instance or of a cluster, says are due a reboot. */
    static List<String> awaitingReboot(JsonNode database) {
        return Stream.concat(Stream.of(database), Json.items(database.path("dbClusterMembers")).stream())
                .filter(instance -> Stream.of(
                                "dbParameterGroups[].parameterApplyStatus", "dbClusterParameterGroupStatus")
                        .anyMatch(path -> Paths.text(instance, path).equals("pending-reboot")))
                .map(instance -> Paths.text(instance, "dbInstanceIdentifier"))
                .sorted()
                .toList();
    }

    /** The differences that {@link Settings} tolerates, and that nothing automatic accounts for. */
    private static List<String> overtaken(Subject database, JsonNode document) {
        JsonNode held = document.path("held");
        String engine = Paths.text(held, "engine");
        var names = new ArrayList<String>();
        var running = EngineVersion.of(engine, Paths.text(held, "engineVersion"));
        var wanted = EngineVersion.of(engine, database.text("engineVersion"));
        if (running.isLaterThan(wanted)
                && Paths.text(held, "autoMinorVersionUpgrade").equals("false")) {
            names.add("engineVersion");
        }
        double roundedUp = Math.ceil(1.1 * database.get("allocatedStorage").asLong(0));
        if (!held.has("maxAllocatedStorage") && held.path("allocatedStorage").asLong(0) > roundedUp) {
            names.add("allocatedStorage");
        }
        if (!Settings.isOn(held.path("multiAZ"))
                && !database.text("availabilityZone").equals(Paths.text(held, "availabilityZone"))) {
            names.add("availabilityZone");
        }
        return names.stream()
                .filter(name -> database.has(name) && document.path("settings").has(name))
                .map(name -> "spec.%s is %s, but the database has %s"
                        .formatted(name, database.text(name), Paths.text(held, name)))
                .toList();
    }
}
