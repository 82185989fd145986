package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import software.amazon.awssdk.services.route53.model.ListResourceRecordSetsRequest;
import tools.jackson.databind.JsonNode;

/** The two questions that a record asks of its zone, in forms that {@link Paced} knows and answers for many at once. */
final class Lookups {
    private Lookups() {}

    /**
     * The apex sorts first. GetHostedZone would tell the name too, but its answer holds what can change, and so could
     * not be kept.
     */
    static String zoneName(Reader aws, String zone) {
        var first = aws.get(Call.of(ListResourceRecordSetsRequest.class, "hostedZoneID", zone, "maxItems", "1"));
        return Listing.nameOf(Paths.get(first, "resourceRecordSets[]"));
    }

    static boolean asksZoneName(Call call) {
        return hasOnly(call, "maxItems") && Paths.text(call.input(), "maxItems").equals("1");
    }

    /** Asks by name alone, since the order of types and set identifiers under one name is not documented. */
    static List<JsonNode> named(Reader aws, String zone, String name) {
        return Listing.RECORDS.named(name, aws, from(zone, name));
    }

    static Call from(String zone, String name) {
        return Call.of(ListResourceRecordSetsRequest.class, "hostedZoneID", zone, "startRecordName", name);
    }

    static boolean asksNamed(Call call) {
        return hasOnly(call, "startRecordName");
    }

    private static boolean hasOnly(Call call, String member) {
        return call.type().equals(ListResourceRecordSetsRequest.class)
                && call.input().size() == 2
                && call.input().has(member);
    }
}
