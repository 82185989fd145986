package dev.reeve.aws.internal.model;

import static dev.reeve.aws.lab.World.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | {a: 1}                          | {a: 1, b: 2}
            false | {a: 1, b: 2}                    | {a: 1}
            true  | {a: 1}                          | {a: 1.0}
            true  | {a: false, b: [], c: 1}         | {c: 1}
            false | {a: true, c: 1}                 | {c: 1}
            false | {a: {}, c: 1}                   | {a: {b: 1}, c: 1}
            true  | [a, b]                          | [b, a]
            false | [a]                             | [a, b]
            false | [a, a]                          | [a, b]
            true  | [{a: 1}, {a: 1, b: 2}]          | [{a: 1, b: 2}, {a: 1, b: 3}]
            true  | '2030-01-01T01:00:00+01:00'     | '2030-01-01T00:00:00Z'
            """)
    void covered(boolean matches, String wanted, String observed) {
        assertThat(Comparison.COVERED.matches(yaml(wanted), yaml(observed))).isEqualTo(matches);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            true  | {Action: [s3:GetObject]}                       | {Action: 'S3:getobject'}
            true  | {Resource: [a, b, a]}                          | {Resource: [b, a]}
            false | {Resource: a}                                  | {Resource: A}
            false | {Action: a}                                    | {NotAction: a}
            false | {Effect: Allow}                                | {Effect: Deny}
            true  | {Sid: '', Action: a}                           | {Action: a}
            false | {Sid: one, Action: a}                          | {Sid: two, Action: a}
            true  | {Principal: {AWS: '123456789012'}}             | {Principal: {AWS: ['arn:aws:iam::123456789012:root']}}
            false | {Principal: {AWS: '123456789012'}}             | {Principal: {AWS: 'arn:aws:iam::123456789012:user/root'}}
            true  | {Principal: '*'}                               | {Principal: {AWS: '*'}}
            true  | {Condition: {Bool: {aws:SecureTransport: false}}} | {Condition: {Bool: {aws:securetransport: ['false']}}}
            false | {Condition: {StringEquals: {k: a}}}            | {Condition: {StringEquals: {k: A}}}
            false | {Action: a, Condition: {StringEquals: {k: ''}}} | {Action: a}
            """)
    void statements(boolean matches, String wanted, String observed) {
        assertThat(Comparison.POLICY.matches(policy(yaml(wanted)), policy(Json.array(yaml(observed)))))
                .isEqualTo(matches);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a": 1,}     | is not valid JSON at line 1, column 9
            {"a": 1} more | is not valid JSON at line 1
            a: 1          | is not valid JSON at line 1
            [1]           | is not a JSON object
            """)
    void aMalformedDocumentIsPlaced(String document, String fault) {
        assertThat(Comparison.POLICY.fault(Json.of(document)).orElseThrow()).startsWith(fault);
    }

    @Property(seed = "1", tries = 200)
    void orderNeverMattersAndAnotherStatementAlwaysDoes(
            @ForAll @Size(min = 1, max = 6) List<@AlphaChars @StringLength(min = 1, max = 4) String> resources,
            @ForAll long seed) {
        var statements = new ArrayList<>(resources.stream()
                .map(resource -> Json.object("Effect", "Allow", "Resource", resource))
                .toList());
        JsonNode before = policy(Json.of(statements));
        Collections.shuffle(statements, new Random(seed));
        assertThat(Comparison.POLICY.matches(before, policy(Json.of(statements))))
                .isTrue();
        statements.add(Json.object("Effect", "Allow", "Resource", "*"));
        assertThat(Comparison.POLICY.matches(before, policy(Json.of(statements))))
                .isFalse();
    }

    private static JsonNode policy(JsonNode statements) {
        return Json.of(
                Json.object("Version", "2012-10-17", "Statement", statements).toPrettyString());
    }
}
