package dev.reeve.aws.internal.route53;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import software.amazon.awssdk.services.route53.model.CreateHealthCheckRequest;
import software.amazon.awssdk.services.route53.model.DeleteHealthCheckRequest;
import software.amazon.awssdk.services.route53.model.GetHealthCheckRequest;
import software.amazon.awssdk.services.route53.model.ListHealthChecksRequest;
import software.amazon.awssdk.services.route53.model.UpdateHealthCheckRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A health check. */
final class HealthCheck {
    private static final String CONFIG = "healthCheckConfig";
    private static final List<String> FIXED = List.of("type", "requestInterval", "measureLatency", "routingControlARN");
    private static final Map<String, String> RESETTABLE = Map.of(
            "childHealthChecks", "ChildHealthChecks",
            "fullyQualifiedDomainName", "FullyQualifiedDomainName",
            "regions", "Regions",
            "resourcePath", "ResourcePath");

    private HealthCheck() {}

    static AwsKind kind() {
        Field config = Field.of(CreateHealthCheckRequest.class, CONFIG)
                .reshaped(shape -> shape.without("endpointType").without("healthCheckSourceID"))
                .is(Field.Trait.REQUIRED)
                .comparedAs((wanted, held) -> Comparison.COVERED.matches(spelled(wanted), spelled(withDefaults(held))));
        return AwsKind.declare(Service.ROUTE53, "HealthCheck")
                .facet(Facet.of(HealthCheck::update, config))
                .tags(Shared.tags("healthcheck"))
                .status(Field.all(
                        software.amazon.awssdk.services.route53.model.HealthCheck.class,
                        "id callerReference cloudWatchAlarmConfiguration healthCheckVersion linkedService"))
                .incarnation("id")
                .link(Link.plain(
                        CONFIG + ".childHealthChecks", Referent.of(Service.ROUTE53, "HealthCheck", "status.id")))
                .adoptedBy("id", "status.id")
                .describe(HealthCheck::describe)
                .create(check -> Call.of(
                        CreateHealthCheckRequest.class,
                        "callerReference",
                        check.token(),
                        CONFIG,
                        given(check.get(CONFIG))))
                .saves(CreateHealthCheckRequest.class, "healthCheck.id", "id")
                .delete((check, _) ->
                        List.of(Call.of(DeleteHealthCheckRequest.class, "healthCheckID", Shared.id(check))))
                .list(aws -> all(aws).filter(Shared::isOwn)
                        .map(check -> Map.of("id", Paths.text(check, "id")))
                        .toList())
                .abridge((spec, _) -> spec.set(CONFIG, withoutDefaults(spec.path(CONFIG))))
                .absentOn("NoSuchHealthCheck")
                .terminalOn("InvalidInput")
                .wayOut("HealthCheckInUse", "Take it out of the calculated health check that lists it.")
                .wayOut(
                        "HealthCheckAlreadyExists",
                        "Reeve will look for that check again; if it has been deleted, remove the annotation reeve.dev/claim.")
                .build();
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject check) {
        Optional<JsonNode> found;
        if (!Shared.id(check).isEmpty()) {
            found = Optional.of(aws.get(Call.of(GetHealthCheckRequest.class, "healthCheckID", Shared.id(check)))
                    .path("healthCheck"));
        } else {
            found = check.token().isEmpty() ? Optional.empty() : Shared.createdFor(check, all(aws));
        }
        return found.map(held -> Json.copy(held).put("arn", Shared.arn(check, "healthcheck", Paths.text(held, "id"))));
    }

    private static Stream<JsonNode> all(Reader aws) {
        return Listing.CHECKS.all(aws, Call.of(ListHealthChecksRequest.class, "maxItems", "1000"));
    }

    /** Sends the members that differ. The version makes AWS refuse it if somebody else has edited the check since. */
    private static List<Call> update(Edit edit) {
        ObjectNode from = withDefaults(edit.from(CONFIG));
        ObjectNode to = withDefaults(Json.object("type", from.path("type")).setAll(given(edit.to(CONFIG))));
        Predicate<String> differs = member -> !Comparison.EXACT.matches(
                spelled(to).path(member), spelled(from).path(member));
        FIXED.stream().filter(differs).findFirst().ifPresent(member -> {
            throw refusal(member, "cannot change", from);
        });
        if (from.has("ipAddress") != to.has("ipAddress")) {
            throw refusal("ipAddress", "cannot be added or removed", from);
        }
        ObjectNode members =
                to.deepCopy().retain(to.propertyNames().stream().filter(differs).toList());
        List<String> reset = RESETTABLE.keySet().stream()
                .filter(member -> from.has(member) && !to.has(member))
                .map(RESETTABLE::get)
                .sorted()
                .toList();
        return List.of(Call.of(
                        UpdateHealthCheckRequest.class,
                        "healthCheckID",
                        Shared.id(edit.subject()),
                        "healthCheckVersion",
                        edit.document().path("healthCheckVersion"),
                        "resetElements",
                        reset.isEmpty() ? Json.MISSING : reset)
                .with(members));
    }

    private static Setback refusal(String member, String rule, ObjectNode held) {
        return Setback.refused("spec.%s.%s %s once the check exists; %s, or create a new HealthCheck."
                .formatted(CONFIG, member, rule, held.has(member) ? "set it to " + held.path(member) : "remove it"));
    }

    /** Without the members that say "none", which AWS would refuse. */
    private static ObjectNode given(JsonNode config) {
        return Json.copy(config).removeIf(Json::isNone);
    }

    private static ObjectNode withDefaults(JsonNode config) {
        return defaults(config).setAll(given(config));
    }

    private static ObjectNode withoutDefaults(JsonNode config) {
        return given(config)
                .without(defaults(config)
                        .propertyStream()
                        .filter(usual -> Comparison.EXACT.matches(usual.getValue(), config.path(usual.getKey())))
                        .map(Map.Entry::getKey)
                        .toList());
    }

    private static ObjectNode defaults(JsonNode config) {
        String type = Paths.text(config, "type");
        var defaults = Json.object("inverted", false, "disabled", false);
        if (type.startsWith("HTTP")) {
            defaults.put("port", type.startsWith("HTTPS") ? 443 : 80).put("enableSNI", type.startsWith("HTTPS"));
        }
        if (type.startsWith("HTTP") || type.equals("TCP")) {
            defaults.put("requestInterval", 30).put("failureThreshold", 3).put("measureLatency", false);
        }
        if (type.equals("CLOUDWATCH_METRIC")) {
            defaults.put("insufficientDataHealthStatus", "LastKnownStatus");
        }
        return defaults;
    }

    private static ObjectNode spelled(JsonNode config) {
        ObjectNode spelled = Json.copy(config);
        String domain = Paths.text(config, "fullyQualifiedDomainName");
        return domain.isEmpty() ? spelled : spelled.put("fullyQualifiedDomainName", Names.absolute(domain));
    }
}
