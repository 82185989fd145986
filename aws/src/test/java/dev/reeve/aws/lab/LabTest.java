package dev.reeve.aws.lab;

import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.ControlPlaneExtension;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The base of tests that share one {@link Lab} with default settings. They mostly wait, so they run side by side. */
@ExtendWith(ControlPlaneExtension.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Execution(ExecutionMode.CONCURRENT)
public abstract class LabTest {
    protected Lab lab;

    @BeforeAll
    void startLab(ControlPlane cluster) {
        lab = Lab.start(cluster);
    }

    @AfterAll
    void stopLab() {
        lab.close();
    }
}
