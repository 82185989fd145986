package dev.reeve.aws.internal.rds;

import static dev.reeve.aws.internal.model.Field.Trait.OPTIONAL_IN_SCHEMA;
import static dev.reeve.aws.internal.model.Field.Trait.REQUIRED;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import java.util.Comparator;
import java.util.List;
import software.amazon.awssdk.services.rds.model.CreateDbSubnetGroupRequest;
import software.amazon.awssdk.services.rds.model.DBSubnetGroup;
import software.amazon.awssdk.services.rds.model.DeleteDbSubnetGroupRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbSubnetGroupRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The subnets that a database may be placed in. */
final class DbSubnetGroup {
    private static final Catalog CATALOG = Catalogs.SUBNET_GROUPS;

    private DbSubnetGroup() {}

    static AwsKind kind() {
        return CATALOG.declare()
                .facet(Facet.of(
                        // The call wants the subnets even when only the description changes.
                        edit -> List.of(edit.subject()
                                .call(ModifyDbSubnetGroupRequest.class)
                                .with("subnetIDs", edit.to("subnetIDs"))
                                .with(edit.members())),
                        Field.of(CreateDbSubnetGroupRequest.class, "description", "dbSubnetGroupDescription")
                                .is(REQUIRED),
                        Field.strings("subnetIDs").is(REQUIRED, OPTIONAL_IN_SCHEMA)))
                .tags(Catalog.listedTags())
                .status(Field.all(DBSubnetGroup.class, "subnetGroupStatus subnets supportedNetworkTypes vpcID"))
                .arn("dbSubnetGroupARN")
                .link(Link.of("subnetIDs", "subnetRefs", Referent.SUBNET))
                .describe((aws, group) -> CATALOG.find(aws, group).map(DbSubnetGroup::document))
                .state(Statuses.at("subnetGroupStatus"))
                .create(group -> group.call(CreateDbSubnetGroupRequest.class))
                .delete((group, _) -> List.of(CATALOG.call(DeleteDbSubnetGroupRequest.class, group)))
                .list(aws -> CATALOG.list(
                        aws, group -> !Paths.text(group, CATALOG.member()).equals("default")))
                .absentOn("DBSubnetGroupNotFoundFault")
                .terminalOn("DBSubnetGroupDoesNotCoverEnoughAZs", "InvalidSubnet")
                .wayOut("DBSubnetGroupDoesNotCoverEnoughAZs", "Give it subnets in at least two availability zones.")
                .wayOut("InvalidDBSubnetGroupStateFault", "It can be deleted once no database is in it.")
                .wayOut("SubnetAlreadyInUse", "Keep the subnet until no database is in it.")
                .build();
    }

    /** The subnets come in no fixed order, which would have the status written on every resync. */
    private static ObjectNode document(ObjectNode group) {
        List<JsonNode> subnets = Json.items(group.path("subnets")).stream()
                .sorted(Comparator.comparing(subnet -> Paths.text(subnet, "subnetIdentifier")))
                .toList();
        group.set("subnets", Json.of(subnets));
        return group.set("subnetIDs", Json.of(Paths.all(group, "subnets[].subnetIdentifier")));
    }
}
