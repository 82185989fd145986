package dev.reeve.aws.internal.rds;

import static dev.reeve.aws.internal.model.Field.Trait.OPTIONAL_IN_SCHEMA;
import static dev.reeve.aws.internal.model.Field.Trait.PROTECTION;
import static dev.reeve.aws.internal.model.Field.Trait.REQUIRED;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import java.util.List;
import software.amazon.awssdk.services.rds.model.CreateDbProxyRequest;
import software.amazon.awssdk.services.rds.model.DBProxy;
import software.amazon.awssdk.services.rds.model.DeleteDbProxyRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbProxyRequest;
import tools.jackson.databind.node.ObjectNode;

/** A proxy that pools connections. ACK's kind has no field for its targets. */
final class DbProxy {
    private static final Catalog CATALOG = Catalogs.PROXIES;
    private static final Class<CreateDbProxyRequest> CREATE = CreateDbProxyRequest.class;

    private DbProxy() {}

    static AwsKind kind() {
        return CATALOG.declare()
                .fixed(
                        Field.of(CREATE, "engineFamily").is(REQUIRED),
                        Field.of(CREATE, "vpcSubnetIDs").is(REQUIRED))
                .facet(Facet.of(
                        DbProxy::modify,
                        Field.of(CREATE, "auth").is(REQUIRED),
                        Field.of(CREATE, "debugLogging").usually(false),
                        Field.of(CREATE, "idleClientTimeout").usually(1800),
                        Field.of(CREATE, "requireTLS").is(PROTECTION),
                        Field.of(CREATE, "roleARN").is(REQUIRED, OPTIONAL_IN_SCHEMA),
                        Field.of(CREATE, "vpcSecurityGroupIDs")))
                .tags(Catalog.listedTags())
                .status(Field.all(DBProxy.class, "createdDate endpoint status updatedDate vpcID"))
                .arn("dbProxyARN")
                .link(Link.of("roleARN", "roleRef", Referent.ROLE_ARN))
                .prepare(DbProxy::prepare)
                .state(Statuses.at("status"))
                .create(proxy -> proxy.call(CREATE))
                .delete((proxy, _) -> List.of(CATALOG.call(DeleteDbProxyRequest.class, proxy)))
                .list(aws -> CATALOG.list(aws, _ -> true))
                .absentOn("DBProxyNotFoundFault")
                .terminalOn("InvalidSubnet")
                .column("STATUS", ".status.status")
                .build();
    }

    /** A proxy always has a security group, so an empty list leaves the choice to RDS. */
    private static ObjectNode prepare(Subject proxy) {
        return proxy.has("vpcSecurityGroupIDs")
                ? proxy.spec()
                : proxy.spec().deepCopy().without("vpcSecurityGroupIDs");
    }

    private static List<Call> modify(Edit edit) {
        return List.of(CATALOG.call(ModifyDbProxyRequest.class, edit.subject())
                .with(edit.members())
                .without("vpcSecurityGroupIDs")
                .with("securityGroups", edit.members().path("vpcSecurityGroupIDs")));
    }
}
