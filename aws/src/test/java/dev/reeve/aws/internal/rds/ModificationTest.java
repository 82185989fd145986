package dev.reeve.aws.internal.rds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.SdkJson;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** From RDS's description and a spec to the request, if any. */
class ModificationTest {
    private static final AwsKind KIND = DbInstance.kind();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a version's prefix          | engineVersion: '16.3'                                  | engineVersion: '16'
            an automatic upgrade        | engineVersion: '16.10'                                 | engineVersion: '16.9'
            an upgrade of Aurora MySQL  | engine: aurora-mysql, engineVersion: 8.0.mysql_aurora.3.10.0 | engineVersion: 8.0.mysql_aurora.3.05.2
            an upgrade of Oracle        | engine: oracle-ee, engineVersion: 19.0.0.0.ru-2025-01.rur-2025-01.r1 | engineVersion: 19.0.0.0.ru-2024-10.rur-2024-10.r1
            grown storage               | allocatedStorage: 150                                  | allocatedStorage: 100
            a pending class             | dbInstanceClass: a, pendingModifiedValues: {dbInstanceClass: b} | dbInstanceClass: b
            a pending, rounded size     | allocatedStorage: 100, pendingModifiedValues: {allocatedStorage: 110} | allocatedStorage: 101
            a pending port              | endpoint: {port: 1}, pendingModifiedValues: {port: 2}  | port: 2
            pending authentication      | pendingModifiedValues: {iamDatabaseAuthenticationEnabled: true} | enableIAMDatabaseAuthentication: true
            pending logs                | enabledCloudwatchLogsExports: [a, b], pendingModifiedValues: {pendingCloudwatchLogsExports: {logTypesToEnable: [c], logTypesToDisable: [a]}} | enableCloudwatchLogsExports: [c, b]
            a pending option group      | optionGroupMemberships: [{optionGroupName: a, status: pending-maintenance-removal}, {optionGroupName: b, status: pending-maintenance-apply}] | optionGroupName: B
            a group on its way out      | vpcSecurityGroups: [{vpcSecurityGroupID: a, status: removing}, {vpcSecurityGroupID: b, status: adding}] | vpcSecurityGroupIDs: [b]
            autoscaling that is off     | allocatedStorage: 20                                   | maxAllocatedStorage: 20
            a setting whose switch is off | monitoringInterval: 0                                | monitoringRoleARN: role, performanceInsightsRetentionPeriod: 7
            a key by its ID             | performanceInsightsEnabled: true, performanceInsightsKMSKeyID: 'arn:aws:kms:r:1:key/k' | performanceInsightsKMSKeyID: k
            default processor features  | processorFeatures: []                                  | useDefaultProcessorFeatures: true
            """)
    void isNotDrift(String what, String described, String spec) {
        assertThat(write(described, spec, "")).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a minor upgrade        | engineVersion: '16.9' | engineVersion: '16.10' | | engineVersion: '16.10'
            a major upgrade        | engineVersion: '16.9' | engineVersion: '17' | allow-major-version-upgrade: true | engineVersion: '17', allowMajorVersionUpgrade: true
            an upgrade called off  | engineVersion: '16.3', pendingModifiedValues: {engineVersion: '17.2'} | engineVersion: '16' | | engineVersion: '16.3'
            a deferred change      | dbInstanceClass: a | dbInstanceClass: b | apply-immediately: false | dbInstanceClass: b, applyImmediately: false
            a port                 | endpoint: {port: 1} | port: 2 | | dbPortNumber: 2
            only the logs that change | enabledCloudwatchLogsExports: [a, b] | enableCloudwatchLogsExports: [b, c] | | cloudwatchLogsExportConfiguration: {enableLogTypes: [c], disableLogTypes: [a]}
            a size with its IOPS   | storageType: io1, allocatedStorage: 100, iops: 3000 | allocatedStorage: 200 | | allocatedStorage: 200, iops: 3000
            IOPS with the grown size | storageType: io1, allocatedStorage: 150, iops: 3000 | allocatedStorage: 100, iops: 4000 | | allocatedStorage: 150, iops: 4000
            small gp3 without IOPS | storageType: gp3, allocatedStorage: 20, iops: 3000 | allocatedStorage: 50, iops: 3000 | | allocatedStorage: 50
            autoscaling off        | allocatedStorage: 30, maxAllocatedStorage: 99 | maxAllocatedStorage: 0 | | maxAllocatedStorage: 30
            a switch with its role | monitoringInterval: 0 | monitoringInterval: 60, monitoringRoleARN: r | | monitoringInterval: 60, monitoringRoleARN: r
            a role with its switch | monitoringInterval: 60, monitoringRoleARN: q | monitoringRoleARN: r | | monitoringInterval: 60, monitoringRoleARN: r
            a switch off, alone    | monitoringInterval: 60, monitoringRoleARN: q | monitoringInterval: 0, monitoringRoleARN: r | | monitoringInterval: 0
            no domain              | domainMemberships: [{domain: d, iamRoleName: r}] | domain: '' | | disableDomain: true
            no processor features  | processorFeatures: [{name: coreCount, value: '2'}] | processorFeatures: [] | | useDefaultProcessorFeatures: true
            a password taken over  | masterUserSecret: {kmsKeyID: k} | manageMasterUserPassword: false, masterUserPassword: p | | manageMasterUserPassword: false, masterUserPassword: p
            """)
    void isSent(String what, String described, String spec, String annotations, String members) {
        ObjectNode expected =
                Tables.row("dbInstanceIdentifier: db, applyImmediately: true").setAll(Tables.row(members));

        assertThat(write(described, spec, annotations)).singleElement().satisfies(call -> {
            assertThat(Tables.text(SdkJson.json(SdkJson.request(call)))).isEqualTo(Tables.text(expected));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            engineVersion: '16.3'                   | engineVersion: '17.1'  | | allow-major-version-upgrade
            engineVersion: '9.5.2'                  | engineVersion: '9.6'   | | allow-major-version-upgrade
            engine: mysql, engineVersion: 8.0.39    | engineVersion: '8.4'   | | allow-major-version-upgrade
            engine: mariadb, engineVersion: 10.6.1  | engineVersion: '10.11' | | allow-major-version-upgrade
            engineVersion: '16.3'                   | engineVersion: '15.9'  | allow-major-version-upgrade: true | cannot downgrade
            dbInstanceClass: a                      | dbInstanceClass: b     | apply-immediately: later | apply-immediately is "later"
            networkType: IPV4                       | networkType: DUAL      | apply-immediately: false | spec.networkType cannot be deferred
            masterUserSecret: {kmsKeyID: k}         | manageMasterUserPassword: false | | set spec.masterUserPassword
            dbInstanceStatus: stopped               | multiAZ: true          | | spec.multiAZ will be sent once it runs again
            dbInstanceStatus: storage-optimization  | allocatedStorage: 99   | | optimizing the storage
            """)
    void isHeldBack(String described, String spec, String annotations, String message) {
        assertThatThrownBy(() -> write(described, spec, annotations))
                .isInstanceOf(Setback.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            dbSnapshotIdentifier: s, sourceDBInstanceIdentifier: i | spec.sourceDBInstanceIdentifier
            dbSnapshotIdentifier: s, dbClusterIdentifier: c        | spec.dbClusterIdentifier
            sourceRegion: eu-west-1                                | spec.sourceRegion
            destinationRegion: eu-west-1                           | spec.destinationRegion
            """)
    void aCreateNeverDropsASource(String spec, String field) {
        Subject subject = Tables.subject(KIND, Tables.row(spec), "");

        assertThatThrownBy(() -> KIND.calls().create().apply(subject))
                .isInstanceOf(Setback.class)
                .hasMessageContaining(field);
    }

    @Test
    void noStatusHoldsAPendingPassword() {
        ObjectNode document = Settings.document(
                Tables.row("pendingModifiedValues: {masterUserPassword: hunter22, port: 1}"), Json.object());

        assertThat(KIND.status(Json.object(), document).toString())
                .contains("port")
                .doesNotContain("hunter22");
    }

    private static List<Call> write(String described, String spec, String annotations) {
        Subject subject = Tables.subject(KIND, Tables.row(spec).put("dbInstanceIdentifier", "db"), annotations);
        return Tables.write(
                KIND,
                subject,
                Settings.document(Tables.row("engine: postgres").setAll(Tables.row(described)), subject.spec()));
    }
}
