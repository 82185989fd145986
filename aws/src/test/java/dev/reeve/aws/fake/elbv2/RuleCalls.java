package dev.reeve.aws.fake.elbv2;

import static dev.reeve.aws.fake.elbv2.Store.require;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.elbv2.Store.Port;
import dev.reeve.aws.fake.elbv2.Store.Route;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.services.elasticloadbalancingv2.ElasticLoadBalancingV2Client;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.*;

interface RuleCalls extends ElasticLoadBalancingV2Client {
    Store store();

    @Override
    default CreateRuleResponse createRule(CreateRuleRequest request) {
        var rule = new Route();
        rule.listener = request.listenerArn();
        rule.balancer = store().get(Port.class, rule.listener).balancer;
        rule.priority = valid(request.priority());
        require(
                rules(rule.listener).noneMatch(other -> other.priority == rule.priority),
                "PriorityInUse",
                "Priority '" + rule.priority + "' is currently in use");
        rule.conditions = Routes.conditions(request.conditions());
        Routes.setActions(store(), rule, request.actions());
        store().add(rule, store().newArn("listener-rule", rule.listener), request.tags());
        return CreateRuleResponse.builder().rules(show(rule)).build();
    }

    @Override
    default ModifyRuleResponse modifyRule(ModifyRuleRequest request) {
        Route rule = rule(request.ruleArn());
        List<RuleCondition> conditions =
                request.hasConditions() ? Routes.conditions(request.conditions()) : rule.conditions;
        if (request.hasActions()) {
            Routes.setActions(store(), rule, request.actions());
        }
        rule.conditions = conditions;
        return ModifyRuleResponse.builder().rules(show(rule)).build();
    }

    @Override
    default SetRulePrioritiesResponse setRulePriorities(SetRulePrioritiesRequest request) {
        var moves = new HashMap<Route, Integer>();
        request.rulePriorities().forEach(pair -> moves.put(rule(pair.ruleArn()), valid(pair.priority())));
        var taken = new HashSet<String>();
        require(
                store().all(Route.class)
                        .allMatch(rule -> taken.add(rule.listener + " " + moves.getOrDefault(rule, rule.priority))),
                "PriorityInUse",
                "One or more priorities are currently in use");
        moves.forEach((rule, priority) -> rule.priority = priority);
        return SetRulePrioritiesResponse.builder().build();
    }

    @Override
    default DescribeRulesResponse describeRules(DescribeRulesRequest request) {
        require(
                request.hasRuleArns() == (request.listenerArn() == null),
                "You must specify either rule ARNs or a listener ARN");
        Stream<Rule> found = request.hasRuleArns()
                ? request.ruleArns().stream().map(arn -> show(rule(arn)))
                : Stream.concat(
                        Stream.of(defaultRule(store().get(Port.class, request.listenerArn()))),
                        rules(request.listenerArn()).map(RuleCalls::show));
        var page = Page.of(found, Rule::ruleArn, request.marker(), request.pageSize());
        return DescribeRulesResponse.builder()
                .rules(page.items())
                .nextMarker(page.next())
                .build();
    }

    @Override
    default DeleteRuleResponse deleteRule(DeleteRuleRequest request) {
        store().resources.remove(rule(request.ruleArn()).arn);
        return DeleteRuleResponse.builder().build();
    }

    private static int valid(Integer priority) {
        require(priority != null && priority >= 1 && priority <= 50_000, "The priority must be between 1 and 50000");
        return priority;
    }

    private static Rule defaultRule(Port listener) {
        return Rule.builder()
                .ruleArn(listener.arn.replace(":listener/", ":listener-rule/") + "/" + "0".repeat(16))
                .priority("default")
                .isDefault(true)
                .conditions(List.of())
                .actions(listener.actions)
                .build();
    }

    private static Rule show(Route rule) {
        return Rule.builder()
                .ruleArn(rule.arn)
                .priority(Integer.toString(rule.priority))
                .isDefault(false)
                .conditions(rule.conditions)
                .actions(rule.actions)
                .build();
    }

    private Route rule(String arn) {
        return store().get(Route.class, arn);
    }

    private Stream<Route> rules(String listener) {
        return store().all(Route.class).filter(rule -> rule.listener.equals(listener));
    }
}
