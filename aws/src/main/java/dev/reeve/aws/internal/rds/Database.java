package dev.reeve.aws.internal.rds;

import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;
import static dev.reeve.aws.internal.model.Field.Trait.DISRUPTIVE;
import static dev.reeve.aws.internal.model.Field.Trait.LOCAL;
import static dev.reeve.aws.internal.model.Field.Trait.PROTECTION;
import static dev.reeve.aws.internal.model.Field.Trait.REQUIRED;
import static dev.reeve.aws.internal.model.Field.Trait.SENSITIVE;
import static dev.reeve.aws.internal.model.Field.Trait.WRITE_ONLY;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.KindBuilder;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.State;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the declarations of an instance and a cluster share. */
final class Database {
    /** In a document: the pending changes that the spec asked for, and asked for at once. */
    static final String APPLYING = "applying";

    /** RDS gives a key's ARN, however it was named. Only KMS could say which key an alias stands for. */
    private static final Comparison KMS_KEY = (wanted, observed) ->
            Json.text(wanted).contains("alias/") || ("/" + Json.text(observed)).endsWith("/" + Json.text(wanted));

    private Database() {}

    /** @param create the kind's Create request, which gives the fields their shapes */
    static KindBuilder declare(Catalog catalog, Class<? extends SdkRequest> create) {
        return catalog.declare()
                .fixed(settings(create, "characterSetName masterUsername"))
                .fixed(
                        name(create, "engine").is(REQUIRED),
                        setting(create, "storageEncrypted").is(PROTECTION),
                        setting(create, "kmsKeyID").comparedAs(KMS_KEY),
                        // Given a source region, the SDK signs the URL that GovCloud and China ask for.
                        origin("sourceRegion"),
                        origin("preSignedURL").is(SENSITIVE),
                        Field.string("destinationRegion").is(LOCAL))
                .explains(
                        "destinationRegion",
                        "Not sent: it is the region that the create goes to, and must be the object's own.")
                .tags(Catalog.describedTags())
                .link(Link.of("kmsKeyID", "kmsKeyRef", Referent.KMS_KEY_ARN))
                .link(Link.of("masterUserSecretKMSKeyID", "masterUserSecretKMSKeyRef", Referent.KMS_KEY_ARN))
                .link(Link.of("performanceInsightsKMSKeyID", "performanceInsightsKMSKeyRef", Referent.KMS_KEY_ARN))
                .link(Link.of("monitoringRoleARN", "monitoringRoleRef", Referent.ROLE_ARN))
                .link(Link.of("vpcSecurityGroupIDs", "vpcSecurityGroupRefs", Referent.SECURITY_GROUP))
                .link(Catalogs.SUBNET_GROUPS.link("dbSubnetGroupName", "dbSubnetGroupRef"))
                .state(Database::state)
                .terminalOn(
                        "DBSubnetGroupDoesNotCoverEnoughAZs",
                        "InvalidSubnet",
                        "NetworkTypeNotSupported",
                        "StorageTypeNotAvailableFault",
                        "StorageTypeNotSupported")
                .wayOut("DBSubnetGroupNotFoundFault", "Create the subnet group, or correct spec.dbSubnetGroupName.")
                .wayOut(
                        "KMSKeyNotAccessibleFault",
                        "Enable the key, and let Reeve's role describe it and grant its use.")
                .wayOut("SnapshotQuotaExceeded", "Delete an old snapshot, raise the quota, or " + Deletion.OR_SKIP);
    }

    /** The editable fields that both kinds have, and the kind's own. */
    static List<Field> editable(Class<? extends SdkRequest> create, Field... own) {
        var fields = new ArrayList<>(settings(create, """
                allocatedStorage domainIAMRoleName iops monitoringRoleARN preferredBackupWindow vpcSecurityGroupIDs"""));
        fields.addAll(List.of(
                setting(create, "autoMinorVersionUpgrade").usually(true),
                // Turning backups on or off restarts an instance.
                setting(create, "backupRetentionPeriod").is(PROTECTION, DISRUPTIVE),
                setting(create, "copyTagsToSnapshot").usually(false),
                setting(create, "databaseInsightsMode").usually("standard"),
                setting(create, "deletionProtection").is(PROTECTION),
                setting(create, "domain").usuallyNone().is(DISRUPTIVE),
                setting(create, Settings.LOGS).usuallyNone(),
                setting(create, "enableIAMDatabaseAuthentication").usually(false),
                setting(create, "engineVersion").is(DISRUPTIVE),
                setting(create, "manageMasterUserPassword").usually(false).is(DISRUPTIVE),
                Field.secret("masterUserPassword"),
                setting(create, "masterUserSecretKMSKeyID").comparedAs(KMS_KEY),
                setting(create, "monitoringInterval").usually(0),
                setting(create, "networkType").usually("IPV4").is(DISRUPTIVE),
                setting(create, "performanceInsightsKMSKeyID").comparedAs(KMS_KEY),
                setting(create, "performanceInsightsRetentionPeriod"),
                setting(create, "port").is(DISRUPTIVE),
                name(create, "preferredMaintenanceWindow"),
                setting(create, "storageType").is(DISRUPTIVE)));
        fields.addAll(List.of(own));
        return fields;
    }

    static Field setting(Class<? extends SdkRequest> owner, String name) {
        return Settings.of(Field.of(owner, name));
    }

    static List<Field> settings(Class<? extends SdkRequest> owner, String names) {
        return Field.all(owner, names).stream().map(Settings::of).toList();
    }

    /** A setting whose case RDS changes. */
    static Field name(Class<? extends SdkRequest> owner, String name) {
        return setting(owner, name).comparedAs(IGNORING_CASE);
    }

    /** A field that says where the data came from, which a database does not remember. */
    static Field origin(String name) {
        return Field.string(name).is(WRITE_ONLY);
    }

    static String status(JsonNode document) {
        return Paths.text(document, document.has("dbInstanceStatus") ? "dbInstanceStatus" : "status");
    }

    /** DocumentDB and Neptune answer RDS's calls too. */
    static boolean isRelational(JsonNode database) {
        return !Set.of("docdb", "neptune").contains(Paths.text(database, "engine"));
    }

    /** The spec without the fields that are not the database's own, and without empty ones that it cannot do without. */
    static ObjectNode prepare(Subject database, List<String> notItsOwn) {
        Annotation.APPLY_IMMEDIATELY.flag(database);
        Annotation.ALLOW_MAJOR_VERSION_UPGRADE.flag(database);
        ObjectNode spec = database.spec().deepCopy().remove(notItsOwn);
        database.fields().stream()
                .filter(field -> !database.has(field.name()) && !Json.isSet(field.usual()))
                .filter(field -> !field.name().equals("tags"))
                .forEach(field -> spec.remove(field.name()));
        if (Settings.isOn(spec.path("manageMasterUserPassword")) && spec.has("masterUserPassword")) {
            throw Setback.refused(
                    "spec.manageMasterUserPassword has RDS make the password, and spec.masterUserPassword gives one; keep one of them.");
        }
        return spec;
    }

    /**
     * Finds the database by its name. One that has been renamed behind Reeve's back is not gone, and must be neither
     * replaced by an empty one nor forgotten.
     *
     * @param resourceId the status field with the ID that survives a renaming
     */
    static Optional<ObjectNode> find(Catalog catalog, Reader aws, Subject database, String resourceId) {
        Optional<ObjectNode> found = Reader.unless(
                        () -> catalog.find(aws, database), "DBInstanceNotFound", "DBClusterNotFoundFault")
                .orElse(Optional.empty());
        if (found.isPresent() || database.status(resourceId).isEmpty()) {
            return found;
        }
        // Listing them all is for the rare pass in which a database that was known has gone.
        for (JsonNode other : aws.all(Call.of(catalog.describe()), catalog.items())) {
            String name = Paths.text(other, catalog.member());
            String owner = Pairs.read(other.path("tagList")).get(AwsKind.OWNER);
            if (name.equalsIgnoreCase(database.text(catalog.field()))) {
                return Optional.of(Json.copy(other));
            }
            if (Paths.text(other, resourceId).equals(database.status(resourceId))
                    && owner != null
                    && owner.equals(database.annotations().get(AwsKind.OWNER))) {
                throw new Setback(Problem.terminal(
                        "Renamed",
                        "The database has been renamed to %s in AWS. Rename it back; or remove its tag %s, and this object will take it for gone."
                                .formatted(name, AwsKind.OWNER)));
            }
        }
        return Optional.empty();
    }

    static ObjectNode document(JsonNode described, Subject database, List<String> notItsOwn) {
        ObjectNode spec = database.spec().deepCopy().remove(notItsOwn);
        ObjectNode document = Settings.document(described, spec);
        document.withObjectProperty("settings").remove(notItsOwn);
        List<String> asked =
                Json.texts(document.path("pending")).stream().filter(spec::has).toList();
        return asked.isEmpty() || Annotation.APPLY_IMMEDIATELY.isFalse(database)
                ? document
                : document.set(APPLYING, Json.of(asked));
    }

    /** The call of that type, unless it would leave out something that says where the data is to come from. */
    static Call create(Subject database, Class<? extends SdkRequest> type) {
        String region = database.destination().region();
        if (database.has("destinationRegion")
                && !database.text("destinationRegion").equals(region)) {
            throw Setback.refused(
                    "spec.destinationRegion is %s, but this object's region is %s; remove the field, and choose the region with the annotation services.k8s.aws/region."
                            .formatted(database.text("destinationRegion"), region));
        }
        // The SDK signs a request for that region's host, and RDS passes it on.
        if (database.has("sourceRegion") && !Destination.isRegion(database.text("sourceRegion"))) {
            throw Setback.refused("spec.sourceRegion is not a region; give one such as eu-west-1.");
        }
        Call call = database.call(type);
        for (Field field : database.fields()) {
            boolean isOrigin = (field.has(WRITE_ONLY) && !field.name().endsWith("Password"))
                    || Set.of("dbClusterIdentifier", "globalClusterIdentifier", "replicationSourceIdentifier")
                            .contains(field.name());
            if (isOrigin
                    && Settings.isOn(database.get(field.name()))
                    && !call.input().has(field.member())) {
                throw Setback.refused(
                        "The spec calls for %s, which does not take %s; remove that, or the source that it conflicts with."
                                .formatted(call, field.path()));
            }
        }
        return call;
    }

    /** RDS goes on saying "available" for some seconds after it has accepted a change. */
    private static State state(ObjectNode document) {
        State state = Statuses.of(status(document));
        return state instanceof State.Ready && document.has(APPLYING)
                ? new State.Settling("RDS has accepted %s, and has yet to apply it."
                        .formatted(String.join(", ", Json.texts(document.path(APPLYING)))))
                : state;
    }
}
