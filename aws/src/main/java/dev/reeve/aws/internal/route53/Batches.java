package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.aws.internal.sdk.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.route53.model.ChangeResourceRecordSetsRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Merges the changes that wait for one zone. Only one batch is on its way at a time, as Route 53 demands, and whoever
 * has the turn sends everybody's. A batch is all or nothing, so one that is refused is halved until the bad change is
 * alone.
 */
final class Batches {
    private static final int MOST_CHANGES = 100;
    private static final int MOST_VALUES = 1000;
    private static final int MOST_CHARACTERS = 32_000;

    /** Refusals that no one record is to blame for. */
    private static final Set<String> GENERAL = Set.of("Throttling", "PriorRequestNotComplete", "NoSuchHostedZone");

    /** One caller's changes, which stay together. All are to one record. */
    private static final class Entry {
        final List<JsonNode> changes;
        final List<String> record;
        final List<String> counted = new ArrayList<>();

        @Nullable
        ObjectNode answer;

        @Nullable
        AwsError error;

        Entry(List<JsonNode> changes) {
            this.changes = changes;
            this.record = Stream.of("name", "type", "setIdentifier")
                    .map(member -> Paths.text(changes.getFirst(), "resourceRecordSet." + member))
                    .toList();
            for (JsonNode change : changes) {
                List<String> values = Paths.all(change, "resourceRecordSet.resourceRecords[].value").stream()
                        .map(Json::text)
                        .toList();
                Collections.nCopies(isUpsert(change) ? 2 : 1, values).forEach(counted::addAll);
            }
        }

        /** Whether AWS has just accepted what it would have refused as a repeat. */
        boolean wasNew() {
            return answer != null && changes.size() == 1 && !isUpsert(changes.getFirst());
        }
    }

    private final Line line;
    private final String zone;
    private final Lock turn = new ReentrantLock(true);
    private final Queue<Entry> waiting = new ConcurrentLinkedQueue<>();

    Batches(Line line, String zone) {
        this.line = line;
        this.zone = zone;
    }

    static Call call(String zone, List<JsonNode> changes) {
        return Call.of(
                ChangeResourceRecordSetsRequest.class,
                "hostedZoneID",
                zone,
                "changeBatch",
                Json.object("changes", changes));
    }

    /** Gives the answer to the batch that the changes went in, or throws the error that is theirs. */
    ObjectNode send(List<JsonNode> changes) throws InterruptedException {
        var own = new Entry(changes);
        waiting.add(own);
        try {
            turn.lockInterruptibly();
            try {
                while (waiting.contains(own)) {
                    line.limit().await();
                    submit(take());
                }
                if (own.answer != null) {
                    return own.answer.deepCopy();
                }
                throw own.error != null
                        ? own.error
                        : new AwsError(
                                call(zone, changes).operation(),
                                AwsError.Cause.UNKNOWN,
                                "",
                                "The batch that held the change was broken off");
            } finally {
                turn.unlock();
            }
        } finally {
            waiting.remove(own);
        }
    }

    /** The oldest entries that fit in one request. One that is too large by itself goes alone, for AWS to refuse. */
    private List<Entry> take() {
        var batch = new ArrayList<Entry>();
        var records = new HashSet<List<String>>();
        int changes = 0;
        int values = 0;
        int characters = 0;
        for (Entry entry : waiting) {
            changes += entry.changes.size();
            values += entry.counted.size();
            characters += entry.counted.stream().mapToInt(String::length).sum();
            boolean fits = changes <= MOST_CHANGES && values <= MOST_VALUES && characters <= MOST_CHARACTERS;
            if (!records.add(entry.record) || (!fits && !batch.isEmpty())) {
                break;
            }
            batch.add(entry);
        }
        waiting.removeAll(batch);
        return batch;
    }

    /** The caller has waited for the first request. */
    private void submit(List<Entry> batch) throws InterruptedException {
        try {
            ObjectNode answer = line.sendNow(call(
                    zone,
                    batch.stream().flatMap(entry -> entry.changes.stream()).toList()));
            batch.forEach(entry -> entry.answer = answer);
        } catch (AwsError error) {
            boolean unanswered = error.why() == AwsError.Cause.UNKNOWN || error.why() == AwsError.Cause.NO_ROLE;
            if (batch.size() == 1 || unanswered || GENERAL.contains(error.code())) {
                batch.forEach(entry -> entry.error = error);
            } else {
                halve(batch, error.changedNothing());
            }
        }
    }

    private void halve(List<Entry> batch, boolean changedNothing) throws InterruptedException {
        int middle = batch.size() / 2;
        try {
            for (List<Entry> half : List.of(batch.subList(0, middle), batch.subList(middle, batch.size()))) {
                line.limit().await();
                submit(half);
            }
        } finally {
            // An earlier attempt at the whole may be why the parts are refused, unless a part shows that it failed.
            if (!changedNothing && batch.stream().noneMatch(Entry::wasNew)) {
                for (Entry entry : batch) {
                    AwsError error = entry.error;
                    if (error != null && error.changedNothing()) {
                        entry.error = new AwsError(
                                error.operation(),
                                AwsError.Cause.REFUSED_ON_RETRY,
                                error.code(),
                                String.valueOf(error.getMessage()));
                    }
                }
            }
        }
    }

    private static boolean isUpsert(JsonNode change) {
        return Paths.text(change, "action").equals("UPSERT");
    }
}
