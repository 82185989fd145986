package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * One of Route 53's paged lists. The SDK's paginators would fetch every page, and with no pause between them.
 *
 * @param cursor the members that ask for the next page, and where an answer has their values
 */
record Listing(String items, Map<String, String> cursor) {
    static final Listing ZONES = new Listing("hostedZones", Map.of("marker", "nextMarker"));
    static final Listing ZONES_BY_NAME =
            new Listing("hostedZones", Map.of("dnsName", "nextDNSName", "hostedZoneID", "nextHostedZoneID"));
    static final Listing CHECKS = new Listing("healthChecks", Map.of("marker", "nextMarker"));
    static final Listing RECORDS = new Listing(
            "resourceRecordSets",
            Map.of(
                    "startRecordName", "nextRecordName",
                    "startRecordType", "nextRecordType",
                    "startRecordIdentifier", "nextRecordIdentifier"));

    /** Each page is fetched only when the stream gets to it. */
    Stream<JsonNode> all(Reader aws, Call first) {
        return Stream.iterate(
                        Optional.of(aws.get(first)),
                        Optional::isPresent,
                        page -> page.flatMap(last -> next(first, last)).map(aws::get))
                .flatMap(page -> Json.items(page.orElseThrow().path(items)).stream());
    }

    /** The items with a full name, from a list that is sorted by name and starts at that one. */
    List<JsonNode> named(String name, Reader aws, Call first) {
        return all(aws, first).takeWhile(item -> nameOf(item).equals(name)).toList();
    }

    Optional<Call> next(Call first, JsonNode page) {
        var members = Json.object();
        cursor.forEach((member, source) -> members.setAll(Json.object(member, page.path(source))));
        return page.path("isTruncated").asBoolean(false) ? Optional.of(first.with(members)) : Optional.empty();
    }

    static String nameOf(JsonNode item) {
        return Names.absolute(Paths.text(item, "name"));
    }
}
