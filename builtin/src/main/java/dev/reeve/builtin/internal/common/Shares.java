package dev.reeve.builtin.internal.common;

import io.fabric8.kubernetes.api.model.IntOrString;

/** Turns a limit that is a count or a percentage into a count. */
public final class Shares {
    private Shares() {}

    public static long roundedUp(IntOrString limit, long whole) {
        return Math.ceilDiv(hundredths(limit, whole), 100);
    }

    public static long roundedDown(IntOrString limit, long whole) {
        return hundredths(limit, whole) / 100;
    }

    /** The API server puts no bound on a Deployment's surge, so the product saturates. */
    private static long hundredths(IntOrString limit, long whole) {
        return limit.getIntVal() != null
                ? limit.getIntVal() * 100L
                : (long) (Double.parseDouble(limit.getStrVal().replace("%", "")) * whole);
    }
}
