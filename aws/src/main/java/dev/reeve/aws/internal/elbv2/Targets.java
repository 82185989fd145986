package dev.reeve.aws.internal.elbv2;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DeregisterTargetsRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeTargetHealthRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.RegisterTargetsRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A target group's targets, each known by its ID, port and zone. One that is draining counts as gone. */
final class Targets {
    private static final String FIELD = "targets";
    private static final String ZONE = "availabilityZone";
    /** AWS documents no limit; this keeps a request small. */
    private static final int MOST_IN_A_CALL = 200;

    private Targets() {}

    static Facet facet() {
        Field field = Field.of(RegisterTargetsRequest.class, FIELD)
                .comparedAs((wanted, observed) -> minus(wanted, observed).isEmpty()
                        && minus(observed, wanted).isEmpty())
                .usuallyNone();
        return Facet.of(Targets::write, field).readBy(Targets::read);
    }

    /** Gives the group's port to each target of the spec that has none. */
    static ObjectNode withPorts(ObjectNode spec) {
        for (JsonNode target : Paths.all(spec, "targets[]")) {
            if (!target.has("port")) {
                Paths.set((ObjectNode) target, "port", spec.path("port"));
            }
        }
        return spec;
    }

    private static ObjectNode read(Reader aws, Subject group) {
        JsonNode answer = aws.get(Call.of(DescribeTargetHealthRequest.class, TargetGroup.ARN, group.arn()));
        Set<String> zoneless = withIgnoredZones(group);
        List<ObjectNode> targets = Paths.all(answer, "targetHealthDescriptions[]").stream()
                .filter(health -> !Paths.text(health, "targetHealth.state").equals("draining"))
                .map(health -> Json.copy(health.path("target")))
                .toList();
        targets.stream()
                .filter(target -> zoneless.contains(Paths.text(target, "id"))
                        && Paths.text(target, ZONE).equals("all"))
                .forEach(target -> target.remove(ZONE));
        return Json.object(FIELD, targets);
    }

    /** With cross-zone balancing, an HTTP group treats any zone as "all". Insisting would drain the target for ever. */
    private static Set<String> withIgnoredZones(Subject group) {
        boolean ignores = group.text("protocol").startsWith("HTTP")
                && !AttributeSet.get(group.spec(), AttributeSet.CROSS_ZONE).equals("false");
        return group.get(FIELD)
                .valueStream()
                .filter(target -> ignores && !Paths.text(target, ZONE).matches("(all)?"))
                .map(target -> Paths.text(target, "id"))
                .collect(toSet());
    }

    /** New targets come before old ones go, so that the group keeps serving; but an address must be free to be taken. */
    private static List<Call> write(Edit edit) {
        List<JsonNode> added = minus(edit.to(FIELD), edit.from(FIELD));
        List<JsonNode> removed = minus(edit.from(FIELD), edit.to(FIELD));
        Predicate<JsonNode> replaced = old -> added.stream().anyMatch(target -> agree(old, target, "id", "port"));
        return Stream.of(
                        calls(
                                DeregisterTargetsRequest.class,
                                edit,
                                removed.stream().filter(replaced).toList()),
                        calls(RegisterTargetsRequest.class, edit, added),
                        calls(
                                DeregisterTargetsRequest.class,
                                edit,
                                removed.stream().filter(replaced.negate()).toList()))
                .flatMap(calls -> calls)
                .toList();
    }

    private static Stream<Call> calls(Class<? extends SdkRequest> type, Edit edit, List<JsonNode> targets) {
        return Elb.batches(targets, MOST_IN_A_CALL).stream()
                .map(batch -> Call.of(type, TargetGroup.ARN, edit.subject().arn(), FIELD, batch));
    }

    private static List<JsonNode> minus(JsonNode all, JsonNode except) {
        Map<String, List<JsonNode>> byId = except.valueStream().collect(groupingBy(target -> Paths.text(target, "id")));
        return all.valueStream()
                .distinct()
                .filter(target -> byId.getOrDefault(Paths.text(target, "id"), List.of()).stream()
                        .noneMatch(other -> agree(target, other, "port", ZONE, "quicServerID")))
                .toList();
    }

    /** AWS works out a zone that is not given and shows none for an instance, so only what both have is compared. */
    private static boolean agree(JsonNode one, JsonNode other, String... members) {
        return Stream.of(members)
                .allMatch(member -> Json.isNone(one.path(member))
                        || Json.isNone(other.path(member))
                        || Paths.text(one, member).equals(Paths.text(other, member)));
    }
}
