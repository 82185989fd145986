package dev.reeve.aws.fake.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes, describes and deletes instances and clusters. They are kept in the words of their requests. */
final class Databases {
    /** What a member shows of its cluster, and may not be given. */
    static final List<String> OF_THE_CLUSTER = List.of(
            "allocatedStorage",
            "backupRetentionPeriod",
            "deletionProtection",
            "enableCloudwatchLogsExports",
            "enableIAMDatabaseAuthentication",
            "masterUserPassword",
            "masterUsername",
            "port",
            "preferredBackupWindow",
            "storageEncrypted",
            "vpcSecurityGroupIDs");

    /** What a snapshot, a clone or a replica takes from its source. */
    private static final List<String> DATA = List.of(
            "allocatedStorage",
            "databaseName",
            "dbName",
            "engine",
            "engineVersion",
            "kmsKeyID",
            "masterUserPassword",
            "masterUsername",
            "storageEncrypted");

    private static final Map<String, String> SHOWN_AS = Map.of(
            "enableCloudwatchLogsExports", "enabledCloudwatchLogsExports",
            "enableCustomerOwnedIP", "customerOwnedIPEnabled",
            "enableGlobalWriteForwarding", "globalWriteForwardingRequested",
            "enableHTTPEndpoint", "httpEndpointEnabled",
            "enableIAMDatabaseAuthentication", "iamDatabaseAuthenticationEnabled",
            "enablePerformanceInsights", "performanceInsightsEnabled",
            "scalingConfiguration", "scalingConfigurationInfo",
            "sourceDBInstanceIdentifier", "readReplicaSourceDBInstanceIdentifier",
            "dbClusterParameterGroupName", "dbClusterParameterGroup");

    private final Store store;

    Databases(Store store) {
        this.store = store;
    }

    Resource create(Kind kind, ObjectNode request) {
        Resource database = store.draft(kind, request);
        Store.need(request, "engine");
        if (isMember(database)) {
            Resource cluster = store.get(Kind.CLUSTER, request);
            cluster.require("available", "creating", "modifying");
            refuseClusterFields(request);
            database.members
                    .put("dbClusterIdentifier", cluster.name)
                    .put("promotionTier", request.path("promotionTier").asInt(1));
        } else if (!request.has("replicationSourceIdentifier")) {
            Store.need(
                    request,
                    "masterUsername",
                    database.is("manageMasterUserPassword") ? "engine" : "masterUserPassword");
            Store.need(request, isAurora(database) ? "engine" : "allocatedStorage");
        }
        if (request.has("globalClusterIdentifier")) {
            store.get(Kind.GLOBAL, request).require("available");
        }
        return launch(database);
    }

    Resource copy(Kind kind, ObjectNode request, Kind sourceKind, String sourceMember) {
        Resource database = store.draft(kind, request);
        Resource source = store.get(sourceKind, Paths.text(request, sourceMember));
        source.require("available");
        data(source).properties().forEach(entry -> database.members.putIfAbsent(entry.getKey(), entry.getValue()));
        return launch(database);
    }

    Resource snapshot(Kind kind, Resource source, ObjectNode request) {
        Resource snapshot = store.draft(kind, request);
        source.require("available", "stopped", "storage-optimization");
        snapshot.members.setAll(data(source)).put(source.kind.key, source.name).put("snapshotType", "manual");
        snapshot.work("creating");
        return store.add(snapshot);
    }

    Resource delete(Kind kind, ObjectNode request) {
        Resource database = store.get(kind, request);
        boolean skip = request.path("skipFinalSnapshot").asBoolean(false);
        boolean named = request.has("finalDBSnapshotIdentifier");
        Store.refuseIf(database.is("deletionProtection"), "Cannot delete a protected database.");
        Store.refuseIf(skip && named, "FinalDBSnapshotIdentifier cannot be given with SkipFinalSnapshot.");
        Store.refuseIf(!skip && !named && !isMember(database), "FinalDBSnapshotIdentifier is required.");
        Store.refuseIf(
                named && (isMember(database) || database.members.has("sourceDBInstanceIdentifier")),
                "FinalDBSnapshotIdentifier cannot be given for a replica or a cluster's instance.");
        if (database.status.equals("deleting")
                || (kind == Kind.CLUSTER && database.status.equals("stopped"))
                || database.members.has("globalClusterIdentifier")
                || (kind == Kind.CLUSTER && !members(database).isEmpty())) {
            throw Store.error(kind.badState, database.name + " cannot be deleted as it is now.");
        }
        if (named) {
            Kind snapshot = kind == Kind.CLUSTER ? Kind.CLUSTER_SNAPSHOT : Kind.SNAPSHOT;
            snapshot(snapshot, database, Json.object(snapshot.key, request.path("finalDBSnapshotIdentifier")));
        }
        if (kind == Kind.CLUSTER) {
            store.naming(Kind.ENDPOINT, kind.key, database.name).forEach(store::removeSlowly);
        } else {
            store.naming(kind, "sourceDBInstanceIdentifier", database.name)
                    .forEach(replica -> replica.members.remove("sourceDBInstanceIdentifier"));
        }
        store.removeSlowly(database);
        return database;
    }

    ObjectNode view(Resource database) {
        ObjectNode view = database.view();
        if (isMember(database)) {
            ObjectNode cluster = store.get(Kind.CLUSTER, view).members;
            view.setAll(cluster.deepCopy().retain(OF_THE_CLUSTER)).set("engineVersion", cluster.path("engineVersion"));
        }
        SHOWN_AS.forEach((member, shown) -> view.setAll(Json.object(shown, view.path(member))));
        var groups = view.putArray("vpcSecurityGroups");
        Json.texts(view.path("vpcSecurityGroupIDs"))
                .forEach(id -> groups.add(Json.object("vpcSecurityGroupID", id, "status", "active")));
        if (view.has("domain")) {
            view.putArray("domainMemberships")
                    .add(Json.object(
                            "domain",
                            view.path("domain"),
                            "iamRoleName",
                            view.path("domainIAMRoleName"),
                            "status",
                            "joined"));
        }
        if (database.is("manageMasterUserPassword")) {
            view.set(
                    "masterUserSecret",
                    Json.object("secretStatus", "active", "kmsKeyID", view.path("masterUserSecretKMSKeyID")));
        }
        String address = database.name + "." + store.site.region() + ".rds.example";
        String applied = database.is("rebootDue") ? "pending-reboot" : "in-sync";
        if (database.kind == Kind.CLUSTER) {
            var members = view.put("endpoint", address).putArray("dbClusterMembers");
            members(database)
                    .forEach(member -> members.add(Json.object(
                            "dbInstanceIdentifier",
                            member.name,
                            "isClusterWriter",
                            members.isEmpty(),
                            "dbClusterParameterGroupStatus",
                            applied)));
            return view.set("dbSubnetGroup", view.path("dbSubnetGroupName"));
        }
        if (!database.status.equals("creating")) {
            view.set("endpoint", Json.object("address", address, "port", view.path("port")));
        }
        view.putArray("dbParameterGroups")
                .add(Json.object(
                        "dbParameterGroupName", view.path("dbParameterGroupName"), "parameterApplyStatus", applied));
        view.putArray("optionGroupMemberships")
                .add(Json.object("optionGroupName", view.path("optionGroupName"), "status", "in-sync"));
        return view.set("dbSubnetGroup", Json.object("dbSubnetGroupName", view.path("dbSubnetGroupName")));
    }

    /** Checks the settings of a request, and spells them as RDS does. */
    void accept(ObjectNode settings) {
        for (Kind group : List.of(Kind.SUBNET_GROUP, Kind.PARAMETER_GROUP, Kind.CLUSTER_PARAMETER_GROUP)) {
            String name = Paths.text(settings, group.key);
            if (!name.isEmpty() && !name.startsWith("default")) {
                if (store.naming(group, group.key, name).isEmpty() && group == Kind.CLUSTER_PARAMETER_GROUP) {
                    throw Store.error("DBClusterParameterGroupNotFound", name + " not found.");
                }
                settings.put(group.key, store.get(group, name).name);
            }
        }
        String password = Paths.text(settings, "masterUserPassword");
        if (!password.isEmpty() && !password.matches("[^/\"@]{8,}")) {
            throw Store.invalid("The parameter MasterUserPassword, " + password + ", is not a valid password.");
        }
        if (settings.has("engineVersion")) {
            settings.put("engineVersion", fullVersion(Paths.text(settings, "engineVersion")));
        }
        if (settings.has("preferredMaintenanceWindow")) {
            settings.put(
                    "preferredMaintenanceWindow",
                    Paths.text(settings, "preferredMaintenanceWindow").toLowerCase(Locale.ROOT));
        }
        if (settings.has("kmsKeyID") && !Paths.text(settings, "kmsKeyID").contains(":key/")) {
            settings.put(
                    "kmsKeyID",
                    store.site.arn(
                            "kms", "key/" + Paths.text(settings, "kmsKeyID").replace("alias/", "for-")));
        }
    }

    /** Every engine is numbered as PostgreSQL is, and each major version's default minor one is 3. */
    static String fullVersion(String version) {
        return version.contains(".") ? version : version + ".3";
    }

    static void refuseClusterFields(JsonNode request) {
        OF_THE_CLUSTER.forEach(member -> Store.refuseIf(
                request.has(member), "The instance is a member of a cluster. Set " + member + " for the cluster."));
    }

    static boolean isMember(Resource database) {
        return database.kind == Kind.INSTANCE && database.members.has("dbClusterIdentifier");
    }

    private static boolean isAurora(Resource database) {
        return database.text("engine").startsWith("aurora");
    }

    private static ObjectNode data(Resource source) {
        return source.members.deepCopy().retain(DATA);
    }

    private List<Resource> members(Resource cluster) {
        return store.naming(Kind.INSTANCE, "dbClusterIdentifier", cluster.name);
    }

    private Resource launch(Resource database) {
        ObjectNode members = database.members;
        accept(members);
        String region = store.site.region();
        ObjectNode defaults = Json.object(
                "autoMinorVersionUpgrade",
                true,
                "backupRetentionPeriod",
                1,
                "copyTagsToSnapshot",
                false,
                "databaseInsightsMode",
                "standard",
                "dbSubnetGroupName",
                "default",
                "deletionProtection",
                false,
                "enableIAMDatabaseAuthentication",
                false,
                "engineVersion",
                "16.3",
                "monitoringInterval",
                0,
                "multiAZ",
                false,
                "networkType",
                "IPV4",
                "port",
                5432,
                "preferredBackupWindow",
                "03:00-03:30",
                "preferredMaintenanceWindow",
                "sun:05:00-sun:05:30",
                "storageEncrypted",
                false,
                "vpcSecurityGroupIDs",
                List.of("sg-default"));
        if (database.kind == Kind.INSTANCE) {
            Store.need(members, "dbInstanceClass");
            defaults.setAll(Json.object(
                    "availabilityZone",
                    region + "a",
                    "backupTarget",
                    "region",
                    "caCertificateIdentifier",
                    "rds-ca-rsa2048-g1",
                    "dbParameterGroupName",
                    "default.postgres16",
                    "dbiResourceID",
                    store.resourceId("db"),
                    "licenseModel",
                    "postgresql-license",
                    "optionGroupName",
                    "default:postgres-16",
                    "publiclyAccessible",
                    false,
                    "storageType",
                    isAurora(database) ? "aurora" : "gp2"));
        } else {
            Store.refuseIf(
                    isAurora(database) && members.path("allocatedStorage").asInt(1) > 1,
                    "Aurora takes no AllocatedStorage.");
            members.set("availabilityZones", Json.array(region + "a", region + "b", region + "c"));
            defaults.setAll(Json.object(
                    "allocatedStorage",
                    1,
                    "dbClusterParameterGroupName",
                    "default.aurora-postgresql16",
                    "dbClusterResourceID",
                    store.resourceId("cluster"),
                    "engineMode",
                    "provisioned"));
        }
        defaults.properties().forEach(entry -> members.putIfAbsent(entry.getKey(), entry.getValue()));
        database.work("creating");
        return store.add(database);
    }
}
