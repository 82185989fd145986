package dev.reeve.aws.internal.route53;

import static dev.reeve.aws.internal.model.Field.Trait.IMMUTABLE;
import static dev.reeve.aws.internal.model.Field.Trait.REQUIRED;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.route53.model.AssociateVpcWithHostedZoneRequest;
import software.amazon.awssdk.services.route53.model.CreateHostedZoneRequest;
import software.amazon.awssdk.services.route53.model.DeleteHostedZoneRequest;
import software.amazon.awssdk.services.route53.model.DisassociateVpcFromHostedZoneRequest;
import software.amazon.awssdk.services.route53.model.GetHostedZoneRequest;
import software.amazon.awssdk.services.route53.model.GetHostedZoneResponse;
import software.amazon.awssdk.services.route53.model.ListHostedZonesByNameRequest;
import software.amazon.awssdk.services.route53.model.ListHostedZonesRequest;
import software.amazon.awssdk.services.route53.model.UpdateHostedZoneCommentRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A hosted zone. Several can have one name, so only its ID or its caller reference identifies it. */
final class HostedZone {
    private static final String CONFIG = "hostedZoneConfig";
    private static final String PRIVATE = CONFIG + ".privateZone";

    private HostedZone() {}

    static AwsKind kind() {
        var kind = AwsKind.declare(Service.ROUTE53, "HostedZone")
                .fixed(
                        Field.string("name").is(REQUIRED, IMMUTABLE).comparedAs(Names.SAME_DOMAIN),
                        Field.string("delegationSetID")
                                .is(IMMUTABLE)
                                .readFrom("delegationSet.id")
                                .comparedAs(Names.SAME_ID))
                .facet(Facet.of(
                        HostedZone::comment,
                        Field.of(CreateHostedZoneRequest.class, CONFIG)
                                .reshaped(shape -> shape.without("hostedZoneTier"))
                                .usuallyNone()))
                .facet(Facet.of(
                        HostedZone::associate,
                        Field.of(CreateHostedZoneRequest.class, "vpc"),
                        Field.of(GetHostedZoneResponse.class, "vpcs")))
                .tags(Shared.tags("hostedzone"))
                .status(Field.all(
                        software.amazon.awssdk.services.route53.model.HostedZone.class,
                        "id callerReference config linkedService resourceRecordSetCount"))
                .status(
                        Field.of(GetHostedZoneResponse.class, "delegationSet"),
                        Field.string("changeID"),
                        Field.string("changeStatus"))
                .explains("vpc", "Stands for a spec.vpcs that lists this VPC alone.")
                .explains(CONFIG, "The comment can be edited, and removing it clears it; privateZone cannot change.")
                .incarnation("id")
                .adoptedBy("id", "status.id")
                .prepare(HostedZone::prepare)
                .describe(HostedZone::describe)
                .state(zone -> Shared.state(zone.path("changeStatus")))
                .create(HostedZone::create)
                .saves(CreateHostedZoneRequest.class, "hostedZone.id", "id")
                .delete((zone, _) -> List.of(Call.of(DeleteHostedZoneRequest.class, "id", Shared.id(zone))))
                .list(aws -> ids(aws).map(id -> Map.of("id", id)).toList())
                .abridge((spec, _) -> abridge(spec))
                .absentOn("NoSuchHostedZone")
                .terminalOn(
                        "DelegationSetNotReusable",
                        "InvalidDomainName",
                        "InvalidInput",
                        "InvalidVPCId",
                        "LastVPCAssociation")
                .wayOut(
                        "HostedZoneNotEmpty",
                        "Reeve never empties a zone; delete its records, or annotate this object with services.k8s.aws/deletion-policy: retain.")
                .wayOut(
                        "ConflictingDomainExists",
                        "Another zone of this name has the VPC or the delegation set; choose another, or adopt that zone by its ID.")
                .wayOut(
                        "HostedZoneAlreadyExists",
                        "Reeve will look for that zone again; if it has been deleted, remove the annotation reeve.dev/claim.");
        for (var change : List.<Class<? extends SdkRequest>>of(
                CreateHostedZoneRequest.class,
                AssociateVpcWithHostedZoneRequest.class,
                DisassociateVpcFromHostedZoneRequest.class)) {
            kind.saves(change, "changeInfo.id", "changeID").saves(change, "changeInfo.status", "changeStatus");
        }
        return kind.build();
    }

    static Stream<String> ids(Reader aws) {
        return Listing.ZONES
                .all(aws, Call.of(ListHostedZonesRequest.class))
                .filter(Shared::isOwn)
                .map(zone -> Paths.text(zone, "id"));
    }

    private static ObjectNode abridge(ObjectNode spec) {
        if (Paths.text(spec, PRIVATE).equals("false")) {
            Paths.set(spec, PRIVATE, Json.MISSING);
        }
        return spec.removeIf(Json::isNone);
    }

    /** Makes {@code vpc} the list of one that it stands for. */
    private static ObjectNode prepare(Subject zone) {
        ObjectNode spec = zone.spec().deepCopy();
        spec.remove("vpc");
        if (zone.has("vpc") && !zone.has("vpcs")) {
            spec.set("vpcs", Json.array(zone.get("vpc")));
        }
        List<JsonNode> vpcs = Json.items(spec.path("vpcs")).stream().distinct().toList();
        String path = zone.has("vpcs") ? "spec.vpcs" : "spec.vpc";
        if (zone.has("vpc") && !vpcs.contains(zone.get("vpc"))) {
            throw Setback.refused(
                    "spec.vpc and spec.vpcs are both set; list every VPC in spec.vpcs, and remove spec.vpc.");
        }
        if (vpcs.stream().anyMatch(vpc -> Json.isNone(vpc.path("vpcID")) || Json.isNone(vpc.path("vpcRegion")))) {
            throw Setback.refused(path + " lacks a vpcID or a vpcRegion; give both.");
        }
        if (!vpcs.isEmpty()
                && (zone.text(PRIVATE).equals("false")
                        || zone.status("config.privateZone").equals("false"))) {
            throw Setback.refused(
                    path + " is set, but a public zone has no VPCs; remove it, or create a new, private HostedZone.");
        }
        return vpcs.isEmpty() ? spec : spec.set("vpcs", Json.of(vpcs));
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject zone) {
        return Optional.of(zone.status("id"))
                .filter(id -> !id.isEmpty())
                .or(() -> find(aws, zone))
                .map(id -> {
                    ObjectNode answer = aws.get(Call.of(GetHostedZoneRequest.class, "id", Names.bare(id)));
                    ObjectNode config = Json.copy(Paths.get(answer, "hostedZone.config"));
                    // It cannot be reset, so a spec that leaves it out must not seem to ask for that.
                    if (zone.has("name") && !zone.has(PRIVATE)) {
                        config.remove("privateZone");
                    }
                    JsonNode vpcs = answer.path("vpcs");
                    return Json.copy(answer.path("hostedZone"))
                            .setAll(Json.object(
                                    "id",
                                    Names.zoneId(id),
                                    "arn",
                                    Shared.arn(zone, "hostedzone", id),
                                    CONFIG,
                                    config,
                                    "delegationSet",
                                    answer.path("delegationSet"),
                                    "vpcs",
                                    vpcs,
                                    "vpc",
                                    zone.has("vpc") && vpcs.size() == 1 ? vpcs.path(0) : Json.MISSING,
                                    "changeStatus",
                                    Shared.progress(aws, zone.status("changeID"), zone.status("changeStatus"))));
                });
    }

    private static Optional<String> find(Reader aws, Subject zone) {
        if (!zone.token().isEmpty()) {
            return Shared.createdFor(zone, namesakes(aws, zone)).map(found -> Paths.text(found, "id"));
        }
        // A name does not prove that a zone is the one meant, and a second public zone would get no queries.
        if ("adopt-or-create".equals(zone.annotations().get(Shared.ADOPTION_POLICY))
                && zone.has("name")
                && !isPrivate(zone)) {
            List<String> ids = namesakes(aws, zone)
                    .filter(other -> !Paths.text(other, "config.privateZone").equals("true"))
                    .map(other -> Names.bare(Paths.text(other, "id")))
                    .toList();
            if (!ids.isEmpty()) {
                throw new Setback(Problem.terminal(
                        "AlreadyExists",
                        "A public zone of this name already exists (%s). To adopt it, set services.k8s.aws/adoption-fields to {\"id\": \"%s\"}; to create another, remove %s."
                                .formatted(String.join(", ", ids), ids.getFirst(), Shared.ADOPTION_POLICY)));
            }
        }
        return Optional.empty();
    }

    private static Stream<JsonNode> namesakes(Reader aws, Subject zone) {
        String name = Names.absolute(zone.text("name"));
        Call first = Call.of(ListHostedZonesByNameRequest.class, "dnsName", name);
        return Reader.unless(() -> Listing.ZONES_BY_NAME.named(name, aws, first), "InvalidDomainName")
                .orElse(List.of())
                .stream();
    }

    private static boolean isPrivate(Subject zone) {
        return zone.has("vpc") || zone.has("vpcs") || zone.text(PRIVATE).equals("true");
    }

    private static Call create(Subject zone) {
        return Call.of(
                CreateHostedZoneRequest.class,
                "name",
                Names.absolute(zone.text("name")),
                "callerReference",
                zone.token(),
                "vpc",
                zone.get("vpcs[]"),
                "delegationSetID",
                zone.has("delegationSetID") ? Names.bare(zone.text("delegationSetID")) : Json.MISSING,
                CONFIG,
                zone.has(CONFIG) || isPrivate(zone)
                        ? Json.object("comment", zone.text(CONFIG + ".comment"), "privateZone", isPrivate(zone))
                        : Json.MISSING);
    }

    private static List<Call> comment(Edit edit) {
        boolean isPrivate = edit.from(CONFIG).path("privateZone").asBoolean(false);
        if (edit.to(CONFIG).path("privateZone").asBoolean(isPrivate) != isPrivate) {
            throw Setback.refused(
                    "spec.%s cannot change; restore %s, or create a new HostedZone.".formatted(PRIVATE, isPrivate));
        }
        return List.of(Call.of(
                UpdateHostedZoneCommentRequest.class,
                "id",
                Shared.id(edit.subject()),
                "comment",
                Paths.text(edit.to(CONFIG), "comment")));
    }

    /** Adds before it removes, since a private zone cannot lose its last VPC. */
    private static List<Call> associate(Edit edit) {
        List<JsonNode> held = Json.items(edit.from("vpcs"));
        List<JsonNode> wanted = Json.items(edit.subject().get("vpcs"));
        if (wanted.isEmpty()) {
            throw Setback.refused("spec.vpcs is empty, but a private zone needs a VPC; list one.");
        }
        String id = Shared.id(edit.subject());
        return Stream.concat(
                        wanted.stream()
                                .filter(vpc -> !held.contains(vpc))
                                .map(vpc -> Call.of(
                                        AssociateVpcWithHostedZoneRequest.class, "hostedZoneID", id, "vpc", vpc)),
                        held.stream()
                                .filter(vpc -> !wanted.contains(vpc))
                                .map(vpc -> Call.of(
                                        DisassociateVpcFromHostedZoneRequest.class, "hostedZoneID", id, "vpc", vpc)))
                .toList();
    }
}
