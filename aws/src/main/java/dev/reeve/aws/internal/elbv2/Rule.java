package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.CreateRuleRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DeleteRuleRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeRulesRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.ModifyRuleRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A rule of a listener. */
final class Rule {
    static final String ARN = "ruleARN";
    private static final String ACTIONS = "actions";
    private static final String CONDITIONS = "conditions";
    private static final String PRIORITY = Priorities.FIELD;

    private Rule() {}

    static AwsKind kind() {
        return Actions.declare("Rule", ACTIONS)
                .fixed(field(Listener.ARN).is(Trait.REQUIRED, Trait.OPTIONAL_IN_SCHEMA, Trait.IDENTITY))
                // One facet, so that conditions meant for a new priority never take effect at the old one.
                .facet(Facet.of(
                        Rule::modify,
                        field(PRIORITY).is(Trait.REQUIRED, Trait.PLACE),
                        field(CONDITIONS).is(Trait.REQUIRED).comparedAs(Conditions.BY_MEANING),
                        Actions.field(CreateRuleRequest.class, ACTIONS)))
                .status(Field.of("isDefault", Shape.Scalar.BOOLEAN))
                .arn(ARN)
                .link(Link.of(Listener.ARN, "listenerRef", Referent.arnOf(Service.ELBV2, "Listener"))
                        .intruding())
                .describe(Rule::describe)
                .consults(Priorities::consulted)
                .create(rule -> rule.call(CreateRuleRequest.class)
                        .with(CONDITIONS, Conditions.inOneForm(rule.get(CONDITIONS)))
                        .with(ACTIONS, Actions.forCreate(rule.get(ACTIONS))))
                .saves(CreateRuleRequest.class, "rules[]." + ARN, AwsKind.ARN)
                .delete((rule, document) ->
                        isDefault(document) ? List.of() : List.of(Call.of(DeleteRuleRequest.class, ARN, rule.arn())))
                .list(Rule::list)
                .absentOn("ListenerNotFound")
                .wayOut("PriorityInUse", "Change spec.priority, or move the rule that has that priority.")
                .wayOut(
                        "OperationNotPermitted",
                        "A listener's default rule changes with the Listener's spec.defaultActions.")
                .abridge((spec, _) -> Actions.unnumbered(spec, "actions"))
                .build();
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject rule) {
        Optional<JsonNode> found = rule.arn().isEmpty()
                ? Elb.among(aws, rule, of(aws, rule.text(Listener.ARN)), ARN, PRIORITY)
                : aws.all(Call.of(DescribeRulesRequest.class, "ruleARNs", List.of(rule.arn())), "rules").stream()
                        .findFirst();
        return found.map(described -> document(aws, rule, described));
    }

    private static ObjectNode document(Reader aws, Subject rule, JsonNode described) {
        String listener = Paths.text(described, ARN).replaceFirst(":listener-rule/(.*)/[^/]*$", ":listener/$1");
        // AWS gives the priority as text. ACK stores a default rule's, which is "default", as 0.
        int priority = described.path(PRIORITY).asInt(0);
        ObjectNode document = Json.copy(described)
                .put(Listener.ARN, listener)
                .put(PRIORITY, priority)
                .set(CONDITIONS, Conditions.inOneForm(described.path(CONDITIONS)))
                .set(ACTIONS, Actions.read(described.path(ACTIONS)));
        if (rule.get(PRIORITY).asInt(priority) == priority) {
            return document;
        }
        List<JsonNode> all = of(aws, listener);
        // Another rule's swap may have moved this one since it was described.
        all.stream()
                .filter(each -> each.path(ARN).equals(described.path(ARN)))
                .forEach(each -> document.put(PRIORITY, each.path(PRIORITY).asInt(0)));
        return document.setAll(Priorities.holders(all));
    }

    private static List<Call> modify(Edit edit) {
        var calls = new ArrayList<Call>();
        if (edit.changes(PRIORITY)) {
            calls.add(Priorities.move(edit.subject().arn(), edit.to(PRIORITY).asInt(0), edit.document()));
        }
        var members = Json.object(
                CONDITIONS, edit.changes(CONDITIONS) ? Conditions.inOneForm(edit.to(CONDITIONS)) : Json.MISSING,
                ACTIONS, edit.changes(ACTIONS) ? Actions.forEdit(edit.to(ACTIONS)) : Json.MISSING);
        if (!members.isEmpty()) {
            calls.add(
                    Call.of(ModifyRuleRequest.class, ARN, edit.subject().arn()).with(members));
        }
        return calls;
    }

    private static List<Map<String, String>> list(Reader aws) {
        List<JsonNode> rules = Elb.texts(Listener.all(aws), Listener.ARN).stream()
                .flatMap(listener ->
                        Reader.unless(() -> of(aws, listener), "ListenerNotFound").orElse(List.of()).stream())
                .toList();
        return AdoptionFields.of(rules, "arn", ARN);
    }

    /** A listener's rules, but for the default one, which is part of the listener. */
    private static List<JsonNode> of(Reader aws, String listener) {
        return aws.all(Call.of(DescribeRulesRequest.class, Listener.ARN, listener), "rules").stream()
                .filter(rule -> !isDefault(rule))
                .toList();
    }

    private static boolean isDefault(JsonNode rule) {
        return rule.path("isDefault").asBoolean(false);
    }

    private static Field field(String name) {
        return Field.of(CreateRuleRequest.class, name);
    }
}
