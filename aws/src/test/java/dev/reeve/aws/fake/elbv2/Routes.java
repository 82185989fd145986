package dev.reeve.aws.fake.elbv2;

import static dev.reeve.aws.fake.elbv2.Store.or;
import static dev.reeve.aws.fake.elbv2.Store.require;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.*;

/** Checks actions and conditions, and fills them in as AWS does. */
final class Routes {
    private Routes() {}

    /** Changes nothing if the actions are refused. */
    static void setActions(Store store, Store.Routing routing, List<Action> given) {
        require(!given.isEmpty(), "An action must be specified");
        require(
                given.size() == 1
                        || given.stream()
                                        .map(Action::order)
                                        .filter(Objects::nonNull)
                                        .distinct()
                                        .count()
                                == given.size(),
                "InvalidLoadBalancerAction",
                "Each of several actions must have an order of its own");
        List<Action> actions = given.stream().map(Routes::filled).toList();
        groups(actions).forEach(group -> {
            store.get(Store.Group.class, group);
            require(
                    store.users(group).stream().allMatch(routing.balancer::equals),
                    "TargetGroupAssociationLimit",
                    "A target group cannot be associated with more than one load balancer");
        });
        String secret = null;
        for (var oidc : given.stream()
                .map(Action::authenticateOidcConfig)
                .filter(Objects::nonNull)
                .toList()) {
            boolean keep = or(oidc.useExistingClientSecret(), false);
            secret = keep ? routing.clientSecret : oidc.clientSecret();
            require(
                    secret != null && keep == (oidc.clientSecret() == null),
                    "InvalidLoadBalancerAction",
                    "You must either specify a client secret or use an existing one");
        }
        routing.clientSecret = secret;
        routing.actions = actions.reversed();
    }

    static Stream<String> groups(List<Action> actions) {
        return actions.stream()
                .filter(action -> action.forwardConfig() != null)
                .flatMap(action -> action.forwardConfig().targetGroups().stream())
                .map(TargetGroupTuple::targetGroupArn);
    }

    private static Action filled(Action action) {
        var filled = action.toBuilder().order(or(action.order(), 1));
        switch (or(action.typeAsString(), "")) {
            case "forward" -> {
                var config =
                        or(action.forwardConfig(), ForwardActionConfig.builder().build());
                List<TargetGroupTuple> groups = config.hasTargetGroups()
                        ? config.targetGroups()
                        : List.of(TargetGroupTuple.builder()
                                .targetGroupArn(action.targetGroupArn())
                                .build());
                String only = groups.size() == 1 ? groups.getFirst().targetGroupArn() : null;
                require(
                        action.targetGroupArn() == null
                                || action.targetGroupArn().equals(only),
                        "The target group ARN and the forward configuration must agree");
                filled.targetGroupArn(only)
                        .forwardConfig(it -> it.targetGroups(groups.reversed().stream()
                                        .map(group -> group.copy(tuple -> tuple.weight(or(group.weight(), 1))))
                                        .toList())
                                .targetGroupStickinessConfig(or(
                                        config.targetGroupStickinessConfig(),
                                        TargetGroupStickinessConfig.builder()
                                                .enabled(false)
                                                .build())));
            }
            case "redirect" -> {
                var config = given(action.redirectConfig());
                filled.redirectConfig(config.copy(it -> it.protocol(or(config.protocol(), "#{protocol}"))
                        .host(or(config.host(), "#{host}"))
                        .port(or(config.port(), "#{port}"))
                        .path(or(config.path(), "/#{path}"))
                        .query(or(config.query(), "#{query}"))));
            }
            case "authenticate-oidc" -> {
                var config = given(action.authenticateOidcConfig());
                filled.authenticateOidcConfig(config.copy(it -> it.clientSecret(null)
                        .useExistingClientSecret(null)
                        .scope(or(config.scope(), "openid"))
                        .sessionCookieName(or(config.sessionCookieName(), "AWSELBAuthSessionCookie"))
                        .sessionTimeout(or(config.sessionTimeout(), 604800L))
                        .onUnauthenticatedRequest(or(config.onUnauthenticatedRequestAsString(), "authenticate"))));
            }
            case "authenticate-cognito" -> {
                var config = given(action.authenticateCognitoConfig());
                filled.authenticateCognitoConfig(config.copy(it -> it.scope(or(config.scope(), "openid"))
                        .sessionCookieName(or(config.sessionCookieName(), "AWSELBAuthSessionCookie"))
                        .sessionTimeout(or(config.sessionTimeout(), 604800L))
                        .onUnauthenticatedRequest(or(config.onUnauthenticatedRequestAsString(), "authenticate"))));
            }
            case "fixed-response" -> given(action.fixedResponseConfig());
            default -> given(action.jwtValidationConfig());
        }
        return filled.build();
    }

    static List<RuleCondition> conditions(List<RuleCondition> given) {
        require(!given.isEmpty(), "A condition must be specified");
        return given.reversed().stream().map(Routes::filled).toList();
    }

    private static RuleCondition filled(RuleCondition condition) {
        var host = condition.hostHeaderConfig();
        var path = condition.pathPatternConfig();
        require(
                condition.values().isEmpty() || (host == null && path == null),
                "A condition cannot have both values and a configuration");
        return condition.copy(it -> {
            switch (or(condition.field(), "")) {
                case "host-header" -> {
                    var config = or(
                            host,
                            HostHeaderConditionConfig.builder()
                                    .values(condition.values())
                                    .build());
                    it.hostHeaderConfig(config).values(config.values());
                }
                case "path-pattern" -> {
                    var config = or(
                            path,
                            PathPatternConditionConfig.builder()
                                    .values(condition.values())
                                    .build());
                    it.pathPatternConfig(config).values(config.values());
                }
                default -> it.values(List.of());
            }
        });
    }

    private static <T> T given(T config) {
        require(config != null, "An action must have the configuration of its type");
        return config;
    }
}
