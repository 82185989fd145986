package dev.reeve.aws.internal.rds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.services.rds.model.DeleteDbInstanceRequest;
import tools.jackson.databind.node.ObjectNode;

class DeletionTest {
    private static final AwsKind KIND = DbInstance.kind();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            by default   | | | skipFinalSnapshot: false, finalDBSnapshotIdentifier: db-final-abc123
            named        | | final-db-snapshot-identifier: last | skipFinalSnapshot: false, finalDBSnapshotIdentifier: last
            skipped      | | skip-final-snapshot: 'True', final-db-snapshot-identifier: last | skipFinalSnapshot: true
            with backups | | skip-final-snapshot: 1, delete-automated-backups: false | skipFinalSnapshot: true, deleteAutomatedBackups: false
            a replica    | readReplicaSourceDBInstanceIdentifier: source | | skipFinalSnapshot: true
            a member     | dbClusterIdentifier: c, deletionProtection: true | delete-automated-backups: true | skipFinalSnapshot: true
            failed       | dbInstanceStatus: failed | skip-final-snapshot: true | skipFinalSnapshot: true
            """)
    void isSent(String what, String described, String annotations, String members) {
        Call expected =
                new Call(DeleteDbInstanceRequest.class, Tables.row(members).put("dbInstanceIdentifier", "db"));

        assertThat(delete(described, "", annotations)).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            | | skip-final-snapshot: 'yes'            | skip-final-snapshot is "yes"
            | | delete-automated-backups: ''          | delete-automated-backups is ""
            | | final-db-snapshot-identifier: a--b    | final-db-snapshot-identifier is "a--b"
            dbInstanceStatus: incompatible-network | | | skip-final-snapshot: "true"
            engine: custom-oracle-ee               | | | skip-final-snapshot: "true"
            deletionProtection: true               | | | set spec.deletionProtection to false
            deletionProtection: true | deletionProtection: false | skip-final-snapshot: maybe | skip-final-snapshot is "maybe"
            deletionProtection: true, dbInstanceStatus: stopped | deletionProtection: false | | while the database is stopped
            """)
    void isHeldBack(String described, String spec, String annotations, String message) {
        assertThatThrownBy(() -> delete(described, spec, annotations))
                .isInstanceOf(Setback.class)
                .hasMessageContaining(message);
    }

    @Test
    void theDefaultNameIsValidWhereverTheIdentifierIsCut() {
        for (int length = 1; length <= 61; length++) {
            String name = Deletion.defaultSnapshotName("a".repeat(length) + "-b", "cluster-M5ENSHXFPU6XHZ4G4ZEI5QIO2U");

            assertThat(name)
                    .hasSizeLessThanOrEqualTo(63)
                    .matches("[a-z]+(-[a-z0-9]+)*")
                    .endsWith("m5enshxfpu6xhz4g4zei5qio2u");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            | | A final snapshot, db-final-abc123, is taken first.
            | skip-final-snapshot: true | No final snapshot is taken, so its data is lost.
            dbClusterIdentifier: c | | ``
            """)
    void aPreviewSaysWhatBecomesOfTheData(String described, String annotations, String note) {
        List<String> notes = KIND.calls()
                .deletionNotes()
                .apply(Tables.subject(KIND, Json.object(), annotations), document(described));

        assertThat(String.join("", notes)).isEqualTo(note);
    }

    private static List<Call> delete(String described, String spec, String annotations) {
        Subject subject = Tables.subject(KIND, Tables.row(spec).put("dbInstanceIdentifier", "db"), annotations);
        return KIND.calls().delete().apply(subject, document(described));
    }

    private static ObjectNode document(String described) {
        return Tables.row("dbInstanceIdentifier: db, dbiResourceID: db-ABC123, dbInstanceStatus: available")
                .setAll(Tables.row(described));
    }
}
