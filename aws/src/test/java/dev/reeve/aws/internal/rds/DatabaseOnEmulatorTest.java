package dev.reeve.aws.internal.rds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.Sample;
import dev.reeve.aws.lab.World;
import dev.reeve.sandbox.AwsEmulator;
import dev.reeve.sandbox.AwsEmulatorExtension;
import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.ControlPlaneExtension;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Apart from the other kinds' emulated samples: a database's latest restorable time moves, so its status never rests. */
@ExtendWith({ControlPlaneExtension.class, AwsEmulatorExtension.class})
class DatabaseOnEmulatorTest {
    @Test
    void theSamplesAndTheExampleComeUpAndGo(ControlPlane cluster, AwsEmulator emulator) {
        try (Lab lab = Lab.start(cluster, emulator)) {
            for (Sample sample : List.of(Sample.of("rds/DBInstance"), Sample.of("rds/DBCluster"))) {
                Handle database = lab.world().prepare(sample);
                database.apply(sample.spec(), sample.annotations()).awaitReady();
                database.apply(sample.edited(), sample.annotations()).awaitReady();
                database.delete().awaitGone();
            }

            World world = lab.world();
            List<Handle> example = YAMLMapper.shared()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(Path.of("../examples/aurora/aurora.yaml"))
                    .readAll()
                    .stream()
                    .filter(manifest -> manifest.path("kind").asString().startsWith("DB"))
                    .map(manifest -> world.object(manifest.path("kind").asString(), "shop")
                            .apply(manifest))
                    .toList();
            example.forEach(Handle::awaitReady);
            assertThat(world.object("DBCluster", "shop").text("status.endpoint"))
                    .startsWith("shop.");
            example.forEach(Handle::delete);
            example.forEach(Handle::awaitGone);
        }
    }
}
