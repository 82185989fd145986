package dev.reeve.aws.internal.elbv2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.lab.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When a spec's value and AWS's mean the same. */
class MeaningTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a filled-in forward | true | [{type: forward, targetGroupARN: a}] | [{type: forward, order: 1, targetGroupARN: a, forwardConfig: {targetGroups: [{targetGroupARN: a, weight: 1}], targetGroupStickinessConfig: {enabled: false, durationSeconds: 3600}}}]
            the long form of one group | true | [{forwardConfig: {targetGroups: [{targetGroupARN: a, weight: 100}]}}] | [{targetGroupARN: a}]
            one group switched off | false | [{forwardConfig: {targetGroups: [{targetGroupARN: a, weight: 0}]}}] | [{targetGroupARN: a}]
            another group | false | [{targetGroupARN: a}] | [{targetGroupARN: b}]
            groups in any order | true | [{forwardConfig: {targetGroups: [{targetGroupARN: a}, {targetGroupARN: b, weight: 2}]}}] | [{forwardConfig: {targetGroups: [{targetGroupARN: b, weight: 2}, {targetGroupARN: a, weight: 1}]}}]
            a weight that was left out | false | [{forwardConfig: {targetGroups: [{targetGroupARN: a}, {targetGroupARN: b}]}}] | [{forwardConfig: {targetGroups: [{targetGroupARN: a, weight: 1}, {targetGroupARN: b, weight: 2}]}}]
            stickiness that nobody asked for | false | [{targetGroupARN: a}] | [{targetGroupARN: a, forwardConfig: {targetGroupStickinessConfig: {enabled: true}}}]
            a filled-in redirect | true | [{redirectConfig: {port: "443"}}] | [{redirectConfig: {port: "443", host: "#{host}", path: "/#{path}", query: "#{query}", protocol: "#{protocol}"}}]
            a redirect to another host | false | [{redirectConfig: {port: "443"}}] | [{redirectConfig: {port: "443", host: example.org}}]
            a redirect that drops the query | false | [{redirectConfig: {query: ""}}] | [{redirectConfig: {query: "#{query}"}}]
            listed in another order | true | [{type: a}, {type: b}] | [{type: b, order: 2}, {type: a, order: 1}]
            run in another order | false | [{type: a}, {type: b}] | [{type: a, order: 2}, {type: b, order: 1}]
            an action too many | false | [{type: a}] | [{type: a}, {type: b}]
            a withheld secret | true | [{authenticateOIDCConfig: {clientID: c, clientSecret: s}}] | [{authenticateOIDCConfig: {clientID: c, scope: openid, sessionTimeout: 604800}}]
            another scope | false | [{authenticateOIDCConfig: {clientID: c}}] | [{authenticateOIDCConfig: {clientID: c, scope: email}}]
            """)
    void actions(String name, boolean same, String wanted, String observed) {
        assertThat(matches(Rule.kind(), "actions", wanted, observed)).isEqualTo(same);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the short form | true | [{field: path-pattern, values: [/a]}] | [{field: path-pattern, values: [/a], pathPatternConfig: {values: [/a]}}]
            hosts in any order and case | true | [{field: host-header, hostHeaderConfig: {values: [A.org, b.org]}}] | [{field: host-header, values: [b.org, a.org]}]
            a path in another case | false | [{field: path-pattern, values: [/A]}] | [{field: path-pattern, values: [/a]}]
            a value too many | false | [{field: path-pattern, values: [/a]}] | [{field: path-pattern, values: [/a, /b]}]
            a regular expression is no pattern | false | [{field: path-pattern, values: [/a]}] | [{field: path-pattern, regexValues: [/a]}]
            two headers in any order | true | [{field: http-header, httpHeaderConfig: {httpHeaderName: A, values: [x]}}, {field: http-header, httpHeaderConfig: {httpHeaderName: B, values: [z]}}] | [{field: http-header, httpHeaderConfig: {httpHeaderName: b, values: [z]}}, {field: http-header, httpHeaderConfig: {httpHeaderName: a, values: [x]}}]
            a key that nobody asked for | false | [{queryStringConfig: {values: [{value: v}]}}] | [{queryStringConfig: {values: [{key: k, value: v}]}}]
            """)
    void conditions(String name, boolean same, String wanted, String observed) {
        assertThat(matches(Rule.kind(), "conditions", wanted, observed)).isEqualTo(same);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a zone that AWS worked out | true | [{id: a, port: 80}] | [{id: a, port: 80, availabilityZone: z}]
            another zone | false | [{id: a, port: 80, availabilityZone: all}] | [{id: a, port: 80, availabilityZone: z}]
            a second port | false | [{id: a, port: 80}] | [{id: a, port: 80}, {id: a, port: 81}]
            listed twice | true | [{id: a, port: 80}, {id: a, port: 80}] | [{id: a, port: 80}]
            """)
    void targets(String name, boolean same, String wanted, String observed) {
        assertThat(matches(TargetGroup.kind(), "targets", wanted, observed)).isEqualTo(same);
    }

    private static boolean matches(AwsKind kind, String field, String wanted, String observed) {
        return kind.field(field).orElseThrow().matches(World.yaml(wanted), World.yaml(observed));
    }
}
