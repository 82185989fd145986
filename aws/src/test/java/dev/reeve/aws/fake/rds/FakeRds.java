package dev.reeve.aws.fake.rds;

import dev.reeve.aws.fake.Fake;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.sdk.SdkJson;
import java.util.stream.Stream;
import software.amazon.awssdk.services.rds.RdsClient;
import software.amazon.awssdk.services.rds.model.AddTagsToResourceRequest;
import software.amazon.awssdk.services.rds.model.AddTagsToResourceResponse;
import software.amazon.awssdk.services.rds.model.CreateDbClusterEndpointRequest;
import software.amazon.awssdk.services.rds.model.CreateDbClusterEndpointResponse;
import software.amazon.awssdk.services.rds.model.CreateDbClusterParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.CreateDbClusterParameterGroupResponse;
import software.amazon.awssdk.services.rds.model.CreateDbClusterRequest;
import software.amazon.awssdk.services.rds.model.CreateDbClusterResponse;
import software.amazon.awssdk.services.rds.model.CreateDbClusterSnapshotRequest;
import software.amazon.awssdk.services.rds.model.CreateDbClusterSnapshotResponse;
import software.amazon.awssdk.services.rds.model.CreateDbInstanceReadReplicaRequest;
import software.amazon.awssdk.services.rds.model.CreateDbInstanceReadReplicaResponse;
import software.amazon.awssdk.services.rds.model.CreateDbInstanceRequest;
import software.amazon.awssdk.services.rds.model.CreateDbInstanceResponse;
import software.amazon.awssdk.services.rds.model.CreateDbParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.CreateDbParameterGroupResponse;
import software.amazon.awssdk.services.rds.model.CreateDbProxyRequest;
import software.amazon.awssdk.services.rds.model.CreateDbProxyResponse;
import software.amazon.awssdk.services.rds.model.CreateDbSnapshotRequest;
import software.amazon.awssdk.services.rds.model.CreateDbSnapshotResponse;
import software.amazon.awssdk.services.rds.model.CreateDbSubnetGroupRequest;
import software.amazon.awssdk.services.rds.model.CreateDbSubnetGroupResponse;
import software.amazon.awssdk.services.rds.model.CreateGlobalClusterRequest;
import software.amazon.awssdk.services.rds.model.CreateGlobalClusterResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterEndpointRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterEndpointResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterParameterGroupResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterSnapshotRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbClusterSnapshotResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbInstanceRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbInstanceResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbParameterGroupResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbProxyRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbProxyResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbSnapshotRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbSnapshotResponse;
import software.amazon.awssdk.services.rds.model.DeleteDbSubnetGroupRequest;
import software.amazon.awssdk.services.rds.model.DeleteDbSubnetGroupResponse;
import software.amazon.awssdk.services.rds.model.DeleteGlobalClusterRequest;
import software.amazon.awssdk.services.rds.model.DeleteGlobalClusterResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterEndpointsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterEndpointsResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterParameterGroupsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterParameterGroupsResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterParametersRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterParametersResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterSnapshotsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClusterSnapshotsResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbClustersRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbClustersResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbInstancesRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbInstancesResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbParameterGroupsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbParameterGroupsResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbParametersRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbParametersResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbProxiesRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbProxiesResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbSnapshotsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbSnapshotsResponse;
import software.amazon.awssdk.services.rds.model.DescribeDbSubnetGroupsRequest;
import software.amazon.awssdk.services.rds.model.DescribeDbSubnetGroupsResponse;
import software.amazon.awssdk.services.rds.model.DescribeGlobalClustersRequest;
import software.amazon.awssdk.services.rds.model.DescribeGlobalClustersResponse;
import software.amazon.awssdk.services.rds.model.DisableHttpEndpointRequest;
import software.amazon.awssdk.services.rds.model.DisableHttpEndpointResponse;
import software.amazon.awssdk.services.rds.model.EnableHttpEndpointRequest;
import software.amazon.awssdk.services.rds.model.EnableHttpEndpointResponse;
import software.amazon.awssdk.services.rds.model.ListTagsForResourceRequest;
import software.amazon.awssdk.services.rds.model.ListTagsForResourceResponse;
import software.amazon.awssdk.services.rds.model.ModifyDbClusterEndpointRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbClusterEndpointResponse;
import software.amazon.awssdk.services.rds.model.ModifyDbClusterParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbClusterParameterGroupResponse;
import software.amazon.awssdk.services.rds.model.ModifyDbClusterRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbClusterResponse;
import software.amazon.awssdk.services.rds.model.ModifyDbInstanceRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbInstanceResponse;
import software.amazon.awssdk.services.rds.model.ModifyDbParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbParameterGroupResponse;
import software.amazon.awssdk.services.rds.model.ModifyDbProxyRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbProxyResponse;
import software.amazon.awssdk.services.rds.model.ModifyDbSubnetGroupRequest;
import software.amazon.awssdk.services.rds.model.ModifyDbSubnetGroupResponse;
import software.amazon.awssdk.services.rds.model.ModifyGlobalClusterRequest;
import software.amazon.awssdk.services.rds.model.ModifyGlobalClusterResponse;
import software.amazon.awssdk.services.rds.model.RemoveFromGlobalClusterRequest;
import software.amazon.awssdk.services.rds.model.RemoveFromGlobalClusterResponse;
import software.amazon.awssdk.services.rds.model.RemoveTagsFromResourceRequest;
import software.amazon.awssdk.services.rds.model.RemoveTagsFromResourceResponse;
import software.amazon.awssdk.services.rds.model.ResetDbClusterParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.ResetDbClusterParameterGroupResponse;
import software.amazon.awssdk.services.rds.model.ResetDbParameterGroupRequest;
import software.amazon.awssdk.services.rds.model.ResetDbParameterGroupResponse;
import software.amazon.awssdk.services.rds.model.RestoreDbClusterFromSnapshotRequest;
import software.amazon.awssdk.services.rds.model.RestoreDbClusterFromSnapshotResponse;
import software.amazon.awssdk.services.rds.model.RestoreDbClusterToPointInTimeRequest;
import software.amazon.awssdk.services.rds.model.RestoreDbClusterToPointInTimeResponse;
import software.amazon.awssdk.services.rds.model.RestoreDbInstanceFromDbSnapshotRequest;
import software.amazon.awssdk.services.rds.model.RestoreDbInstanceFromDbSnapshotResponse;
import software.amazon.awssdk.utils.builder.SdkBuilder;
import tools.jackson.databind.node.ObjectNode;

/**
 * RDS's ten kinds of resource, without data. Work takes two minutes of the clock, and the maintenance window is a week
 * after any change that is deferred to it.
 *
 * <p>Recalled, not documented: the status stays {@code available} for a moment after a change is accepted; naming the
 * current value calls off a pending one; a parameter that is set to its default value is not the user's; an unknown
 * custom endpoint is an empty list; a stopped instance can be deleted, and a stopped cluster or a global cluster's
 * member cannot; the wording of messages. Classes, engines, subnets, roles and keys are not looked up, and nothing
 * crosses regions.
 */
public final class FakeRds extends Fake implements RdsClient {
    private final Store store = new Store(site);
    private final Groups groups = new Groups(store);
    private final Databases databases = new Databases(store);
    private final Changes changes = new Changes(store, databases);
    private final Attachments attachments = new Attachments(store);

    public FakeRds(Site site) {
        super(site);
    }

    public void setStatus(String arn, String status) {
        byArn(arn).status = status;
    }

    /** An automatic upgrade. */
    public void upgrade(String arn, String version) {
        byArn(arn).members.put("engineVersion", version);
    }

    /** Storage autoscaling. */
    public void grow(String arn, int gibibytes) {
        byArn(arn).members.put("allocatedStorage", gibibytes);
    }

    public void rename(String arn, String name) {
        Resource old = byArn(arn);
        var renamed = new Resource(site, old.kind, name, old.members);
        renamed.tags.put(old.tags.map());
        store.remove(old);
        store.add(renamed);
    }

    public void reboot(String arn) {
        byArn(arn).members.remove("rebootDue");
    }

    /** The password that no read discloses. */
    public String password(String arn) {
        return byArn(arn).text("masterUserPassword");
    }

    @Override
    public CreateDbInstanceResponse createDBInstance(CreateDbInstanceRequest request) {
        return one(CreateDbInstanceResponse.builder(), databases.create(Kind.INSTANCE, SdkJson.json(request)));
    }

    @Override
    public DescribeDbInstancesResponse describeDBInstances(DescribeDbInstancesRequest request) {
        return Answers.of(
                DescribeDbInstancesResponse.builder(),
                store.describe(Kind.INSTANCE, SdkJson.json(request), databases::view));
    }

    @Override
    public ModifyDbInstanceResponse modifyDBInstance(ModifyDbInstanceRequest request) {
        return one(ModifyDbInstanceResponse.builder(), changes.modify(Kind.INSTANCE, SdkJson.json(request)));
    }

    @Override
    public DeleteDbInstanceResponse deleteDBInstance(DeleteDbInstanceRequest request) {
        return one(DeleteDbInstanceResponse.builder(), databases.delete(Kind.INSTANCE, SdkJson.json(request)));
    }

    @Override
    public CreateDbClusterResponse createDBCluster(CreateDbClusterRequest request) {
        return one(CreateDbClusterResponse.builder(), databases.create(Kind.CLUSTER, SdkJson.json(request)));
    }

    @Override
    public DescribeDbClustersResponse describeDBClusters(DescribeDbClustersRequest request) {
        return Answers.of(
                DescribeDbClustersResponse.builder(),
                store.describe(Kind.CLUSTER, SdkJson.json(request), databases::view));
    }

    @Override
    public ModifyDbClusterResponse modifyDBCluster(ModifyDbClusterRequest request) {
        return one(ModifyDbClusterResponse.builder(), changes.modify(Kind.CLUSTER, SdkJson.json(request)));
    }

    @Override
    public DeleteDbClusterResponse deleteDBCluster(DeleteDbClusterRequest request) {
        return one(DeleteDbClusterResponse.builder(), databases.delete(Kind.CLUSTER, SdkJson.json(request)));
    }

    @Override
    public CreateDbInstanceReadReplicaResponse createDBInstanceReadReplica(CreateDbInstanceReadReplicaRequest request) {
        return one(
                CreateDbInstanceReadReplicaResponse.builder(),
                databases.copy(Kind.INSTANCE, SdkJson.json(request), Kind.INSTANCE, "sourceDBInstanceIdentifier"));
    }

    @Override
    public RestoreDbInstanceFromDbSnapshotResponse restoreDBInstanceFromDBSnapshot(
            RestoreDbInstanceFromDbSnapshotRequest request) {
        Kind source = request.dbSnapshotIdentifier() == null ? Kind.CLUSTER_SNAPSHOT : Kind.SNAPSHOT;
        return one(
                RestoreDbInstanceFromDbSnapshotResponse.builder(),
                databases.copy(Kind.INSTANCE, SdkJson.json(request), source, source.key));
    }

    @Override
    public RestoreDbClusterFromSnapshotResponse restoreDBClusterFromSnapshot(
            RestoreDbClusterFromSnapshotRequest request) {
        return one(
                RestoreDbClusterFromSnapshotResponse.builder(),
                databases.copy(Kind.CLUSTER, SdkJson.json(request), Kind.CLUSTER_SNAPSHOT, "snapshotIdentifier"));
    }

    @Override
    public RestoreDbClusterToPointInTimeResponse restoreDBClusterToPointInTime(
            RestoreDbClusterToPointInTimeRequest request) {
        return one(
                RestoreDbClusterToPointInTimeResponse.builder(),
                databases.copy(Kind.CLUSTER, SdkJson.json(request), Kind.CLUSTER, "sourceDBClusterIdentifier"));
    }

    @Override
    public EnableHttpEndpointResponse enableHttpEndpoint(EnableHttpEndpointRequest request) {
        return Answers.of(EnableHttpEndpointResponse.builder(), dataApi(request.resourceArn(), true));
    }

    @Override
    public DisableHttpEndpointResponse disableHttpEndpoint(DisableHttpEndpointRequest request) {
        return Answers.of(DisableHttpEndpointResponse.builder(), dataApi(request.resourceArn(), false));
    }

    @Override
    public CreateDbSnapshotResponse createDBSnapshot(CreateDbSnapshotRequest request) {
        return one(
                CreateDbSnapshotResponse.builder(),
                databases.snapshot(
                        Kind.SNAPSHOT,
                        store.get(Kind.INSTANCE, request.dbInstanceIdentifier()),
                        SdkJson.json(request)));
    }

    @Override
    public DescribeDbSnapshotsResponse describeDBSnapshots(DescribeDbSnapshotsRequest request) {
        return Answers.of(
                DescribeDbSnapshotsResponse.builder(),
                store.describe(Kind.SNAPSHOT, SdkJson.json(request), Resource::view));
    }

    @Override
    public DeleteDbSnapshotResponse deleteDBSnapshot(DeleteDbSnapshotRequest request) {
        return one(DeleteDbSnapshotResponse.builder(), attachments.delete(Kind.SNAPSHOT, SdkJson.json(request)));
    }

    @Override
    public CreateDbClusterSnapshotResponse createDBClusterSnapshot(CreateDbClusterSnapshotRequest request) {
        return one(
                CreateDbClusterSnapshotResponse.builder(),
                databases.snapshot(
                        Kind.CLUSTER_SNAPSHOT,
                        store.get(Kind.CLUSTER, request.dbClusterIdentifier()),
                        SdkJson.json(request)));
    }

    @Override
    public DescribeDbClusterSnapshotsResponse describeDBClusterSnapshots(DescribeDbClusterSnapshotsRequest request) {
        return Answers.of(
                DescribeDbClusterSnapshotsResponse.builder(),
                store.describe(Kind.CLUSTER_SNAPSHOT, SdkJson.json(request), Resource::view));
    }

    @Override
    public DeleteDbClusterSnapshotResponse deleteDBClusterSnapshot(DeleteDbClusterSnapshotRequest request) {
        return one(
                DeleteDbClusterSnapshotResponse.builder(),
                attachments.delete(Kind.CLUSTER_SNAPSHOT, SdkJson.json(request)));
    }

    @Override
    public CreateDbSubnetGroupResponse createDBSubnetGroup(CreateDbSubnetGroupRequest request) {
        return one(CreateDbSubnetGroupResponse.builder(), groups.createSubnetGroup(SdkJson.json(request)));
    }

    @Override
    public DescribeDbSubnetGroupsResponse describeDBSubnetGroups(DescribeDbSubnetGroupsRequest request) {
        return Answers.of(
                DescribeDbSubnetGroupsResponse.builder(),
                store.describe(Kind.SUBNET_GROUP, SdkJson.json(request), Resource::view));
    }

    @Override
    public ModifyDbSubnetGroupResponse modifyDBSubnetGroup(ModifyDbSubnetGroupRequest request) {
        return one(ModifyDbSubnetGroupResponse.builder(), groups.modifySubnetGroup(SdkJson.json(request)));
    }

    @Override
    public DeleteDbSubnetGroupResponse deleteDBSubnetGroup(DeleteDbSubnetGroupRequest request) {
        return one(DeleteDbSubnetGroupResponse.builder(), groups.delete(Kind.SUBNET_GROUP, SdkJson.json(request)));
    }

    @Override
    public CreateDbParameterGroupResponse createDBParameterGroup(CreateDbParameterGroupRequest request) {
        return one(
                CreateDbParameterGroupResponse.builder(),
                groups.createParameterGroup(Kind.PARAMETER_GROUP, SdkJson.json(request)));
    }

    @Override
    public DescribeDbParameterGroupsResponse describeDBParameterGroups(DescribeDbParameterGroupsRequest request) {
        return Answers.of(
                DescribeDbParameterGroupsResponse.builder(),
                store.describe(Kind.PARAMETER_GROUP, SdkJson.json(request), Resource::view));
    }

    @Override
    public DescribeDbParametersResponse describeDBParameters(DescribeDbParametersRequest request) {
        return Answers.of(
                DescribeDbParametersResponse.builder(), groups.parameters(Kind.PARAMETER_GROUP, SdkJson.json(request)));
    }

    @Override
    public ModifyDbParameterGroupResponse modifyDBParameterGroup(ModifyDbParameterGroupRequest request) {
        return one(
                ModifyDbParameterGroupResponse.builder(),
                groups.change(Kind.PARAMETER_GROUP, SdkJson.json(request), false));
    }

    @Override
    public ResetDbParameterGroupResponse resetDBParameterGroup(ResetDbParameterGroupRequest request) {
        return one(
                ResetDbParameterGroupResponse.builder(),
                groups.change(Kind.PARAMETER_GROUP, SdkJson.json(request), true));
    }

    @Override
    public DeleteDbParameterGroupResponse deleteDBParameterGroup(DeleteDbParameterGroupRequest request) {
        return one(
                DeleteDbParameterGroupResponse.builder(), groups.delete(Kind.PARAMETER_GROUP, SdkJson.json(request)));
    }

    @Override
    public CreateDbClusterParameterGroupResponse createDBClusterParameterGroup(
            CreateDbClusterParameterGroupRequest request) {
        return one(
                CreateDbClusterParameterGroupResponse.builder(),
                groups.createParameterGroup(Kind.CLUSTER_PARAMETER_GROUP, SdkJson.json(request)));
    }

    @Override
    public DescribeDbClusterParameterGroupsResponse describeDBClusterParameterGroups(
            DescribeDbClusterParameterGroupsRequest request) {
        return Answers.of(
                DescribeDbClusterParameterGroupsResponse.builder(),
                store.describe(Kind.CLUSTER_PARAMETER_GROUP, SdkJson.json(request), Resource::view));
    }

    @Override
    public DescribeDbClusterParametersResponse describeDBClusterParameters(DescribeDbClusterParametersRequest request) {
        return Answers.of(
                DescribeDbClusterParametersResponse.builder(),
                groups.parameters(Kind.CLUSTER_PARAMETER_GROUP, SdkJson.json(request)));
    }

    @Override
    public ModifyDbClusterParameterGroupResponse modifyDBClusterParameterGroup(
            ModifyDbClusterParameterGroupRequest request) {
        return one(
                ModifyDbClusterParameterGroupResponse.builder(),
                groups.change(Kind.CLUSTER_PARAMETER_GROUP, SdkJson.json(request), false));
    }

    @Override
    public ResetDbClusterParameterGroupResponse resetDBClusterParameterGroup(
            ResetDbClusterParameterGroupRequest request) {
        return one(
                ResetDbClusterParameterGroupResponse.builder(),
                groups.change(Kind.CLUSTER_PARAMETER_GROUP, SdkJson.json(request), true));
    }

    @Override
    public DeleteDbClusterParameterGroupResponse deleteDBClusterParameterGroup(
            DeleteDbClusterParameterGroupRequest request) {
        return one(
                DeleteDbClusterParameterGroupResponse.builder(),
                groups.delete(Kind.CLUSTER_PARAMETER_GROUP, SdkJson.json(request)));
    }

    @Override
    public CreateDbClusterEndpointResponse createDBClusterEndpoint(CreateDbClusterEndpointRequest request) {
        return one(CreateDbClusterEndpointResponse.builder(), attachments.createEndpoint(SdkJson.json(request)));
    }

    @Override
    public DescribeDbClusterEndpointsResponse describeDBClusterEndpoints(DescribeDbClusterEndpointsRequest request) {
        return Answers.of(
                DescribeDbClusterEndpointsResponse.builder(),
                store.describe(Kind.ENDPOINT, SdkJson.json(request), Resource::view));
    }

    @Override
    public ModifyDbClusterEndpointResponse modifyDBClusterEndpoint(ModifyDbClusterEndpointRequest request) {
        return one(ModifyDbClusterEndpointResponse.builder(), attachments.modifyEndpoint(SdkJson.json(request)));
    }

    @Override
    public DeleteDbClusterEndpointResponse deleteDBClusterEndpoint(DeleteDbClusterEndpointRequest request) {
        return one(DeleteDbClusterEndpointResponse.builder(), attachments.delete(Kind.ENDPOINT, SdkJson.json(request)));
    }

    @Override
    public CreateDbProxyResponse createDBProxy(CreateDbProxyRequest request) {
        return one(CreateDbProxyResponse.builder(), attachments.createProxy(SdkJson.json(request)));
    }

    @Override
    public DescribeDbProxiesResponse describeDBProxies(DescribeDbProxiesRequest request) {
        return Answers.of(
                DescribeDbProxiesResponse.builder(), store.describe(Kind.PROXY, SdkJson.json(request), Resource::view));
    }

    @Override
    public ModifyDbProxyResponse modifyDBProxy(ModifyDbProxyRequest request) {
        return one(ModifyDbProxyResponse.builder(), attachments.modifyProxy(SdkJson.json(request)));
    }

    @Override
    public DeleteDbProxyResponse deleteDBProxy(DeleteDbProxyRequest request) {
        return one(DeleteDbProxyResponse.builder(), attachments.delete(Kind.PROXY, SdkJson.json(request)));
    }

    @Override
    public CreateGlobalClusterResponse createGlobalCluster(CreateGlobalClusterRequest request) {
        return one(CreateGlobalClusterResponse.builder(), attachments.createGlobal(SdkJson.json(request)));
    }

    @Override
    public DescribeGlobalClustersResponse describeGlobalClusters(DescribeGlobalClustersRequest request) {
        return Answers.of(
                DescribeGlobalClustersResponse.builder(),
                store.describe(Kind.GLOBAL, SdkJson.json(request), attachments::viewGlobal));
    }

    @Override
    public ModifyGlobalClusterResponse modifyGlobalCluster(ModifyGlobalClusterRequest request) {
        return one(ModifyGlobalClusterResponse.builder(), attachments.modifyGlobal(SdkJson.json(request)));
    }

    @Override
    public DeleteGlobalClusterResponse deleteGlobalCluster(DeleteGlobalClusterRequest request) {
        return one(DeleteGlobalClusterResponse.builder(), attachments.deleteGlobal(SdkJson.json(request)));
    }

    @Override
    public RemoveFromGlobalClusterResponse removeFromGlobalCluster(RemoveFromGlobalClusterRequest request) {
        return one(RemoveFromGlobalClusterResponse.builder(), attachments.detach(SdkJson.json(request)));
    }

    @Override
    public ListTagsForResourceResponse listTagsForResource(ListTagsForResourceRequest request) {
        return Answers.of(
                ListTagsForResourceResponse.builder(),
                byArn(request.resourceName()).view());
    }

    @Override
    public AddTagsToResourceResponse addTagsToResource(AddTagsToResourceRequest request) {
        byArn(request.resourceName()).tags.put(Pairs.read(SdkJson.json(request).path("tags")));
        return AddTagsToResourceResponse.builder().build();
    }

    @Override
    public RemoveTagsFromResourceResponse removeTagsFromResource(RemoveTagsFromResourceRequest request) {
        byArn(request.resourceName()).tags.remove(request.tagKeys());
        return RemoveTagsFromResourceResponse.builder().build();
    }

    @Override
    protected Stream<String> arns() {
        return store.all().map(resource -> resource.arn);
    }

    private Resource byArn(String arn) {
        Kind kind = Stream.of(Kind.values())
                .filter(candidate -> arn.startsWith(site.arn("rds", candidate.arnType + ":")))
                .findAny()
                .orElseThrow(() -> Store.invalid("Invalid resource name: " + arn));
        return store.get(kind, arn);
    }

    private ObjectNode dataApi(String arn, boolean on) {
        byArn(arn).members.put("enableHTTPEndpoint", on);
        return Json.object("resourceARN", arn, "httpEndpointEnabled", on);
    }

    /** Most answers hold the resource under its kind's name, and a few have its members at the top. */
    private <T> T one(SdkBuilder<?, T> answer, Resource resource) {
        ObjectNode view = resource.kind == Kind.INSTANCE || resource.kind == Kind.CLUSTER
                ? databases.view(resource)
                : resource.view();
        return Answers.of(answer, view.deepCopy().set(resource.kind.stem, view));
    }
}
