package dev.reeve.directives.internal.rollout;

import static dev.reeve.directives.internal.keys.RecordKey.RELOADED_AT;
import static dev.reeve.directives.internal.keys.RecordKey.RELOAD_DIGESTS;

import dev.reeve.directives.Request;
import dev.reeve.directives.internal.core.Annotations;
import dev.reeve.directives.internal.core.Records;
import dev.reeve.engine.Action;
import dev.reeve.engine.Next;
import dev.reeve.engine.Notice;
import dev.reeve.engine.Plan;
import dev.reeve.internal.text.GoDuration;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Compares a workload's sources with its record. */
final class ReloadPlanner {
    /** A hash of the newest record. */
    private static final String WITNESS = "reeve.dev/reload-hash";

    private static final String PAUSE_PERIOD = "deployment.reloader.stakater.com/pause-period";

    /** @param settledAt when the latest burst of changes counts as over */
    record Snapshot(Request<?> request, Reading reading, Digests recorded, Instant settledAt, Instant now) {}

    private final Snapshot snapshot;
    private final HasMetadata workload;
    private final Map<String, String> recorded;
    private final List<Notice> notices;

    private ReloadPlanner(Snapshot snapshot) {
        this.snapshot = snapshot;
        workload = snapshot.request().object();
        recorded = snapshot.recorded().bySource();
        notices = new ArrayList<>(snapshot.reading().faults());
    }

    static Plan plan(Snapshot snapshot) {
        var planner = new ReloadPlanner(snapshot);
        Plan plan = planner.decide();
        for (Notice notice : planner.notices) {
            plan = plan.withNotice(notice);
        }
        return plan;
    }

    private Plan decide() {
        Digests next = nextRecord();
        Records records = new Records(snapshot.request())
                .set(RELOAD_DIGESTS, next.toString())
                .setLabel(WITNESS, next.hash());
        // An undo brings an old record back, but the Pods that it starts read the content of today.
        List<String> changed = next.hash().equals(Records.label(workload, WITNESS)) ? List.of() : changed();
        if (changed.isEmpty()) {
            return records.areCurrent() ? Plan.done() : record(records);
        }
        String cause = String.join(", ", changed) + " changed";
        Instant pauseEnd = pauseEnd();
        if (pauseEnd.isAfter(snapshot.now())) {
            return waitUntil(pauseEnd, cause + ", and " + PAUSE_PERIOD + " holds the reload until " + pauseEnd);
        }
        if (snapshot.settledAt().isAfter(snapshot.now())) {
            return waitUntil(snapshot.settledAt(), cause + ", and more changes may follow");
        }
        records.set(RELOADED_AT, snapshot.now().truncatedTo(ChronoUnit.MILLIS).toString());
        return Rollouts.start(
                workload,
                write(records, "reload the Pods, because " + cause),
                Notice.normal("Reloaded", "Reloading the Pods, because " + cause + "."));
    }

    /** A source that has been deleted keeps its digest, by which the one that takes its place is judged. */
    private Digests nextRecord() {
        SortedMap<String, String> next =
                new TreeMap<>(snapshot.reading().present().bySource());
        snapshot.reading().missing().forEach((source, isOptional) -> {
            // Pods wait for a source that they need, so its arrival is nothing to roll for.
            if (recorded.containsKey(source) || isOptional) {
                next.put(source, recorded.getOrDefault(source, Digests.ABSENT));
            }
        });
        return new Digests(next);
    }

    private List<String> changed() {
        List<String> changed = new ArrayList<>();
        snapshot.reading().present().bySource().forEach((source, digest) -> {
            String before = recorded.getOrDefault(source, digest);
            if (!Digests.areComparable(before, digest)) {
                notices.add(Notice.warning(
                        "ReloadKeyChanged",
                        "Secret %s has been replaced, so %s is taken as it is now; restart the Pods if it changed too."
                                .formatted(ReloadKey.NAME, source)));
            } else if (!before.equals(digest)) {
                changed.add(source);
            }
        });
        return changed;
    }

    private Plan record(Records records) {
        // The next pass is the one that sees the record, and remembers it.
        Plan plan = Plan.of(new Next.Again(), write(records, "update the record of what reload follows"));
        List<String> added = snapshot.reading().present().bySource().keySet().stream()
                .filter(source -> !recorded.containsKey(source))
                .toList();
        return added.isEmpty()
                ? plan
                : plan.withNotice(Notice.normal("Following", "Following " + String.join(", ", added) + "."));
    }

    private List<Action> write(Records records, String why) {
        Stream<Action> key = snapshot.reading().key().filter(ReloadKey::isNew).map(ReloadKey::create).stream();
        return Stream.concat(key, Stream.of(records.write(why))).toList();
    }

    private Plan waitUntil(Instant time, String reason) {
        return Plan.of(new Next.Wait(Duration.between(snapshot.now(), time), reason));
    }

    /** Reloader pauses the Deployment for this long. Holding the next reload back leaves other rollouts free. */
    private Instant pauseEnd() {
        String period = Annotations.of(workload).get(PAUSE_PERIOD);
        if (period == null || !(workload instanceof Deployment)) {
            return Instant.MIN;
        }
        try {
            Duration pause = GoDuration.parseUnsigned(period);
            return Instant.parse(Annotations.record(workload, RELOADED_AT)).plus(pause);
        } catch (IllegalArgumentException e) {
            notices.add(Notice.warning("InvalidValue", PAUSE_PERIOD + " is ignored: " + e.getMessage() + "."));
            return Instant.MIN;
        } catch (DateTimeParseException neverReloaded) {
            return Instant.MIN;
        }
    }
}
