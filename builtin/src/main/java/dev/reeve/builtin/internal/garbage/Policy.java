package dev.reeve.builtin.internal.garbage;

import dev.reeve.builtin.internal.common.Owners;
import dev.reeve.engine.Outline;

/** The ways of deleting that leave work to the collector. The API server marks each with a finalizer. */
enum Policy {
    ORPHAN("Orphan", "orphan"),
    FOREGROUND("Foreground", "foregroundDeletion");

    final String propagation;
    final String finalizer;

    Policy(String propagation, String finalizer) {
        this.propagation = propagation;
        this.finalizer = finalizer;
    }

    boolean marks(Outline object) {
        return object.metadata().getFinalizers().contains(finalizer);
    }

    boolean isUnderWay(Outline object) {
        return Owners.isDeleting(object) && marks(object);
    }
}
