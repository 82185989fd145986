package dev.reeve.aws.fake.rds;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Subnet groups, and both kinds of parameter group. */
final class Groups {
    /** Every family has these, and dynamic ones named {@code knob_1} and so on. */
    private static final Map<String, String> DEFAULTS = Map.of(
            "max_connections", "100", "shared_buffers", "128", "work_mem", "4096", "data_directory", "/rdsdbdata");

    private static final Set<String> STATIC = Set.of("max_connections", "shared_buffers");

    private final Store store;

    Groups(Store store) {
        this.store = store;
    }

    Resource createSubnetGroup(ObjectNode request) {
        Store.need(request, "dbSubnetGroupDescription");
        return store.add(withSubnets(store.draft(Kind.SUBNET_GROUP, request), request));
    }

    Resource modifySubnetGroup(ObjectNode request) {
        Resource group = withSubnets(store.get(Kind.SUBNET_GROUP, request), request);
        group.members.setAll(Json.object("dbSubnetGroupDescription", request.path("dbSubnetGroupDescription")));
        return group;
    }

    Resource createParameterGroup(Kind kind, ObjectNode request) {
        Store.need(request, "description", "dbParameterGroupFamily");
        return store.add(store.draft(kind, request));
    }

    ObjectNode parameters(Kind kind, ObjectNode request) {
        JsonNode set = store.get(kind, request).members.path("set");
        // Few are listed beyond those that are set, since each two cost a call.
        var names = new TreeSet<>(set.propertyNames());
        names.addAll(DEFAULTS.keySet());
        List<JsonNode> parameters = names.stream()
                .filter(name -> !request.has("source") || set.has(name))
                .<JsonNode>map(name -> Json.object(
                                "parameterName",
                                name,
                                "parameterValue",
                                DEFAULTS.getOrDefault(name, ""),
                                "source",
                                set.has(name) ? "user" : "engine-default",
                                "applyType",
                                STATIC.contains(name) ? "static" : "dynamic",
                                "applyMethod",
                                "pending-reboot",
                                "isModifiable",
                                !name.equals("data_directory"))
                        .setAll(Json.copy(set.path(name))))
                .toList();
        return Store.page(parameters, "parameterName", request, "parameters");
    }

    /** Sets parameters, or resets them. A refused call changes none. */
    Resource change(Kind kind, ObjectNode request, boolean reset) {
        Resource group = store.get(kind, request);
        List<JsonNode> parameters = Json.items(request.path("parameters"));
        if (parameters.isEmpty() || parameters.size() > 20) {
            throw Store.invalid("A request takes from 1 to 20 parameters.");
        }
        ObjectNode set = Json.copy(group.members.path("set"));
        for (JsonNode parameter : parameters) {
            Store.need(parameter, "applyMethod", reset ? "parameterName" : "parameterValue");
            String name = Paths.text(parameter, "parameterName");
            if (name.equals("data_directory") || !(DEFAULTS.containsKey(name) || name.matches("knob_\\d+"))) {
                throw Store.invalid("Could not find a modifiable parameter with name: " + name);
            }
            Store.refuseIf(
                    STATIC.contains(name)
                            && Paths.text(parameter, "applyMethod").equals("immediate"),
                    "cannot use immediate apply method for static parameter");
            set.set(name, parameter);
            if (reset || Paths.text(parameter, "parameterValue").equals(DEFAULTS.get(name))) {
                set.remove(name);
            }
        }
        group.members.set("set", set);
        if (request.findValuesAsString("applyMethod").contains("pending-reboot")) {
            users(group).forEach(database -> database.members.put("rebootDue", true));
        }
        return group;
    }

    Resource delete(Kind kind, ObjectNode request) {
        Resource group = store.get(kind, request);
        if (!users(group).isEmpty()) {
            throw Store.error(
                    kind.badState,
                    group.name + " is still used by " + users(group).getFirst().name + ".");
        }
        store.remove(group);
        return group;
    }

    private List<Resource> users(Resource group) {
        return Stream.of(Kind.INSTANCE, Kind.CLUSTER)
                .flatMap(kind -> store.naming(kind, group.kind.key, group.name).stream())
                .toList();
    }

    /** A subnet is in the zone that the last letter of its ID names. */
    private Resource withSubnets(Resource group, ObjectNode request) {
        List<String> ids = Json.texts(request.path("subnetIDs"));
        if (ids.stream().anyMatch(id -> !id.startsWith("subnet-"))) {
            throw Store.error("InvalidSubnet", "Some input subnets are invalid.");
        }
        if (ids.stream().map(this::zone).distinct().count() < 2) {
            throw Store.error("DBSubnetGroupDoesNotCoverEnoughAZs", "The subnets must cover at least 2 zones.");
        }
        var subnets = group.members
                .put("vpcID", "vpc-1")
                .put("subnetGroupStatus", "Complete")
                .putArray("subnets");
        ids.reversed()
                .forEach(id -> subnets.add(Json.object(
                        "subnetIdentifier",
                        id,
                        "subnetStatus",
                        "Active",
                        "subnetAvailabilityZone",
                        Map.of("name", zone(id)))));
        return group;
    }

    private String zone(String subnet) {
        return store.site.region() + subnet.charAt(subnet.length() - 1);
    }
}
