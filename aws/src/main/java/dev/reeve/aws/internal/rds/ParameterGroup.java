package dev.reeve.aws.internal.rds;

import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;
import static dev.reeve.aws.internal.model.Field.Trait.KEYED;
import static dev.reeve.aws.internal.model.Field.Trait.LOCAL;
import static dev.reeve.aws.internal.model.Field.Trait.REQUIRED;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.KindBuilder;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.rds.model.CreateDbClusterParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.CreateDbParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterParametersRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbParametersRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbClusterParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.ResetDbClusterParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.ResetDbParameterGroupRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A group of engine parameters, for instances or for clusters.
 *
 * @param users the kind of database that takes such a group
 * @param usedAt where such a database's description names its group
 */
record ParameterGroup(Catalog catalog, Requests requests, Catalog users, String usedAt) {
    record Requests(
            Class<? extends SdkRequest> create,
            Class<? extends SdkRequest> read,
            Class<? extends SdkRequest> modify,
            Class<? extends SdkRequest> reset,
            Class<? extends SdkRequest> delete) {}

    static final ParameterGroup INSTANCE = new ParameterGroup(
            Catalogs.PARAMETER_GROUPS,
            new Requests(
                    CreateDbParameterGroupRequest.class,
                    DescribeDbParametersRequest.class,
                    ModifyDbParameterGroupRequest.class,
                    ResetDbParameterGroupRequest.class,
                    DeleteDbParameterGroupRequest.class),
            Catalogs.INSTANCES,
            "dbParameterGroups[].dbParameterGroupName");
    static final ParameterGroup CLUSTER = new ParameterGroup(
            Catalogs.CLUSTER_PARAMETER_GROUPS,
            new Requests(
                    CreateDbClusterParameterGroupRequest.class,
                    DescribeDbClusterParametersRequest.class,
                    ModifyDbClusterParameterGroupRequest.class,
                    ResetDbClusterParameterGroupRequest.class,
                    DeleteDbClusterParameterGroupRequest.class),
            Catalogs.CLUSTERS,
            "dbClusterParameterGroup");

    AwsKind kind() {
        Field list = Field.of(requests.modify(), "parameters");
        var fields =
                new ArrayList<>(List.of(Field.stringMap(Parameters.OVERRIDES).is(KEYED)));
        KindBuilder kind = catalog.declare();
        if (equals(CLUSTER)) {
            // Another way to write overrides: prepare merges it into them, and they are what is compared and sent.
            fields.add(list.is(LOCAL));
            kind.explains(
                    "parameters",
                    "Editable. More overrides, of which the name, the value and the apply method are sent. Removing an entry resets it.");
        }
        return kind.fixed(
                        Field.of(requests.create(), "description").is(REQUIRED),
                        Field.of(requests.create(), "family", "dbParameterGroupFamily")
                                .comparedAs(IGNORING_CASE)
                                .is(REQUIRED))
                .facet(Facet.of(this::write, fields).readBy(this::read))
                .tags(Catalog.listedTags())
                .status(Field.of(Parameters.STATUSES, list.shape()))
                .arn(catalog.member().replace("Name", "ARN"))
                .prepare(Parameters::merged)
                .advise((_, document) -> Advisories.rebootDue(Json.texts(document.path("awaitingReboot"))).stream()
                        .toList())
                .create(group -> group.call(requests.create()))
                .delete((group, _) -> List.of(catalog.call(requests.delete(), group)))
                .list(aws -> catalog.list(
                        aws, group -> !Paths.text(group, catalog.member()).startsWith("default.")))
                .absentOn("DBParameterGroupNotFound")
                .wayOut(
                        "InvalidDBParameterGroupState",
                        "Reeve will try again. A group can be deleted only once each database that uses it has been given another.")
                .build();
    }

    private ObjectNode read(Reader aws, Subject group) {
        Call read = catalog.call(requests.read(), group);
        var parameters = new TreeMap<String, JsonNode>();
        aws.all(read.with("source", "user"), "parameters").forEach(set -> parameters.put(Parameters.name(set), set));
        // The whole list is many pages long. It is needed for a parameter that is about to be set, and for one that
        // was set to its default value, which RDS does not count as the user's.
        Set<String> named = Parameters.named(group);
        if (!parameters.keySet().containsAll(named)) {
            aws.all(read, "parameters").stream()
                    .filter(parameter -> named.contains(Parameters.name(parameter)))
                    .forEach(parameter -> parameters.put(Parameters.name(parameter), parameter));
        }
        ObjectNode document = Parameters.document(List.copyOf(parameters.values()));
        return parameters.values().stream().anyMatch(Parameters::needsReboot)
                ? document.set("awaitingReboot", Json.of(awaitingReboot(aws, group)))
                : document;
    }

    /** Only the databases know, and RDS has no filter for those of one group. */
    private List<String> awaitingReboot(Reader aws, Subject group) {
        return aws.all(Call.of(users.describe()), users.items()).stream()
                .filter(database -> Paths.text(database, usedAt).equalsIgnoreCase(group.text("name")))
                .flatMap(database -> Advisories.awaitingReboot(database).stream())
                .toList();
    }

    private List<Call> write(Edit edit) {
        return Parameters.calls(
                edit, catalog.call(requests.reset(), edit.subject()), catalog.call(requests.modify(), edit.subject()));
    }
}
