package dev.reeve.addons.internal.addon;

import dev.reeve.addons.internal.release.Revision;
import dev.reeve.engine.Target;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A release's revisions.
 *
 * @param recent the newest first, back to the last install or upgrade that ran; empty if there is no release
 * @param numbers of all that Helm still keeps
 * @param alsoDeployed the Secrets of earlier revisions that say they are deployed, as the latest does
 * @param owner the name of the Addon that installed or imported it, or empty
 */
record History(List<Revision> recent, Set<Integer> numbers, List<Target> alsoDeployed, String owner) {
    static final History NONE = new History(List.of(), Set.of(), List.of(), "");

    boolean isEmpty() {
        return recent.isEmpty();
    }

    Optional<Revision> latest() {
        return recent.stream().findFirst();
    }

    /** The latest revision, if a helm process has begun work on it and not ended. */
    Optional<Revision> unfinished() {
        return latest().filter(latest -> latest.isPending() || latest.isUninstalling());
    }

    /** What is installed, apart from what a later revision has half done. */
    Optional<Revision> running() {
        return recent.stream().filter(Revision::hasRun).findFirst();
    }

    /** The last install or upgrade. */
    Optional<Revision> attempt() {
        return recent.stream().filter(revision -> !revision.isRollback()).findFirst();
    }

    /** How many rollbacks have followed the last upgrade. */
    int rollbacks() {
        return (int) recent.stream().takeWhile(Revision::isRollback).count();
    }
}
