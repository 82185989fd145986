package dev.reeve.engine.internal;

import dev.reeve.engine.Action;
import dev.reeve.engine.Effect;
import dev.reeve.engine.Notice;
import dev.reeve.engine.internal.Subscriber.Subscription;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.SequencedSet;
import java.util.Set;

/** What one pass over a key leaves for the next. Only the pass that holds the key touches it. */
final class Memory {
    private static final int NOTICES_KEPT = 32;

    final Set<Subscription> subscriptions = new HashSet<>();

    /** Saves of a review that the API server has not taken yet. Nothing is observed until it has. */
    final Queue<Action.Save> unsaved = new ArrayDeque<>(0);

    final HeldStatus heldStatus = new HeldStatus();

    final List<Effect> performed = new ArrayList<>();
    final SequencedSet<Notice> noticesGiven = new LinkedHashSet<>();

    /** What a dry run last said that it would do. */
    Intentions intentions = Intentions.NONE;

    Standing standing = Standing.UNCOUNTED;

    /** Whether the cache is known to have all that earlier leaders wrote to the object. */
    boolean hasCaughtUp;

    /** Whether the object is new, or changed in more than its status, since a chain of passes last ended. */
    boolean isEdited;

    int chainLength;
    int failures;

    private String uid = "";
    private int intent;
    private long term;

    /** Drops what was planned before another replica led, which may have moved on from it. */
    void enter(long current) {
        if (current != term) {
            hasCaughtUp = false;
            heldStatus.clear();
            endChain();
        }
        term = current;
    }

    /** Drops what belongs to an earlier object of this name, or to an earlier spec. */
    void meet(Version<?> object) {
        isEdited |= !object.uid().equals(uid) || object.intent() != intent;
        if (!object.uid().equals(uid)) {
            heldStatus.clear();
            hasCaughtUp = false;
            noticesGiven.clear();
            endChain();
            failures = 0;
        } else if (object.intent() != intent) {
            failures = 0;
        }
        uid = object.uid();
        intent = object.intent();
    }

    /** Notes the key's own change to its object, which is no reason to cut its backoff short. */
    void wrote(Version<?> object) {
        intent = object.intent();
    }

    void endChain() {
        chainLength = 0;
        performed.clear();
    }

    /** Returns whether the notice is new. */
    boolean give(Notice notice) {
        boolean isNew = !noticesGiven.contains(notice);
        noticesGiven.addLast(notice);
        if (noticesGiven.size() > NOTICES_KEPT) {
            noticesGiven.removeFirst();
        }
        return isNew;
    }
}
