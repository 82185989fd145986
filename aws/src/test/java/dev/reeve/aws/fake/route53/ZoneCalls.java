package dev.reeve.aws.fake.route53;

import static dev.reeve.aws.fake.route53.Account.*;

import dev.reeve.aws.fake.Page;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import software.amazon.awssdk.services.route53.Route53Client;
import software.amazon.awssdk.services.route53.model.*;

/** Hosted zones and their VPCs. */
interface ZoneCalls extends Route53Client {
    Account account();

    @Override
    default CreateHostedZoneResponse createHostedZone(CreateHostedZoneRequest request) {
        var config = Objects.requireNonNullElse(
                request.hostedZoneConfig(), HostedZoneConfig.builder().build());
        var zone = new Zone();
        zone.name = stored(request.name(), "InvalidDomainName");
        zone.reference = request.callerReference();
        require(zone.reference != null && zone.reference.matches(".{1,128}"), "CallerReference is invalid");
        if (account().zoneReferences.contains(zone.reference)) {
            throw error(
                    "HostedZoneAlreadyExists",
                    "A hosted zone has already been created with the specified caller reference.");
        }
        if (request.vpc() != null || Boolean.TRUE.equals(config.privateZone())) {
            require(request.delegationSetId() == null, "A private zone cannot use a delegation set");
            associate(zone, request.vpc());
        }
        zone.id = "Z%012d".formatted(account().cloud.serial());
        zone.comment = comment(config.comment());
        zone.created = account().cloud.now();
        List<String> servers = List.of("ns-1.awsdns-01.com", "ns-2.awsdns-02.net");
        zone.delegation = zone.vpcs.isEmpty()
                ? DelegationSet.builder()
                        .id(request.delegationSetId())
                        .nameServers(servers)
                        .build()
                : null;
        seed(zone, RRType.NS, servers.stream().map(server -> server + "."));
        seed(zone, RRType.SOA, Stream.of("ns-1.awsdns-01.com. awsdns-hostmaster.amazon.com. 1 7200 900 1209600 86400"));
        account().zones.put(zone.id, zone);
        account().zoneReferences.add(zone.reference);
        return CreateHostedZoneResponse.builder()
                .hostedZone(zone.view())
                .delegationSet(zone.delegation)
                .vpc(request.vpc())
                .changeInfo(account().newChange())
                .build();
    }

    @Override
    default GetHostedZoneResponse getHostedZone(GetHostedZoneRequest request) {
        Zone zone = account().zone(request.id());
        return GetHostedZoneResponse.builder()
                .hostedZone(zone.view())
                .delegationSet(zone.delegation)
                .vpCs(zone.vpcs.isEmpty() ? null : zone.vpcs)
                .build();
    }

    @Override
    default UpdateHostedZoneCommentResponse updateHostedZoneComment(UpdateHostedZoneCommentRequest request) {
        Zone zone = account().zone(request.id());
        zone.comment = comment(request.comment());
        return UpdateHostedZoneCommentResponse.builder().hostedZone(zone.view()).build();
    }

    @Override
    default DeleteHostedZoneResponse deleteHostedZone(DeleteHostedZoneRequest request) {
        Zone zone = account().zone(request.id());
        if (!zone.records.values().stream().allMatch(zone::owns)) {
            throw error(
                    "HostedZoneNotEmpty",
                    "The specified hosted zone contains non-required resource record sets and so cannot be deleted.");
        }
        account().zones.remove(zone.id);
        return DeleteHostedZoneResponse.builder()
                .changeInfo(account().newChange())
                .build();
    }

    @Override
    default ListHostedZonesResponse listHostedZones(ListHostedZonesRequest request) {
        Page<Zone> page = Page.of(visible(), zone -> zone.id, request.marker(), null);
        return ListHostedZonesResponse.builder()
                .hostedZones(page.map(Zone::view))
                .isTruncated(page.truncated())
                .nextMarker(page.next())
                .build();
    }

    @Override
    default ListHostedZonesByNameResponse listHostedZonesByName(ListHostedZonesByNameRequest request) {
        require(request.dnsName() != null || request.hostedZoneId() == null, "HostedZoneId needs DNSName");
        String start = request.dnsName() == null
                ? ""
                : reversed(stored(request.dnsName(), "InvalidDomainName")) + " "
                        + Objects.toString(request.hostedZoneId(), "");
        List<Zone> rest = visible()
                .filter(zone -> place(zone).compareTo(start) >= 0)
                .sorted(Comparator.comparing(ZoneCalls::place))
                .toList();
        var answer = ListHostedZonesByNameResponse.builder()
                .hostedZones(rest.stream().limit(2).map(Zone::view).toList())
                .isTruncated(rest.size() > 2);
        rest.stream()
                .skip(2)
                .findFirst()
                .ifPresent(next -> answer.nextDNSName(next.name).nextHostedZoneId(next.id));
        return answer.build();
    }

    @Override
    default AssociateVpcWithHostedZoneResponse associateVPCWithHostedZone(AssociateVpcWithHostedZoneRequest request) {
        Zone zone = account().zone(request.hostedZoneId());
        if (zone.vpcs.isEmpty()) {
            throw error("PublicZoneVPCAssociation", "Attempting to associate public zone: " + zone.id + " with a VPC");
        }
        associate(zone, request.vpc());
        return AssociateVpcWithHostedZoneResponse.builder()
                .changeInfo(account().newChange())
                .build();
    }

    @Override
    default DisassociateVpcFromHostedZoneResponse disassociateVPCFromHostedZone(
            DisassociateVpcFromHostedZoneRequest request) {
        Zone zone = account().zone(request.hostedZoneId());
        if (!zone.vpcs.contains(request.vpc())) {
            throw error("VPCAssociationNotFound", "The VPC is not associated with hosted zone " + zone.id);
        }
        if (zone.vpcs.size() == 1) {
            throw error("LastVPCAssociation", "Cannot remove last VPC association for the private zone");
        }
        zone.vpcs.remove(request.vpc());
        return DisassociateVpcFromHostedZoneResponse.builder()
                .changeInfo(account().newChange())
                .build();
    }

    private void associate(Zone zone, VPC vpc) {
        if (vpc == null
                || vpc.vpcRegion() == null
                || vpc.vpcId() == null
                || !vpc.vpcId().startsWith("vpc-")) {
            throw error("InvalidVPCId", "The VPC ID is invalid.");
        }
        if (visible().anyMatch(other -> other.name.equals(zone.name) && other.vpcs.contains(vpc))) {
            throw error(
                    "ConflictingDomainExists",
                    "The VPC " + vpc.vpcId()
                            + " has already been associated with a hosted zone with the same domain name.");
        }
        zone.vpcs.addFirst(vpc);
    }

    private Stream<Zone> visible() {
        return account().zones.values().stream().filter(zone -> account().cloud.sees(zone.created));
    }

    private static String place(Zone zone) {
        return reversed(zone.name) + " " + zone.id;
    }

    private static String comment(String given) {
        require(given == null || given.length() <= 256, "The comment is longer than 256 characters");
        return given == null || given.isEmpty() ? null : given;
    }

    private static void seed(Zone zone, RRType type, Stream<String> values) {
        var set = ResourceRecordSet.builder()
                .name(zone.name)
                .type(type)
                .ttl(type == RRType.NS ? 172800L : 900L)
                .resourceRecords(values.map(
                                value -> ResourceRecord.builder().value(value).build())
                        .toList())
                .build();
        zone.records.put(RecordCalls.place(set), set);
    }
}
