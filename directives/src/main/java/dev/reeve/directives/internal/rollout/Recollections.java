package dev.reeve.directives.internal.rollout;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/**
 * What earlier passes saw of each workload that has opted in. It is safe to lose: a burst's quiet period then starts
 * over, and the record on the workload stands alone.
 */
final class Recollections {
    /** A source that never comes to rest must not put the reload off for ever. */
    private static final Duration LONGEST_BURST = Duration.ofMinutes(1);

    /** Several resyncs. A workload that has had no pass for so long is gone, or is another replica's. */
    private static final Duration KEPT_FOR = Duration.ofMinutes(30);

    /**
     * @param recorded the workload's record, or the last one that it had: {@code kubectl replace} wipes it
     * @param settledAt when the burst of changes counts as over
     */
    record Recalled(String recorded, Instant settledAt) {}

    private record Entry(String recorded, String content, Instant burstStart, Instant changedAt, Instant seenAt) {}

    private final Duration quietPeriod;

    /** By UID, the one that was seen longest ago first. */
    private final SequencedMap<String, Entry> entries = new LinkedHashMap<>();

    Recollections(Duration quietPeriod) {
        this.quietPeriod = quietPeriod;
    }

    /** @param content any text that changes when a source does */
    synchronized Recalled see(String uid, String recorded, String content, Instant now) {
        while (!entries.isEmpty()
                && entries.firstEntry().getValue().seenAt().plus(KEPT_FOR).isBefore(now)) {
            entries.pollFirstEntry();
        }
        Entry last = entries.getOrDefault(uid, new Entry(recorded, content, now, now, now));
        String known = recorded.isEmpty() ? last.recorded() : recorded;
        boolean hasChanged = !content.equals(last.content());
        boolean startsBurst = !known.equals(last.recorded())
                || (hasChanged && last.changedAt().plus(quietPeriod).isBefore(now));
        var entry = new Entry(
                known, content, startsBurst ? now : last.burstStart(), hasChanged ? now : last.changedAt(), now);
        entries.putLast(uid, entry);
        return new Recalled(
                known,
                Collections.min(List.of(
                        entry.changedAt().plus(quietPeriod), entry.burstStart().plus(LONGEST_BURST))));
    }

    synchronized void forget(String uid) {
        entries.remove(uid);
    }
}
