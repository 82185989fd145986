package dev.reeve.aws.fake.route53;

import static dev.reeve.aws.fake.route53.Account.*;

import java.util.*;
import java.util.stream.Stream;
import software.amazon.awssdk.services.route53.Route53Client;
import software.amazon.awssdk.services.route53.model.*;

/** Record sets. A listing never lags, as the reference promises; only the change's status does. */
interface RecordCalls extends Route53Client {
    Account account();

    static String place(ResourceRecordSet set) {
        return place(set.name(), set.typeAsString(), set.setIdentifier());
    }

    private static String place(String name, String type, String identifier) {
        return reversed(name) + " " + Objects.toString(type, "") + " " + Objects.toString(identifier, "");
    }

    @Override
    default ListResourceRecordSetsResponse listResourceRecordSets(ListResourceRecordSetsRequest request) {
        Zone zone = account().zone(request.hostedZoneId());
        require(request.startRecordName() != null || request.startRecordType() == null, "A type needs a name");
        String start = request.startRecordName() == null
                ? ""
                : place(
                        stored(request.startRecordName(), "InvalidInput"),
                        request.startRecordTypeAsString(),
                        request.startRecordIdentifier());
        int size = Math.min(account().recordsInPage, Integer.parseInt(Objects.toString(request.maxItems(), "300")));
        var rest = zone.records.tailMap(start).values();
        var answer = ListResourceRecordSetsResponse.builder()
                .resourceRecordSets(rest.stream().limit(size).toList())
                .isTruncated(rest.size() > size);
        rest.stream()
                .skip(size)
                .findFirst()
                .ifPresent(next -> answer.nextRecordName(next.name())
                        .nextRecordType(next.typeAsString())
                        .nextRecordIdentifier(next.setIdentifier()));
        return answer.build();
    }

    @Override
    default ChangeResourceRecordSetsResponse changeResourceRecordSets(ChangeResourceRecordSetsRequest request) {
        Zone zone = account().zone(request.hostedZoneId());
        List<Change> changes = request.changeBatch().changes();
        require(!changes.isEmpty() && changes.size() <= 1000, "A batch has from 1 to 1000 changes");
        changes.forEach(change -> checkForm(change.resourceRecordSet()));
        List<String> counted = changes.stream()
                .flatMap(change -> Collections.nCopies(change.action() == ChangeAction.UPSERT ? 2 : 1, change).stream())
                .flatMap(change -> values(change.resourceRecordSet()).stream())
                .toList();
        var faults = new ArrayList<String>();
        if (counted.size() > 1000) {
            faults.add("Number of records limit of 1000 exceeded.");
        }
        if (counted.stream().mapToInt(String::length).sum() > 32000) {
            faults.add("RDATA character limit of 32000 exceeded.");
        }
        var next = new TreeMap<>(zone.records);
        var seen = new HashSet<String>();
        for (Change change : changes) {
            ResourceRecordSet set = asStored(change.resourceRecordSet());
            if (seen.add(change.action() + place(set))) {
                apply(zone, next, change.action(), set).ifPresent(faults::add);
            } else {
                faults.add("The request contains an invalid set of changes for a resource record set '" + set.type()
                        + " " + set.name() + "'");
            }
        }
        if (next.values().stream().filter(zone::owns).count() < 2) {
            faults.add(
                    "A HostedZone must contain exactly one SOA record and at least one NS record for the zone itself.");
        }
        if (!faults.isEmpty()) {
            throw error("InvalidChangeBatch", faults.toString());
        }
        zone.records = next;
        return ChangeResourceRecordSetsResponse.builder()
                .changeInfo(account().newChange())
                .build();
    }

    private void checkForm(ResourceRecordSet set) {
        require(
                set.name() != null && set.type() != null && set.type() != RRType.UNKNOWN_TO_SDK_VERSION,
                "Invalid XML ; a name and a known type are needed");
        AliasTarget alias = set.aliasTarget();
        require(
                alias == null
                        ? set.ttl() != null && !values(set).isEmpty()
                        : set.ttl() == null && !set.hasResourceRecords(),
                "Invalid request: Expected exactly one of [AliasTarget, all of [TTL, and ResourceRecords], or TrafficPolicyInstanceId]");
        require(
                alias == null
                        || (alias.dnsName() != null
                                && alias.hostedZoneId() != null
                                && alias.evaluateTargetHealth() != null),
                "Invalid XML ; AliasTarget is not complete");
        require(
                policies(set).size() == (set.setIdentifier() == null ? 0 : 1),
                "Invalid request: Expected a SetIdentifier with exactly one of [Weight, Region, Failover, GeoLocation, MultiValueAnswer, GeoProximityLocation, or CidrRoutingConfig]");
        require(
                set.weight() == null || (set.weight() >= 0 && set.weight() <= 255),
                "Invalid XML ; Weight is out of range");
    }

    /** Gives the fault, if there is one. */
    private Optional<String> apply(
            Zone zone, NavigableMap<String, ResourceRecordSet> all, ChangeAction action, ResourceRecordSet set) {
        ResourceRecordSet old = all.get(place(set));
        String tried = "Tried to %s resource record set [name='%s', type='%s'%s] but "
                .formatted(
                        action.toString().toLowerCase(Locale.ROOT),
                        set.name(),
                        set.type(),
                        set.setIdentifier() == null ? "" : ", set-identifier='" + set.setIdentifier() + "'");
        if (action == ChangeAction.DELETE) {
            return all.remove(place(set), set)
                    ? Optional.empty()
                    : Optional.of(tried
                            + (old == null
                                    ? "it was not found"
                                    : "the values provided do not match the current values"));
        }
        if (action == ChangeAction.CREATE && old != null) {
            return Optional.of(tried + "it already exists");
        }
        if (set.healthCheckId() != null) {
            account().check(set.healthCheckId());
        }
        Optional<String> fault = conflict(
                zone,
                all.subMap(reversed(set.name()) + " ", reversed(set.name()) + "!")
                        .values(),
                set);
        if (fault.isEmpty()) {
            all.put(place(set), set);
        }
        return fault;
    }

    private static Optional<String> conflict(
            Zone zone, Collection<ResourceRecordSet> namesakes, ResourceRecordSet set) {
        String what = "RRSet of type " + set.type() + " with DNS name " + set.name();
        if (!("." + set.name()).endsWith("." + zone.name)) {
            return Optional.of("RRSet with DNS name " + set.name() + " is not permitted in zone " + zone.name);
        }
        if (set.type() == RRType.A
                && !values(set).stream().allMatch(value -> value.matches("(\\d{1,3}\\.){3}\\d{1,3}"))) {
            return Optional.of(
                    "Invalid Resource Record: 'FATAL problem: ARRDATAIllegalIPv4Address (Value is not a valid IPv4 address)'");
        }
        if (set.type() == RRType.TXT && !values(set).stream().allMatch(value -> value.matches("\".*\""))) {
            return Optional.of(
                    "Invalid Resource Record: 'FATAL problem: InvalidCharacterString (Value should be enclosed in quotation marks)'");
        }
        if (set.type() == RRType.CNAME && values(set).size() > 1) {
            return Optional.of(what + " does not contain exactly one resource record.");
        }
        for (ResourceRecordSet other : namesakes) {
            if (other.type() != set.type() && (other.type() == RRType.CNAME || set.type() == RRType.CNAME)) {
                return Optional.of(
                        what + " is not permitted as it conflicts with other records with the same DNS name in zone "
                                + zone.name);
            }
            boolean sameRole = set.failover() != null
                    && set.failover() == other.failover()
                    && !place(set).equals(place(other));
            if (other.type() == set.type() && (sameRole || !policies(other).equals(policies(set)))) {
                return Optional.of(what + " cannot be created as other RRSets exist with the same name and type.");
            }
        }
        return Optional.empty();
    }

    private static ResourceRecordSet asStored(ResourceRecordSet set) {
        var kept = set.toBuilder().name(stored(set.name(), "InvalidChangeBatch"));
        if (set.aliasTarget() != null) {
            return kept.aliasTarget(set.aliasTarget()
                            .copy(alias ->
                                    alias.dnsName(stored(set.aliasTarget().dnsName(), "InvalidChangeBatch"))))
                    .build();
        }
        // The reference promises no order of values.
        return kept.resourceRecords(set.resourceRecords().stream()
                        .sorted(Comparator.comparing(ResourceRecord::value).reversed())
                        .toList())
                .build();
    }

    private static List<String> policies(ResourceRecordSet set) {
        return Stream.of(
                        "Weight",
                        "Region",
                        "Failover",
                        "GeoLocation",
                        "MultiValueAnswer",
                        "GeoProximityLocation",
                        "CidrRoutingConfig")
                .filter(member -> set.getValueForField(member, Object.class).isPresent())
                .toList();
    }

    private static List<String> values(ResourceRecordSet set) {
        return set.resourceRecords().stream().map(ResourceRecord::value).toList();
    }
}
