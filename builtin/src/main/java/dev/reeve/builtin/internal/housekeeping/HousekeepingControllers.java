package dev.reeve.builtin.internal.housekeeping;

import dev.reeve.builtin.internal.common.Area;
import dev.reeve.builtin.internal.common.Flag;
import dev.reeve.engine.Controller;
import java.time.Duration;
import java.util.List;

/** The controllers of this package. */
public final class HousekeepingControllers {
    /** Long enough for a kubelet to register again, should somebody delete its Node. */
    private static final Duration QUARANTINE = Duration.ofSeconds(40);

    public static final Flag<Integer> TERMINATED_PODS = Flag.integer(
            "terminated-pod-gc-threshold",
            12_500,
            Integer.MIN_VALUE,
            Integer.MAX_VALUE,
            "How many finished Pods to keep; 0 for all.");

    public static final Area AREA = new Area(
            List.of(
                    "serviceaccount-controller",
                    "root-ca-certificate-publisher-controller",
                    "persistentvolumeclaim-protection-controller",
                    "pod-garbage-collector-controller"),
            List.of(TERMINATED_PODS),
            setup -> all(setup.rootCa(), setup.get(TERMINATED_PODS), QUARANTINE));

    private HousekeepingControllers() {}

    /**
     * Makes the controllers. A name with a slash is a part of the controller that is named before the slash.
     *
     * @param rootCa the PEM text that each namespace gets, to verify the API server with
     * @param terminatedPodThreshold how many finished Pods the cluster keeps; all of them if it is not positive
     * @param quarantine how long a Pod outlasts its Node
     */
    static List<Controller<?>> all(String rootCa, int terminatedPodThreshold, Duration quarantine) {
        return List.of(
                new ServiceAccountController(),
                new RootCaController(rootCa),
                new ClaimProtectionController(),
                new StrandedPodController(quarantine),
                new FinishedPodController(terminatedPodThreshold));
    }
}
