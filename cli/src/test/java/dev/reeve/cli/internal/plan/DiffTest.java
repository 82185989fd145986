package dev.reeve.cli.internal.plan;

import static dev.reeve.cli.internal.plan.Samples.embedded;
import static dev.reeve.cli.internal.plan.Samples.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.engine.Change;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

class DiffTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            '1'                      | '9'                       | ~ f "1" -> "9"
            null                     | 5                         | + f 5
            true                     | null                      | - f true
            'a'                      | ''                        | ~ f "a" -> ""
            null                     | []                        | + f []
            'arn'                    | '(known after apply)'     | ~ f "arn" -> (known after apply)
            '(sensitive)'            | '(sensitive)'             | ~ f (sensitive)
            {a: 1, b: {c: 1, d: 2}}  | {a: 1.0, b: {c: 2, e: 3}} | ~ f.b.c 1 -> 2;+ f.b.e 3;- f.b.d 2
            {}                       | {'a.b/c': 'x', '': 'y'}   | + f["a.b/c"] "x";+ f[""] "y"
            {a: 1}                   | [1]                       | ~ f {"a":1} -> [1]
            ['a', 'b', 'c']          | ['c', 'd', 'a']           | - f[1] "b";+ f[1] "d"
            ['a', 'a']               | ['a']                     | - f[1] "a"
            ['a', 'b']               | ['b', 'a']                | ~ f ["a","b"] -> ["b","a"]
            ['a']                    | []                        | - f[0] "a"
            [{id: 'a', n: 1}]        | [{id: 'b', n: 1}, {id: 'a', n: 2}] | + f[0].id "b";+ f[0].n 1;~ f[1].n 1 -> 2
            [{type: 'x', port: 1}]   | [{type: 'x', port: 2}]    | ~ f[0].port 1 -> 2
            [{key: 'a', value: '1'}] | [{key: 'b'}, {key: 'a', value: '2'}] | + f.b "";~ f.a "1" -> "2"
            [{key: 'a', value: '1'}] | []                        | - f.a "1"
            [{key: 'a'}]             | [{key: 'a'}, {key: 'a'}]  | + f[1].key "a"
            '{"count": 3, "a": 1}'   | '{"a":1,"count":5}'       | ~ f.count 3 -> 5
            '{"a": 1}'               | '{"a": 1'                 | ~ f "{\\"a\\": 1}" -> "{\\"a\\": 1"
            '{"a": 1}'               | '(known after apply)'     | ~ f "{\\"a\\": 1}" -> (known after apply)
            """)
    void onlyTheLeavesThatDifferAreShown(String from, String to, String rows) {
        assertThat(diff(json(from), json(to))).isEqualTo(rows.replace(';', '\n') + "\n");
    }

    @Test
    void policiesDifferByStatement() {
        JsonNode stored = embedded("""
                {Version: '2008-10-17', Id: 'made-by-aws', Statement: [
                  {Effect: 'Allow', Principal: {AWS: 'arn:aws:iam::123456789012:root'}, Action: 'sqs:SendMessage'},
                  {Sid: 'Read', Effect: 'Allow', Action: ['s3:GetObject', 's3:ListBucket'], Resource: 'a'},
                  {Effect: 'Deny', Action: '*', Resource: 'old'}]}""");
        JsonNode wanted = embedded("""
                {Statement: [
                  {Sid: 'Read', Effect: 'Allow', Action: ['S3:getobject', 's3:PutObject'], Resource: ['a']},
                  {Action: ['sqs:sendmessage'], Effect: 'Allow', Principal: {AWS: '123456789012'}},
                  {Effect: 'Allow', Action: 'kms:Decrypt', Resource: 'new'}]}""");

        assertThat(diff(stored, wanted)).isEqualTo("""
                ~ f
                  - Statement[2]
                    - Effect "Deny"
                    - Action "*"
                    - Resource "old"
                  ~ Statement[0]
                      Sid "Read"
                      Effect "Allow"
                    - Action[1] "s3:ListBucket"
                    + Action[1] "s3:PutObject"
                      Resource[0] "a"
                  + Statement[2]
                    + Effect "Allow"
                    + Action "kms:Decrypt"
                    + Resource "new"
                    (1 unchanged statement)
                """);
    }

    @Test
    void inlinePoliciesAreAMapOfPolicies() {
        var before = JsonNodeFactory.instance
                .objectNode()
                .set("same", embedded("{Statement: {Action: 'a'}}"))
                .set("edited", embedded("{Version: '2012-10-17', Statement: {Effect: 'Deny', Action: 'a'}}"))
                .set("gone", embedded("{Statement: {Action: 'a'}}"));
        var after = JsonNodeFactory.instance
                .objectNode()
                .set("same", embedded("{Statement: [{Action: ['A']}]}"))
                .set("edited", embedded("{Statement: {Effect: 'Allow', Action: 'a'}}"));

        assertThat(diff(before, after)).isEqualTo("""
                ~ f.edited
                  - Version "2012-10-17"
                  ~ Statement[0]
                    ~ Effect "Deny" -> "Allow"
                      Action "a"
                - f.gone
                  - Statement[0]
                    - Action "a"
                """);
    }

    @Test
    void anEmptyStringRemovesAPolicy() {
        assertThat(diff(embedded("{Statement: [{Action: 'a'}]}"), json("''"))).isEqualTo("""
                - f
                  - Statement[0]
                    - Action "a"
                """);
    }

    @Test
    void aStatementThatIsNoObjectIsStillShown() {
        assertThat(diff(json("null"), embedded("{Statement: ['oops']}"))).contains("+ Statement[0] \"oops\"");
    }

    private static String diff(JsonNode from, JsonNode to) {
        return ValueDiff.of(new Change("f", from, to)).stream()
                .map(row -> ("  ".repeat(row.depth()) + row.sign().symbol() + " " + row.label() + " " + row.value())
                                .stripTrailing()
                        + "\n")
                .collect(Collectors.joining());
    }
}
