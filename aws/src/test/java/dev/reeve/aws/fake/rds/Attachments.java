package dev.reeve.aws.fake.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What is attached to databases: custom endpoints, global clusters and proxies. */
final class Attachments {
    private final Store store;

    Attachments(Store store) {
        this.store = store;
    }

    Resource createEndpoint(ObjectNode request) {
        Resource endpoint = store.draft(Kind.ENDPOINT, request);
        Resource cluster = store.get(Kind.CLUSTER, request);
        cluster.require("available");
        Store.need(request, "endpointType");
        route(endpoint, request);
        endpoint.members
                .put("dbClusterIdentifier", cluster.name)
                .put("dbClusterEndpointResourceIdentifier", store.resourceId("cluster-endpoint"))
                .put("endpoint", endpoint.name + ".cluster-custom.rds.example");
        endpoint.work("creating");
        return store.add(endpoint);
    }

    Resource modifyEndpoint(ObjectNode request) {
        Resource endpoint = store.get(Kind.ENDPOINT, request);
        endpoint.require("available", "inactive");
        route(endpoint, request);
        endpoint.work("modifying");
        return endpoint;
    }

    Resource createProxy(ObjectNode request) {
        Resource proxy = store.draft(Kind.PROXY, request);
        Store.need(request, "engineFamily", "roleARN", "vpcSubnetIDs");
        proxy.members.putIfAbsent("idleClientTimeout", Json.of(1800));
        proxy.members.putIfAbsent("vpcSecurityGroupIDs", Json.array("sg-default"));
        proxy.members.put("endpoint", proxy.name + ".proxy.rds.example");
        fillAuth(proxy).work("creating");
        return store.add(proxy);
    }

    Resource modifyProxy(ObjectNode request) {
        Resource proxy = store.get(Kind.PROXY, request);
        proxy.require("available", "incompatible-network");
        proxy.members.setAll(request).put("dbProxyName", proxy.name);
        proxy.members.setAll(Json.object("vpcSecurityGroupIDs", request.path("securityGroups")));
        fillAuth(proxy).work("modifying");
        return proxy;
    }

    Resource createGlobal(ObjectNode request) {
        Resource global = store.draft(Kind.GLOBAL, request);
        if (request.has("sourceDBClusterIdentifier")) {
            List<String> inherited = List.of("databaseName", "engine", "engineVersion", "storageEncrypted");
            Store.refuseIf(inherited.stream().anyMatch(request::has), "These settings are taken from the source.");
            Resource source = store.get(Kind.CLUSTER, Paths.text(request, "sourceDBClusterIdentifier"));
            source.require("available");
            source.members.put("globalClusterIdentifier", global.name);
            global.members.setAll(source.members.deepCopy().retain(inherited));
        }
        Store.need(global.members, "engine");
        global.members
                .put(
                        "engineVersion",
                        Databases.fullVersion(
                                global.members.path("engineVersion").asString("16")))
                .put("globalClusterResourceID", store.resourceId("cluster"));
        return store.add(global);
    }

    Resource modifyGlobal(ObjectNode request) {
        Resource global = store.get(Kind.GLOBAL, request);
        global.require("available");
        Changes.checkVersion(global, request, request);
        global.members.setAll(request).put("globalClusterIdentifier", global.name);
        if (request.has("engineVersion")) {
            global.members.put("engineVersion", Databases.fullVersion(global.text("engineVersion")));
            global.work("upgrading");
        }
        return global;
    }

    Resource detach(ObjectNode request) {
        Resource global = store.get(Kind.GLOBAL, request);
        Resource cluster = store.get(Kind.CLUSTER, request);
        if (!members(global).contains(cluster) || !cluster.arn.equals(Paths.text(request, "dbClusterIdentifier"))) {
            throw Store.invalid("That is not the ARN of a member of " + global.name + ".");
        }
        cluster.members.remove("globalClusterIdentifier");
        cluster.work("promoting");
        return global;
    }

    Resource deleteGlobal(ObjectNode request) {
        Resource global = store.get(Kind.GLOBAL, request);
        Store.refuseIf(global.is("deletionProtection"), "Cannot delete a protected global cluster.");
        if (!members(global).isEmpty()) {
            throw Store.error(Kind.GLOBAL.badState, global.name + " is not empty.");
        }
        return delete(Kind.GLOBAL, request);
    }

    ObjectNode viewGlobal(Resource global) {
        ObjectNode view = global.view();
        var members = view.putArray("globalClusterMembers");
        members(global)
                .forEach(member -> members.add(Json.object("dbClusterARN", member.arn, "isWriter", members.isEmpty())));
        return view;
    }

    /** Deletes anything that nothing can depend on. */
    Resource delete(Kind kind, ObjectNode request) {
        Resource resource = store.get(kind, request);
        resource.require("available", "failed", "inactive", "incompatible-network");
        store.removeSlowly(resource);
        return resource;
    }

    private List<Resource> members(Resource global) {
        return store.naming(Kind.CLUSTER, "globalClusterIdentifier", global.name);
    }

    /** An endpoint has one list or the other. */
    private void route(Resource endpoint, ObjectNode request) {
        Store.refuseIf(
                !request.path("staticMembers").isEmpty()
                        && !request.path("excludedMembers").isEmpty(),
                "An endpoint cannot have both static and excluded members.");
        Map.of("staticMembers", "excludedMembers", "excludedMembers", "staticMembers")
                .forEach((list, other) -> {
                    List<String> names = Json.texts(request.path(list)).stream()
                            .map(name -> store.get(Kind.INSTANCE, name).name)
                            .toList();
                    if (request.has(list)) {
                        endpoint.members.set(list, Json.of(names)).remove(names.isEmpty() ? List.of() : List.of(other));
                    }
                });
        if (request.has("endpointType")) {
            endpoint.members
                    .put(
                            "customEndpointType",
                            Paths.text(request, "endpointType").toUpperCase(Locale.ROOT))
                    .put("endpointType", "CUSTOM");
        }
    }

    private static Resource fillAuth(Resource proxy) {
        for (JsonNode auth : proxy.members.path("auth")) {
            ((ObjectNode) auth).putIfAbsent("iamAuth", Json.of("DISABLED"));
            ((ObjectNode) auth).putIfAbsent("clientPasswordAuthType", Json.of("POSTGRES_SCRAM_SHA_256"));
        }
        return proxy;
    }
}
