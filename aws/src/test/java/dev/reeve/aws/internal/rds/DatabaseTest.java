package dev.reeve.aws.internal.rds;

import static dev.reeve.aws.lab.Handle.eventually;
import static dev.reeve.aws.lab.World.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.fake.rds.FakeRds;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.Sample;
import dev.reeve.aws.lab.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.rds.RdsClient;
import software.amazon.awssdk.services.rds.model.ModifyDbInstanceRequest;
import tools.jackson.databind.JsonNode;

/** What is particular to instances and clusters, against the API server. */
class DatabaseTest extends LabTest {
    private static final String RDS = "rds.services.k8s.aws/";
    private static final String INSTANCE = """
            dbInstanceIdentifier: db
            dbInstanceClass: db.t4g.micro
            engine: postgres
            engineVersion: "16.3"
            allocatedStorage: 20
            masterUsername: app
            masterUserPassword: {name: db, key: password}
            """;
    private static final String CLUSTER = """
            dbClusterIdentifier: shop
            engine: aurora-postgresql
            masterUsername: app
            manageMasterUserPassword: true
            """;
    private static final String MEMBER =
            "{dbInstanceIdentifier: one, dbClusterIdentifier: Shop, dbInstanceClass: db.r6g.large, engine: aurora-postgresql}";

    @Test
    void aChangedPasswordIsSentOnceAndNeverShown() {
        World world = lab.world();
        Handle db = instance(world, "");

        world.secret("db", Map.of("password", "not/allowed"));
        assertThat(db.awaitCondition("ACK.Terminal"))
                .contains("spec.masterUserPassword")
                .doesNotContain("not/allowed");
        int refused = world.awsWrites().size();
        world.secret("db", Map.of("password", "second-password"));

        eventually(() -> rds(world, rds -> assertThat(rds.password(arn(db))).isEqualTo("second-password")));
        db.awaitReady().reconcile().reconcile();
        assertThat(world.aws().calls().stream().filter(FakeAws.Call::isWrite).skip(refused))
                .filteredOn(call ->
                        "second-password".equals(((ModifyDbInstanceRequest) call.request()).masterUserPassword()))
                .hasSize(1);
        assertThat(db.get() + " " + db.events())
                .doesNotContain("first-password", "second-password", "not/allowed", "****");
    }

    @Test
    void aRestoredDatabaseGetsThePasswordAndOutlivesItsSnapshot() {
        World world = lab.world();
        Sample sample = Sample.of("rds/DBInstance-restored");
        Handle db =
                world.prepare(sample).apply(sample.spec(), sample.annotations()).awaitReady();

        world.object("DBSnapshot", "backup").delete().awaitGone();

        rds(world, rds -> assertThat(rds.password(arn(db))).isEqualTo("first-password"));
        assertThat(Handle.isReady(db.reconcile().get())).isTrue();
    }

    @Test
    void aSnapshotOutlivesTheObjectThatItRefersTo() {
        World world = lab.world();
        Sample sample = Sample.of("rds/DBSnapshot");
        Handle snapshot =
                world.prepare(sample).apply(sample.spec(), sample.annotations()).awaitReady();

        world.object("DBInstance", "source").delete().awaitGone();

        snapshot.apply(sample.edited(), sample.annotations())
                .awaitReady()
                .delete()
                .awaitGone();
        assertThat(world.aws().resources()).singleElement().asString().contains("-final-");
    }

    @Test
    void whatRdsDoesByItselfIsNotDriftAndAMajorUpgradeNeedsConsent() {
        World world = lab.world();
        Handle db = instance(world, "maxAllocatedStorage: 100");
        rds(world, rds -> {
            rds.upgrade(arn(db), "16.8");
            rds.grow(arn(db), 50);
        });

        db.reconcile()
                .awaitUntil(
                        "upgraded",
                        stored -> Paths.text(stored, "status.engineVersion").equals("16.8"));
        assertThat(Handle.isReady(db.get())).isTrue();
        assertThat(edit(db, "engineVersion: '17'").awaitCondition("ACK.Terminal"))
                .contains(RDS + "allow-major-version-upgrade");
        assertThat(world.awsWrites()).containsExactly("CreateDBInstance");

        db.annotate(RDS + "allow-major-version-upgrade", "true").awaitReady();
        assertThat(db.text("status.engineVersion")).isEqualTo("17.3");
    }

    @Test
    void aDeferredChangeIsSentOnceAndShownUntilTheWindow() {
        World world = lab.world();
        Handle db = instance(world, "").annotate(RDS + "apply-immediately", "false");

        edit(db, "dbInstanceClass: db.r6g.large").awaitReady().reconcile().reconcile();

        assertThat(db.awaitCondition("ACK.Advisory")).contains("dbInstanceClass", "sun:05:00");
        world.advance(Duration.ofDays(7));
        db.reconcile()
                .awaitUntil(
                        "applied", stored -> !stored.path("status").toString().contains("db.r6g.large"));
        assertThat(Paths.text(db.condition("ACK.Advisory"), "status")).isNotEqualTo("True");
        assertThat(world.awsWrites()).containsExactly("CreateDBInstance", "ModifyDBInstance");
    }

    @Test
    void aStoppedDatabaseIsLeftAloneAndCanBeDeleted() {
        World world = lab.world();
        Handle db = instance(world, "");
        rds(world, rds -> rds.setStatus(arn(db), "stopped"));

        assertThat(edit(db, "multiAZ: true").awaitReason("Waiting")).contains("stopped", "spec.multiAZ");
        db.delete().awaitGone();

        assertThat(world.awsWrites()).containsExactly("CreateDBInstance", "DeleteDBInstance");
    }

    @Test
    void protectionStopsADeletionUntilTheSpecLiftsIt() {
        World world = lab.world();
        Handle db = instance(world, "deletionProtection: true");

        edit(db, "deletionProtection: null").delete().awaitReason("DeletionProtected");
        assertThat(world.awsWrites()).containsExactly("CreateDBInstance");
        edit(db, "deletionProtection: false").awaitGone();

        assertThat(world.awsWrites()).containsExactly("CreateDBInstance", "ModifyDBInstance", "DeleteDBInstance");
        assertThat(world.aws().resources()).singleElement().asString().contains(":snapshot:db-final-");
    }

    @Test
    void aFinalSnapshotWhoseNameIsTakenHasAWayOut() {
        World world = lab.world();
        Handle db = instance(world, "");
        world.direct(RdsClient.class)
                .createDBSnapshot(request -> request.dbInstanceIdentifier("db").dbSnapshotIdentifier("last"));

        db.annotate(RDS + "final-db-snapshot-identifier", "last").delete();

        assertThat(db.awaitCondition("ACK.Recoverable")).contains(RDS + "final-db-snapshot-identifier");
        db.annotate(RDS + "final-db-snapshot-identifier", "very-last").awaitGone();
        assertThat(world.aws().resources()).hasSize(2).anyMatch(arn -> arn.endsWith(":very-last"));
    }

    @Test
    void aRenamedDatabaseIsNotReplacedByAnEmptyOne() {
        World world = lab.world();
        Handle db = instance(world, "");

        rds(world, rds -> rds.rename(arn(db), "db-old"));

        assertThat(db.reconcile().awaitReason("Renamed")).contains("db-old");
        assertThat(world.awsWrites()).containsExactly("CreateDBInstance");
    }

    @Test
    void aClusterWaitsForMembersThatAreNotReeves() {
        World world = lab.world();
        Handle cluster = world.apply("DBCluster", "shop", CLUSTER).awaitReady();
        RdsClient other = world.direct(RdsClient.class);
        other.createDBInstance(request -> request.dbInstanceIdentifier("theirs")
                .dbClusterIdentifier("shop")
                .dbInstanceClass("db.r6g.large")
                .engine("aurora-postgresql"));

        assertThat(cluster.delete().awaitReason("WaitingForMembers")).contains("theirs");
        assertThat(world.awsWrites()).containsExactly("CreateDBCluster");
        other.deleteDBInstance(request -> request.dbInstanceIdentifier("theirs"));
        cluster.awaitGone();
    }

    @Test
    void aMemberSaysWhatItLeavesToItsCluster() {
        World world = lab.world();
        world.apply("DBCluster", "shop", CLUSTER);
        Handle member = world.apply("DBInstance", "one", MEMBER).awaitReady();

        edit(member, "backupRetentionPeriod: 30, masterUsername: app, engineVersion: '16'")
                .awaitReady();

        assertThat(member.awaitCondition("ACK.Advisory")).contains("decides spec.backupRetentionPeriod;");
        assertThat(world.awsWrites()).doesNotContain("ModifyDBInstance");
    }

    @Test
    void aStackComesUpAndGoesInOrderWithoutAFailedCall() {
        World world = lab.world();
        world.freeze();
        var stack = new ArrayList<>(List.of(
                world.apply("GlobalCluster", "all", "{globalClusterIdentifier: all, engine: aurora-postgresql}"),
                world.apply("DBSubnetGroup", "net", "{name: net, description: d, subnetIDs: [subnet-a, subnet-b]}"),
                world.apply(
                        "DBClusterParameterGroup", "pg", "{name: pg, description: d, family: aurora-postgresql16}")));
        stack.forEach(Handle::awaitReady);
        stack.add(world.apply("DBCluster", "shop", CLUSTER + """
                globalClusterIdentifier: all
                dbSubnetGroupName: Net
                dbClusterParameterGroupRef: {from: {name: pg}}"""));
        stack.getLast().awaitReason("Busy");
        stack.add(world.apply("DBInstance", "one", MEMBER));
        assertThat(stack.getLast().awaitReason("WaitingForReference")).contains("DBCluster");
        world.thaw();
        stack.forEach(Handle::awaitReady);

        stack.forEach(Handle::delete);
        stack.forEach(Handle::awaitGone);

        assertThat(world.awsWrites())
                .doesNotHaveDuplicates()
                .containsSubsequence(
                        "DeleteDBInstance", "RemoveFromGlobalCluster", "DeleteDBCluster", "DeleteGlobalCluster");
        assertThat(world.aws().resources()).singleElement().asString().contains(":cluster-snapshot:shop-final-");
    }

    @Test
    void whatAckStoredIsTakenOverWithNoWriteButTags() {
        World world = lab.world();
        world.secret("db", Map.of("password", "first-password"));
        world.direct(RdsClient.class)
                .createDBInstance(request -> request.dbInstanceIdentifier("db")
                        .dbInstanceClass("db.t4g.micro")
                        .engine("postgres")
                        .engineVersion("16.8")
                        .allocatedStorage(22)
                        .masterUsername("app")
                        .masterUserPassword("first-password")
                        .multiAZ(true)
                        .storageEncrypted(true)
                        .kmsKeyId("alias/db"));
        JsonNode spec = yaml(INSTANCE + """
                availabilityZone: us-west-2b
                backupTarget: region
                kmsKeyID: alias/db
                multiAZ: true
                networkType: IPV4
                optionGroupName: ""
                performanceInsightsEnabled: false
                performanceInsightsRetentionPeriod: 7
                storageEncrypted: true
                vpcSecurityGroupIDs: []""");

        world.object("DBInstance", "db")
                .apply(Json.object(
                        "metadata",
                        Map.of("finalizers", List.of(DbInstance.kind().finalizer())),
                        "spec",
                        spec))
                .awaitReady();

        assertThat(world.awsWrites()).containsExactly("AddTagsToResource");
    }

    private static Handle instance(World world, String more) {
        world.secret("db", Map.of("password", "first-password"));
        return world.apply("DBInstance", "db", INSTANCE + more).awaitReady();
    }

    private static Handle edit(Handle object, String members) {
        return object.patch(Json.object("spec", Tables.row(members)));
    }

    private static String arn(Handle object) {
        return object.text("status.ackResourceMetadata.arn");
    }

    private static void rds(World world, Consumer<FakeRds> action) {
        world.aws().hook(FakeRds.class, world.account(), Lab.REGION, action);
    }
}
