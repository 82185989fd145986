package dev.reeve.aws.internal.iam;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.aws.lab.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The comparisons and the calls of edits, without AWS. */
class IamCallsTest {
    private static final Destination HERE =
            new Destination("aws", "111111111111", "us-west-2", Optional.empty(), Optional.empty());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a%20b   | a b
            a+b%2Bc | a+b+c
            %2520   | %20
            %C3%A9  | é
            """)
    void aDocumentIsDecodedOnce(String encoded, String document) {
        assertThat(Iam.decode(Json.of(encoded))).isEqualTo(document);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Role                  | name        | App                   | app             | true
            Role                  | policies    | [b, A, a]             | [a, b]          | true
            Role                  | policies    | [a]                   | [a, b]          | false
            OpenIDConnectProvider | url         | id.example/a          | https://id.example/a | true
            OpenIDConnectProvider | url         | https://id.example/a  | https://id.example/A | false
            OpenIDConnectProvider | thumbprints | [AB, cd]              | [cd, ab]        | true
            OpenIDConnectProvider | clientIDs   | [a, b, a]             | [b, a]          | true
            OpenIDConnectProvider | clientIDs   | [App]                 | [app]           | false
            """)
    void fieldsCompareAsIamDoes(String kind, String field, String wanted, String held, boolean same) {
        assertThat(field(kind, field).matches(World.yaml(wanted), World.yaml(held)))
                .isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [a, b]                            | [b, c]                            | Attach c, Detach a
            [a, b]                            | []                                | Detach a, Detach b
            [a]                               | [A, b, b]                         | Attach b
            [a, b, c, d, e, f, g, h, i]       | [c, d, e, f, g, h, i, x, y]       | Attach x, Detach a, Attach y, Detach b
            [a, b, c, d, e, f, g, h, i, j]    | [b, c, d, e, f, g, h, i, j, x]    | Detach a, Attach x
            [a, b, c, d, e, f, g, h, i, j]    | [b, c, d, e, f, g, h, i, j, x, y] | Attach x, Detach a, Attach y
            """)
    void policiesAreAttachedFirstWhileThereIsRoom(String held, String wanted, String calls) {
        assertThat(summary(edit("User", "policies", World.yaml(held), World.yaml(wanted)), "policyARN"))
                .isEqualTo(calls);
    }

    /** The numbers are the documents' sizes; a user may have 2,048 characters. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a: 100}          | {b: 100}          | Put b, Delete a
            {a: 100, b: 100}  | {a: 100, b: 200}  | Put b
            {read: 100}       | {Read: 200}       | Put Read
            {a: 1500, b: 100} | {c: 1500}         | Delete a, Put c, Delete b
            {a: 100, b: 1500} | {a: 1500, b: 100} | Put b, Put a
            {a: 100}          | {b: 3000}         | Put b, Delete a
            """)
    void inlinePoliciesArePutFirstWhileThereIsRoom(String held, String wanted, String calls) {
        assertThat(summary(edit("User", "inlinePolicies", documents(held), documents(wanted)), "policyName"))
                .isEqualTo(calls);
    }

    @Test
    void inlinePoliciesCompareByMeaningAndAreChecked() {
        Field inline = field("Role", "inlinePolicies");
        JsonNode wanted = Json.object("Read", "{\"Statement\": [{\"Action\": [\"s3:Get*\"]}]}");

        assertThat(inline.matches(wanted, Json.object("read", "{\"Statement\":{\"Action\":\"s3:Get*\"}}")))
                .isTrue();
        assertThat(inline.matches(wanted, Json.object("Read", "{\"Statement\":{\"Action\":\"s3:*\"}}")))
                .isFalse();
        assertThat(inline.fault(Json.object("a", "{"))).get().asString().startsWith("entry a is not valid JSON");
        assertThat(inline.fault(Json.object("a", "{}", "A", "{}")))
                .get()
                .asString()
                .contains("differ only in case");
    }

    @Test
    void updateRoleCarriesTheValueThatDoesNotChange() {
        var document = Json.object("description", "Kept", "maxSessionDuration", 7200);

        assertThat(edit("Role", "description", document, Json.of("New"))
                        .getFirst()
                        .input())
                .isEqualTo(Json.object("roleName", "app", "description", "New", "maxSessionDuration", 7200));
        assertThat(edit("Role", "maxSessionDuration", document, Json.of(3600))
                        .getFirst()
                        .input())
                .isEqualTo(Json.object("roleName", "app", "description", "Kept", "maxSessionDuration", 3600));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            autoscaling.amazonaws.com                 | AWSServiceRoleForAutoScaling                          | ''   | ''
            autoscaling.amazonaws.com                 | AWSServiceRoleForAutoScaling_my_shop                  | ''   | my_shop
            autoscaling.amazonaws.com                 | AWSServiceRoleForAutoScaling_my_shop                  | shop | my_shop
            ecs.application-autoscaling.amazonaws.com | AWSServiceRoleForApplicationAutoScaling_ECSService    | ''   | ''
            channels.lexv2.amazonaws.com              | AWSServiceRoleForLexV2Channels_Shop                   | shop | shop
            channels.lexv2.amazonaws.com              | AWSServiceRoleForLexV2Channels_other                  | shop | ''
            """)
    void aSuffixIsToldFromTheServicesOwnName(String service, String name, String expected, String suffix) {
        assertThat(ServiceLinkedRole.suffix(service, name, expected)).isEqualTo(suffix);
    }

    private static JsonNode documents(String sizes) {
        var documents = Json.object();
        World.yaml(sizes)
                .properties()
                .forEach(size -> documents.put(
                        size.getKey(),
                        "{\"Statement\":{\"Sid\":\""
                                + "x".repeat(size.getValue().asInt() - 24) + "\"}}"));
        return documents;
    }

    private static Field field(String kind, String name) {
        return Kinds.named(kind).field(name).orElseThrow();
    }

    /** @param held the field's value, or a whole document that has it */
    private static List<Call> edit(String kindName, String name, JsonNode held, JsonNode wanted) {
        AwsKind kind = Kinds.named(kindName);
        Field field = field(kindName, name);
        ObjectNode document = held.has(name) ? Json.copy(held) : Json.object(name, held);
        var subject =
                new Subject(kind.fields(), Json.object("name", "app", name, wanted), Json.object(), Map.of(), HERE, "");
        var edit =
                new Edit(subject, document, List.of(new Edit.Difference(field, field.in(document), wanted, Set.of())));
        return kind.facets().stream()
                .filter(facet -> facet.fields().contains(field))
                .findFirst()
                .orElseThrow()
                .write()
                .apply(edit);
    }

    private static String summary(List<Call> calls, String member) {
        return calls.stream()
                .map(call -> call.toString().replace("UserPolicy", " ") + Paths.text(call.input(), member))
                .collect(joining(", "));
    }
}
