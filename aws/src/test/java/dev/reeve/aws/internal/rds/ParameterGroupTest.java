package dev.reeve.aws.internal.rds;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.fake.rds.FakeRds;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.rds.RdsClient;
import software.amazon.awssdk.services.rds.model.Parameter;

class ParameterGroupTest extends LabTest {
    private static final String GROUP = "name: tuned\ndescription: d\nfamily: postgres16\n";

    @Test
    void setsInBatchesAndResetsOnlyWhatItSet() {
        World world = lab.world();
        String knobs = IntStream.rangeClosed(1, 41)
                .mapToObj(n -> "knob_" + n + ": '1'")
                .collect(joining(", "));
        Handle group = world.apply("DBParameterGroup", "tuned", GROUP + "parameterOverrides: {" + knobs + "}")
                .awaitReady();
        assertThat(set(world)).hasSize(41);
        world.direct(RdsClient.class)
                .modifyDBParameterGroup(request -> request.dbParameterGroupName("tuned")
                        .parameters(theirs -> theirs.parameterName("work_mem")
                                .parameterValue("1")
                                .applyMethod("immediate")));

        group.apply(GROUP + "parameterOverrides: {knob_1: '1', knob_2: ''}").awaitReady();

        assertThat(set(world)).containsExactlyInAnyOrder("knob_1", "work_mem");
        assertThat(world.awsWrites())
                .filteredOn("ModifyDBParameterGroup"::equals)
                .hasSize(3);
        assertThat(world.awsWrites())
                .filteredOn("ResetDBParameterGroup"::equals)
                .hasSize(2);
    }

    @Test
    void aMistakenNameCanBeTakenBack() {
        World world = lab.world();
        Handle group = world.apply("DBParameterGroup", "tuned", GROUP + "parameterOverrides: {wrok_mem: '1'}");
        assertThat(group.awaitCondition("ACK.Terminal")).contains("wrok_mem");

        group.apply(GROUP + "parameterOverrides: {data_directory: /tmp}");
        assertThat(group.awaitCondition("ACK.Terminal")).contains("data_directory");

        group.apply(GROUP).awaitReady();
        assertThat(set(world)).isEmpty();
    }

    @Test
    void aStaticParameterMakesARebootDue() {
        World world = lab.world();
        Handle group = world.apply("DBParameterGroup", "tuned", GROUP);
        Handle db = world.apply("DBInstance", "db", """
                {dbInstanceIdentifier: orders, dbInstanceClass: db.t4g.micro, engine: postgres, allocatedStorage: 20,
                 masterUsername: app, manageMasterUserPassword: true, dbParameterGroupRef: {from: {name: tuned}}}""").awaitReady();

        group.apply(GROUP + "parameterOverrides: {max_connections: '500'}").awaitReady();

        assertThat(group.awaitCondition("ACK.Advisory")).contains("reboot of orders");
        assertThat(db.reconcile().awaitCondition("ACK.Advisory")).contains("reboot of orders");
        String arn = db.text("status.ackResourceMetadata.arn");
        world.aws().hook(FakeRds.class, world.account(), Lab.REGION, rds -> rds.reboot(arn));
        group.reconcile()
                .awaitUntil("without the advisory", stored -> !stored.toString().contains("reboot of"));
    }

    @Test
    void theClusterKindsListActs() {
        World world = lab.world();
        Handle group = world.apply("DBClusterParameterGroup", "tuned", GROUP).awaitReady();

        group.apply(GROUP + "parameters: [{parameterName: work_mem, parameterValue: '64'}]")
                .awaitReady();
        assertThat(group.text("status.parameterOverrideStatuses[].parameterValue"))
                .isEqualTo("64");
        assertThat(group.text("status.parameterOverrideStatuses[].applyMethod")).isEqualTo("immediate");

        group.apply(GROUP
                + "parameters: [{parameterName: work_mem, parameterValue: '64'}]\nparameterOverrides: {work_mem: '1'}");
        assertThat(group.awaitCondition("ACK.Terminal")).contains("work_mem two values");

        group.apply(GROUP).awaitReady();
        assertThat(world.awsWrites()).last().isEqualTo("ResetDBClusterParameterGroup");
    }

    private static List<String> set(World world) {
        return world
                .direct(RdsClient.class)
                .describeDBParametersPaginator(
                        request -> request.dbParameterGroupName("tuned").source("user"))
                .parameters()
                .stream()
                .map(Parameter::parameterName)
                .toList();
    }
}
