package dev.reeve.aws.fake.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import java.time.Duration;
import java.util.List;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Modifies instances and clusters: some settings at once, and the rest by way of the pending values. */
final class Changes {
    /** From a deferred change to the maintenance window. Tests reach it by moving the clock. */
    static final Duration UNTIL_THE_WINDOW = Duration.ofDays(7);

    private static final String PENDING = "pendingModifiedValues";
    private static final List<String> OF_A_CLUSTER =
            List.of("allocatedStorage", "engineVersion", "iops", "storageType");
    private static final List<String> OF_AN_INSTANCE = List.of(
            "allocatedStorage",
            "caCertificateIdentifier",
            "dbInstanceClass",
            "dbSubnetGroupName",
            "engineVersion",
            "iops",
            "licenseModel",
            "multiAZ",
            "storageThroughput",
            "storageType");

    private final Store store;
    private final Databases databases;

    Changes(Store store, Databases databases) {
        this.store = store;
        this.databases = databases;
    }

    Resource modify(Kind kind, ObjectNode request) {
        Resource database = store.get(kind, request);
        if (!(database.status.equals("storage-full") && request.has("allocatedStorage"))) {
            database.require("available", "storage-optimization", "incompatible-parameters");
        }
        ObjectNode changes =
                request.deepCopy().remove(List.of(kind.key, "applyImmediately", "allowMajorVersionUpgrade"));
        Store.refuseIf(changes.isEmpty(), "No modifications were requested");
        changes.setAll(Json.object("port", changes.path("dbPortNumber")));
        if (Databases.isMember(database)) {
            Databases.refuseClusterFields(changes);
        }
        databases.accept(changes);
        checkVersion(database, changes, request);
        checkStorage(database, changes);
        Store.refuseIf(
                Paths.text(changes, "manageMasterUserPassword").equals("false") && !changes.has("masterUserPassword"),
                "MasterUserPassword is required to stop managing the password.");
        Store.refuseIf(
                changes.path("monitoringInterval").asInt(0) > 0 != changes.has("monitoringRoleARN"),
                "MonitoringRoleArn goes with a MonitoringInterval other than 0.");

        ObjectNode pending = database.members.withObjectProperty(PENDING);
        for (String member : kind == Kind.CLUSTER ? OF_A_CLUSTER : OF_AN_INSTANCE) {
            JsonNode value = changes.remove(member);
            if (value != null && Json.text(value).equals(database.text(member))) {
                pending.remove(member);
            } else if (value != null) {
                pending.set(member, value);
            }
        }
        applyNow(database, changes);
        if (request.path("applyImmediately").asBoolean(false) && !pending.isEmpty()) {
            // RDS is slow to start, and says "available" meanwhile.
            database.after(Resource.WORK.dividedBy(4), () -> database.status = "modifying");
            database.after(Resource.WORK, () -> applyPending(database));
        } else {
            database.after(UNTIL_THE_WINDOW, () -> applyPending(database));
        }
        if (changes.has("masterUserPassword")) {
            pending.put("masterUserPassword", "****");
            database.after(Resource.WORK, () -> pending.remove("masterUserPassword"));
        }
        return database;
    }

    static void checkVersion(Resource database, JsonNode changes, JsonNode request) {
        if (changes.has("engineVersion")) {
            var from = Runtime.Version.parse(database.text("engineVersion"));
            var to = Runtime.Version.parse(Paths.text(changes, "engineVersion"));
            Store.refuseIf(to.compareTo(from) < 0, "Cannot upgrade from " + from + " to " + to);
            Store.refuseIf(
                    to.feature() != from.feature()
                            && !request.path("allowMajorVersionUpgrade").asBoolean(false),
                    "The AllowMajorVersionUpgrade flag must be present when upgrading to a new major version.");
        }
    }

    private static void checkStorage(Resource database, ObjectNode changes) {
        int held = database.members.path("allocatedStorage").asInt(0);
        int size = changes.path("allocatedStorage").asInt(held);
        Store.refuseIf(size < held, "Storage cannot shrink.");
        Store.refuseIf(
                size > held && database.text("storageType").startsWith("io") && !changes.has("iops"),
                "You must specify both the storage size and iops.");
        if (size > held) {
            changes.put("allocatedStorage", Math.max(size, Math.ceilDiv(held * 11, 10)));
        }
    }

    private static void applyNow(Resource database, ObjectNode changes) {
        ObjectNode members = database.members.setAll(changes);
        var logs = new TreeSet<>(Json.texts(members.path("enableCloudwatchLogsExports")));
        logs.addAll(Json.texts(Paths.get(changes, "cloudwatchLogsExportConfiguration.enableLogTypes")));
        Json.texts(Paths.get(changes, "cloudwatchLogsExportConfiguration.disableLogTypes"))
                .forEach(logs::remove);
        members.set("enableCloudwatchLogsExports", Json.of(logs));
        if (changes.has("dbParameterGroupName") || changes.has("dbClusterParameterGroupName")) {
            members.put("rebootDue", true);
        }
        if (changes.has("disableDomain") || database.text("domain").equals("none")) {
            members.remove("domain");
        }
        if (changes.path("useDefaultProcessorFeatures").asBoolean(false)) {
            members.remove("processorFeatures");
        }
        if (database.text("monitoringInterval").equals("0")) {
            members.remove("monitoringRoleARN");
        }
        if (!database.is("enablePerformanceInsights")) {
            members.remove(List.of("performanceInsightsKMSKeyID", "performanceInsightsRetentionPeriod"));
        }
        if (database.text("maxAllocatedStorage").equals(database.text("allocatedStorage"))) {
            members.remove("maxAllocatedStorage");
        }
    }

    private static void applyPending(Resource database) {
        ObjectNode pending = database.members.withObjectProperty(PENDING);
        database.members.setAll(pending.deepCopy().without("masterUserPassword"));
        pending.removeAll();
        database.status = database.status.equals("modifying") ? "available" : database.status;
    }
}
