package dev.reeve.engine.internal;

import org.jspecify.annotations.Nullable;

/** Names one change to one object, so that a key can tell its own writes from everybody else's. */
record Revision(String uid, long number) {
    /** A change that is nobody's write, such as a cache becoming readable. */
    static final Revision NONE = new Revision("", 0);

    static Revision of(@Nullable Version<?> before, @Nullable Version<?> after) {
        if (after != null) {
            return after.revision();
        }
        return before == null ? NONE : removalOf(before.uid());
    }

    /** The answer to a delete does not give the version at which the object went. */
    static Revision removalOf(String uid) {
        return new Revision(uid, -1);
    }
}
