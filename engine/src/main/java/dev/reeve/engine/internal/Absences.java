package dev.reeve.engine.internal;

import dev.reeve.engine.Key;
import java.util.LinkedHashSet;
import java.util.SequencedSet;

/**
 * The latest objects that the API server has said do not exist. A UID is never used again, so one answer serves all
 * the dependants of an owner.
 */
final class Absences {
    private static final int KEPT = 1000;

    /** The key counts too: a reference with the right UID and a wrong name says nothing about the real owner. */
    record Absence(Key key, String uid) {}

    private final SequencedSet<Absence> latest = new LinkedHashSet<>();

    synchronized boolean contains(Absence absence) {
        return latest.contains(absence);
    }

    synchronized void add(Absence absence) {
        if (latest.add(absence) && latest.size() > KEPT) {
            latest.removeFirst();
        }
    }
}
