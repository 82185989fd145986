package dev.reeve.aws.internal.rds;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Ready    | available Complete inactive storage-initialization storage-optimization
            Settling | stopped
            Deleting | delete-precheck deleted deleting
            Busy     | backing-up backtracking configuring-enhanced-monitoring configuring-iam-database-auth configuring-log-exports
            Busy     | converting-to-vpc copying creating failing-over maintenance migrating modifying moving-to-vpc pending
            Busy     | preparing-data-migration promoting reactivating rebooting renaming resetting-master-credentials scaling-compute
            Busy     | starting stopping storage-config-upgrade suspending switching-over update-iam-db-auth upgrading yet-unknown
            Failed   | cloning-failed failed inaccessible-encryption-credentials inaccessible-encryption-credentials-recoverable
            Failed   | incompatible-create incompatible-network incompatible-option-group incompatible-parameters incompatible-restore
            Failed   | Incomplete insufficient-capacity insufficient-resource-limits Invalid migration-failed restore-error
            Failed   | storage-full suspended unsupported-configuration upgrade-failed
            """)
    void classesEveryStatus(String state, String statuses) {
        assertThat(statuses.split(" "))
                .allSatisfy(status -> assertThat(Statuses.of(status).getClass().getSimpleName())
                        .isEqualTo(state));
    }
}
