package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import software.amazon.awssdk.services.route53.model.ChangeResourceRecordSetsRequest;
import software.amazon.awssdk.services.route53.model.CreateHostedZoneRequest;
import software.amazon.awssdk.services.route53.model.GetChangeRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Stands in front of Route 53: every call waits for its account's {@link Limit}, and the frequent ones are pooled. */
final class Paced implements Aws {
    /** How long PENDING is believed: enough for the records of one batch, which poll together. */
    private static final Duration PENDING = Duration.ofSeconds(1);

    private static final Duration PENDING_WHEN_BUSY = Duration.ofSeconds(10);

    private record Account(String id, Optional<URI> endpoint) {}

    /** Nothing is pooled across roles, since one may be allowed what another is not. */
    private record Zone(Pages pages, Batches batches) {}

    private final Aws aws;
    private final Ticker ticker;
    private final Answers answers;
    private final Map<Account, Limit> limits = new ConcurrentHashMap<>();
    private final Map<String, Map<Destination, Zone>> zones = new ConcurrentHashMap<>();

    Paced(Aws aws, Ticker ticker) {
        this.aws = aws;
        this.ticker = ticker;
        this.answers = new Answers(ticker);
    }

    @Override
    public ObjectNode send(Destination destination, Call call) {
        if (call.operation().service() != Service.ROUTE53) {
            return aws.send(destination, call);
        }
        var limit = limits.computeIfAbsent(
                new Account(destination.account(), destination.endpoint()), _ -> new Limit(ticker));
        try {
            return route(new Line(aws, destination, limit, ticker), call);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new AwsError(call.operation(), AwsError.Cause.UNKNOWN, "", "Reeve is stopping");
        }
    }

    @Override
    public List<ObjectNode> pages(Destination destination, Call call) {
        if (call.operation().service() == Service.ROUTE53) {
            throw new IllegalArgumentException(call + " must be paged by a Listing, so that each page waits its turn");
        }
        return aws.pages(destination, call);
    }

    private ObjectNode route(Line line, Call call) throws InterruptedException {
        String zone = Paths.text(call.input(), "hostedZoneID");
        if (call.type().equals(ChangeResourceRecordSetsRequest.class)) {
            return change(line, zone, call);
        }
        if (Lookups.asksNamed(call)) {
            zones.values()
                    .forEach(roles ->
                            roles.values().forEach(other -> other.pages().sweep()));
            var sets = zone(line, zone).pages().named(Paths.text(call.input(), "startRecordName"));
            return Json.object(Listing.RECORDS.items(), sets);
        }
        if (Lookups.asksZoneName(call)) {
            return answers.get(line.destination(), call, _ -> Answers.LONGEST, () -> line.send(call));
        }
        if (call.type().equals(GetChangeRequest.class)) {
            return answers.get(line.destination(), call, answer -> lifeOfChange(line, answer), () -> line.send(call));
        }
        ObjectNode answer = line.send(call);
        // This ID goes to the status as it is, where a second spelling would pass for a second zone.
        return call.type().equals(CreateHostedZoneRequest.class)
                ? Paths.set(answer, "hostedZone.id", Json.of(Names.zoneId(Paths.text(answer, "hostedZone.id"))))
                : answer;
    }

    private static Duration lifeOfChange(Line line, ObjectNode answer) {
        if (Paths.text(answer, "changeInfo.status").equals("INSYNC")) {
            return Answers.LONGEST;
        }
        return line.limit().isBusy() ? PENDING_WHEN_BUSY : PENDING;
    }

    /** A create is planned without reading the zone, so its record's name is completed here. */
    private ObjectNode change(Line line, String zone, Call call) throws InterruptedException {
        List<JsonNode> changes = Paths.all(call.input().deepCopy(), "changeBatch.changes[]");
        String name =
                Names.inZone(Paths.text(changes.getFirst(), "resourceRecordSet.name"), () -> zoneName(line, zone));
        changes.forEach(change -> Paths.set((ObjectNode) change, "resourceRecordSet.name", Json.of(name)));
        try {
            return zone(line, zone).batches().send(changes);
        } finally {
            // After a failure too: the change may have been made, or refused because the page was out of date.
            zones.getOrDefault(zone, Map.of())
                    .values()
                    .forEach(role -> role.pages().forget(name));
        }
    }

    private String zoneName(Line line, String zone) {
        try {
            return Lookups.zoneName(new Reader(this, line.destination()), zone);
        } catch (AwsError error) {
            // Whatever became of the read, the change has not been sent.
            throw error.changedNothing()
                    ? error
                    : new AwsError(
                            error.operation(),
                            AwsError.Cause.REFUSED,
                            error.code(),
                            String.valueOf(error.getMessage()));
        }
    }

    private Zone zone(Line line, String id) {
        return zones.computeIfAbsent(id, _ -> new ConcurrentHashMap<>())
                .computeIfAbsent(line.destination(), _ -> new Zone(new Pages(line, id), new Batches(line, id)));
    }
}
