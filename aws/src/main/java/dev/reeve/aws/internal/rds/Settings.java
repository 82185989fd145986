package dev.reeve.aws.internal.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads RDS's description of a database in the words of its requests. The description stays as it is, for the status,
 * and the document gains:
 *
 * <ul>
 *   <li>{@code held}: what the database has, or will have once its pending values are applied
 *   <li>{@code settings}: the same, but with the spec's own value wherever a difference is not drift
 *   <li>{@code pending}: the names of the settings that RDS has yet to apply
 * </ul>
 */
final class Settings {
    /** RDS forgets each of these settings while its switch is off, and takes it only together with that switch. */
    static final Map<String, String> SWITCHES = Map.of(
            "domainIAMRoleName", "domain",
            "masterUserSecretKMSKeyID", "manageMasterUserPassword",
            "monitoringRoleARN", "monitoringInterval",
            "performanceInsightsKMSKeyID", "enablePerformanceInsights",
            "performanceInsightsRetentionPeriod", "enablePerformanceInsights");

    static final String LOGS = "enableCloudwatchLogsExports";

    /** Where a description has the settings that requests name otherwise. */
    private static final Map<String, String> SOURCES = Map.ofEntries(
            Map.entry("dbClusterParameterGroupName", "dbClusterParameterGroup"),
            Map.entry("dbParameterGroupName", "dbParameterGroups[].dbParameterGroupName"),
            Map.entry("dbSubnetGroupName", "dbSubnetGroup.dbSubnetGroupName"),
            Map.entry("enableCustomerOwnedIP", "customerOwnedIPEnabled"),
            Map.entry("enableGlobalWriteForwarding", "globalWriteForwardingRequested"),
            Map.entry("enableHTTPEndpoint", "httpEndpointEnabled"),
            Map.entry("enableIAMDatabaseAuthentication", "iamDatabaseAuthenticationEnabled"),
            Map.entry("enablePerformanceInsights", "performanceInsightsEnabled"),
            Map.entry("masterUserSecretKMSKeyID", "masterUserSecret.kmsKeyID"),
            Map.entry("optionGroupName", "dbClusterOptionGroupMemberships[].dbClusterOptionGroupName"),
            Map.entry("port", "endpoint.port"),
            Map.entry("scalingConfiguration", "scalingConfigurationInfo"));

    private static final Map<String, String> PENDING_NAMES = Map.of(
            "iamDatabaseAuthenticationEnabled",
            "enableIAMDatabaseAuthentication",
            "pendingCloudwatchLogsExports",
            LOGS);

    private Settings() {}

    /** The field, read from the settings. */
    static Field of(Field field) {
        return field.readFrom("settings." + field.member());
    }

    static ObjectNode document(JsonNode described, JsonNode spec) {
        ObjectNode held = held(described);
        ObjectNode document = Json.copy(described);
        // RDS puts asterisks there, but that is not for Reeve to rely on.
        Paths.set(document, "pendingModifiedValues.masterUserPassword", Json.MISSING);
        return document.setAll(
                Json.object("held", held, "settings", tolerating(held, spec), "pending", pending(described)));
    }

    static boolean isOn(JsonNode value) {
        return !Set.of("", "0", "false").contains(Json.text(value));
    }

    static boolean isAurora(JsonNode database) {
        return Catalog.lowerCase(Paths.text(database, "engine")).startsWith("aurora");
    }

    private static ObjectNode held(JsonNode described) {
        ObjectNode held = Json.copy(described);
        SOURCES.forEach((name, source) -> held.setAll(Json.object(name, Paths.get(described, source))));
        if (described.path("dbSubnetGroup").isString()) {
            held.set("dbSubnetGroupName", described.path("dbSubnetGroup"));
        }
        if (described.has("masterUserSecret")) {
            held.put("manageMasterUserPassword", true);
        }
        if (Paths.text(described, "globalWriteForwardingStatus").startsWith("enabl")) {
            held.put("enableGlobalWriteForwarding", true);
        }
        JsonNode options = staying(described, "optionGroupMemberships");
        JsonNode domains = staying(described, "domainMemberships");
        held.setAll(Json.object(
                "optionGroupName", options.path(0).path("optionGroupName"),
                "domain", domains.path(0).path("domain"),
                "domainIAMRoleName", domains.path(0).path("iamRoleName"),
                "vpcSecurityGroupIDs", staying(described, "vpcSecurityGroups").findValues("vpcSecurityGroupID")));

        JsonNode pending = described.path("pendingModifiedValues");
        pending.properties().stream()
                .filter(entry -> !Json.isNone(entry.getValue()))
                .filter(entry -> !Set.of("masterUserPassword", "engine").contains(entry.getKey()))
                .forEach(entry ->
                        held.set(PENDING_NAMES.getOrDefault(entry.getKey(), entry.getKey()), entry.getValue()));
        var logs = new TreeSet<>(Json.texts(described.path("enabledCloudwatchLogsExports")));
        logs.addAll(Json.texts(Paths.get(pending, "pendingCloudwatchLogsExports.logTypesToEnable")));
        Json.texts(Paths.get(pending, "pendingCloudwatchLogsExports.logTypesToDisable"))
                .forEach(logs::remove);
        return held.set(LOGS, Json.of(logs));
    }

    /** The memberships that are not on their way out. */
    private static JsonNode staying(JsonNode described, String list) {
        return Json.array(Json.items(described.path(list)).stream()
                .filter(membership -> !Paths.text(membership, "status").contains("remov"))
                .toArray());
    }

    private static ObjectNode tolerating(ObjectNode held, JsonNode spec) {
        var tolerated = new ArrayList<String>();
        String engine = Paths.text(held, "engine");
        if (EngineVersion.of(engine, Paths.text(held, "engineVersion"))
                .satisfies(EngineVersion.of(engine, Paths.text(spec, "engineVersion")))) {
            tolerated.add("engineVersion");
        }
        long storage = held.path("allocatedStorage").asLong(0);
        // Autoscaling grows storage, RDS rounds a small increase up to a tenth, and nothing shrinks it.
        if (spec.path("allocatedStorage").asLong(0) < storage) {
            tolerated.add("allocatedStorage");
        }
        // A limit that leaves no room is how autoscaling is turned off, and RDS then shows none.
        if (!held.has("maxAllocatedStorage") && spec.path("maxAllocatedStorage").asLong(0) <= storage) {
            tolerated.add("maxAllocatedStorage");
        }
        // A failover moves a database to another zone, and no call moves it back.
        tolerated.add("availabilityZone");
        if (Json.isNone(held.path("processorFeatures")) || !isOn(spec.path("useDefaultProcessorFeatures"))) {
            tolerated.add("useDefaultProcessorFeatures");
        }
        SWITCHES.forEach((setting, itsSwitch) -> {
            if (!isOn(held.path(itsSwitch))) {
                tolerated.add(setting);
            }
        });
        ObjectNode settings = held.deepCopy();
        tolerated.forEach(name -> settings.setAll(Json.object(name, spec.path(name))));
        return settings;
    }

    private static List<String> pending(JsonNode described) {
        var names = new TreeSet<String>();
        described.path("pendingModifiedValues").properties().stream()
                .filter(entry -> !Json.isNone(entry.getValue()))
                .forEach(entry -> names.add(PENDING_NAMES.getOrDefault(entry.getKey(), entry.getKey())));
        Map.of("optionGroupMemberships", "optionGroupName", "domainMemberships", "domain")
                .forEach((list, name) -> {
                    if (Paths.all(described, list + "[].status").stream()
                            .anyMatch(status -> Json.text(status).startsWith("pending-maintenance"))) {
                        names.add(name);
                    }
                });
        return List.copyOf(names);
    }
}
