package dev.reeve.directives.internal.hostname;

import static dev.reeve.directives.internal.keys.Kinds.HOSTED_ZONE;
import static dev.reeve.directives.internal.keys.Kinds.RECORD_SET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.directives.internal.core.DirectiveController;
import dev.reeve.directives.internal.keys.Kinds;
import dev.reeve.directives.internal.keys.Prefixes;
import dev.reeve.directives.lab.Samples;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Plan;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class HostnamePlannerTest {
    private static final Kind<?> SERVICE = Kinds.ADDRESSED.getFirst();
    private static final String IP = "{ip: '192.0.2.1'}";
    private static final String WWW = "www.example.com";

    private final Samples world = new Samples()
            .put(HOSTED_ZONE, "inner", "{spec: {name: 'example.com', vpc: {vpcID: 'v'}}}")
            .put(HOSTED_ZONE, "main", "{spec: {name: 'Example.com.'}, status: {id: '/hostedzone/Z1'}}")
            .put(HOSTED_ZONE, "eu", "{spec: {name: 'eu.example.com'}}")
            .put(HOSTED_ZONE, "dns/org", "{spec: {name: 'example.org'}}")
            .put(HOSTED_ZONE, "rival/main", "{spec: {name: 'example.com'}}");
    private Prefixes prefixes = Prefixes.DEFAULT;
    private boolean crossesNamespaces;

    @ParameterizedTest(name = "{0} at {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            www.example.com              | {ip: '192.0.2.2'}, {ip: '192.0.2.1'}    | main www.example.com. A 192.0.2.1, 192.0.2.2 | RecordWritten
            WWW.Example.com., www.example.com | {ip: '192.0.2.1', hostname: 'lb.net'} | main www.example.com. A 192.0.2.1       | RecordWritten
            a.eu.example.com             | {ip: '2001:db8::1'}, {ip: '192.0.2.1'}  | eu a.eu.example.com. A 192.0.2.1; eu a.eu.example.com. AAAA 2001:db8::1 | RecordWritten RecordWritten
            neu.example.com              | {hostname: 'b.net'}, {hostname: 'a.net'} | main neu.example.com. CNAME a.net           | RecordWritten
            *.example.com                | {hostname: 'lb.net'}                    | main *.example.com. CNAME lb.net             | RecordWritten
            _x.example.com, x.other.net  | {ip: '192.0.2.1'}                       | main _x.example.com. A 192.0.2.1             | RecordWritten NoHostedZone
            example.com                  | {ip: '192.0.2.1'}                       | main example.com. A 192.0.2.1                | RecordWritten
            example.com                  | {hostname: 'x.elb.us-east-1.amazonaws.com'} | main example.com. A x.elb.us-east-1.amazonaws.com in Z26RNL4JYFTOTI | RecordWritten
            example.com                  | {hostname: 'x.us-east-1.elb.amazonaws.com'} | main example.com. A x.us-east-1.elb.amazonaws.com in Z35SXDOTRQ7X7K | RecordWritten
            example.com                  | {hostname: 'lb.net'}                    | ""                                           | NoAliasTarget
            www.example.com              | ""                                      | ""                                           | NoAddress
            www.notexample.com           | {ip: '192.0.2.1'}                       | ""                                           | NoHostedZone
            www.example.org              | {ip: '192.0.2.1'}                       | ""                                           | NoHostedZone
            https://www.example.com      | {ip: '192.0.2.1'}                       | ""                                           | InvalidValue
            a.*.example.com              | {ip: '192.0.2.1'}                       | ""                                           | InvalidValue
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.example.com | {ip: '192.0.2.1'} | ""                 | InvalidValue
            """)
    void writes(String names, String points, String records, String reasons) {
        assertThat(claim("web", names, points)).containsExactly(reasons.split(" "));
        assertThat(records()).isEqualTo(records);
        assertThat(world.list(RECORD_SET))
                .allSatisfy(record -> assertThat(record.getMetadata().getName()).matches("[a-z0-9][-a-z0-9]{0,62}"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a new address        | status: {loadBalancer: {ingress: [{ip: '192.0.2.9'}]}}    | main www.example.com. A 192.0.2.9
            another type         | status: {loadBalancer: {ingress: [{hostname: 'lb.net'}]}} | main www.example.com. CNAME lb.net
            no address           | status: null                                              | ""
            external IPs         | status: null, spec: {externalIPs: ['192.0.2.7']}          | main www.example.com. A 192.0.2.7
            an external name     | spec: {type: 'ExternalName', externalName: 'db.net.'}     | main www.example.com. CNAME db.net
            another name         | metadata: {annotations: {'reeve.dev/hostname': 'b.example.com'}} | main b.example.com. A 192.0.2.1
            an empty value       | metadata: {annotations: {'reeve.dev/hostname': ''}}       | ""
            a replace without it | metadata: {annotations: null}                             | ""
            a bad value          | metadata: {annotations: {'reeve.dev/hostname': 'www example'}} | main www.example.com. A 192.0.2.1
            """)
    void follows(String sentence, String patch, String records) {
        claim("web", WWW, IP);
        world.put(SERVICE, "web", "{" + patch + "}");
        settle("web");

        assertThat(records()).isEqualTo(records);
    }

    @Test
    void aRecordMovesToABetterZoneAndOutlivesTheLossOfItsOwn() {
        claim("web", WWW, IP);
        world.put(HOSTED_ZONE, "www", "{spec: {name: 'www.example.com'}}");
        assertThat(settle("web")).containsExactly("RecordWritten", "RecordRemoved");
        List.of("www", "main", "inner").forEach(zone -> world.remove(HOSTED_ZONE, zone));

        assertThat(settle("web")).containsExactly("NoHostedZone");
        assertThat(records()).isEqualTo("www www.example.com. A 192.0.2.1");
    }

    @Test
    void anotherNamespacesZoneTakesTheFlag() {
        crossesNamespaces = true;
        claim("web", "www.example.org", IP);

        assertThat(StoredRecord.of(world.list(RECORD_SET).getFirst()).zone()).isEqualTo(Samples.key("dns/org"));
    }

    @Test
    void recordsOutliveAPrefixThatIsDroppedTooEarly() {
        claim("web", WWW, IP);
        prefixes = new Prefixes(List.of("acme.io"));
        assertThat(settle("web")).containsExactly("OldPrefix");
        world.put(SERVICE, "web", "{metadata: {annotations: {'acme.io/hostname': 'www.example.com'}}}");
        assertThat(settle("web")).isEmpty();
        assertThat(records()).isNotEmpty();

        world.put(SERVICE, "web", "{metadata: {annotations: {'acme.io/hostname': null}}}");
        assertThat(settle("web")).containsExactly("RecordRemoved");
    }

    @Test
    void ofTwoUnseenClaimsTheOlderObjectsWinsWhicheverIsPlannedFirst() {
        crossesNamespaces = true;
        annotate("web", WWW, IP);

        assertThat(claim("rival/api", WWW, IP)).containsExactly("HostnameConflict");
        assertThat(settle("web")).containsExactly("RecordWritten");
    }

    @Test
    void anotherTenantsZoneObjectAndEarlierClaimBlockNobody() {
        claim("rival/api", WWW, "{ip: '192.0.2.2'}");

        assertThat(claim("web", WWW, IP)).containsExactly("RecordWritten");
    }

    @Test
    void anotherTenantsRecordSetCannotPassForTheObjectsOwn() {
        claim("web", WWW, IP);
        String name = recordName();
        ObjectNode forged = world.tree(RECORD_SET, name);
        forged.withObjectProperty("metadata").retain("annotations", "ownerReferences");
        world.remove(RECORD_SET, name).put(RECORD_SET, Samples.key("rival/" + name), forged);

        assertThat(settle("web")).containsExactly("RecordWritten");
        assertThat(world.list(RECORD_SET)).hasSize(2);
    }

    @Test
    void aClaimWithoutAZoneBlocksNobody() {
        annotate("stranger/api", WWW, IP);

        assertThat(claim("web", WWW, IP)).containsExactly("RecordWritten");
    }

    @Test
    void theFirstKeepsTheNameAgainstAnOlderObjectEvenWhileItHasNoRecord() {
        world.put(SERVICE, "older", "{spec: {}}");
        assertThat(claim("web", WWW, "")).containsExactly("NoAddress");

        assertThat(claim("older", WWW, IP)).containsExactly("HostnameConflict");
        assertThat(claim("web", WWW, IP)).containsExactly("RecordWritten");
        claim("web", "", IP);
        assertThat(settle("older")).containsExactly("RecordWritten");
    }

    @Test
    void ifTwoWonAtOnceTheLaterRecordGoes() {
        crossesNamespaces = true;
        world.put(SERVICE, "rival/api", "{spec: {}}");
        annotate("web", WWW, IP);
        Plan first = world.plan(controller(), "web");
        annotate("rival/api", WWW, "{ip: '192.0.2.2'}");
        Plan second = world.plan(controller(), "rival/api");
        first.actions().forEach(world::apply);
        second.actions().forEach(world::apply);
        assertThat(world.list(RECORD_SET)).hasSize(2);

        assertThat(settle("web")).isEmpty();
        assertThat(settle("rival/api")).containsExactly("HostnameConflict", "RecordRemoved");
        assertThat(records()).isEqualTo("main www.example.com. A 192.0.2.1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            name: 'WWW', recordType: 'CNAME', hostedZoneRef: {from: {name: 'main'}}            | HostnameConflict
            name: 'www', recordType: 'A', hostedZoneRef: {from: {namespace: '', name: 'main'}} | HostnameConflict
            name: 'www.example.com.', recordType: 'A', hostedZoneID: 'Z1'                      | HostnameConflict
            name: 'www', recordType: 'TXT', hostedZoneID: 'Z1'                                 | RecordWritten
            name: 'www', recordType: 'A', hostedZoneRef: {from: {name: 'eu'}}                  | RecordWritten
            """)
    void aRecordSetThatSomebodyWroteIsAnEarlierClaim(String spec, String reason) {
        world.put(RECORD_SET, "by-hand", "{spec: {" + spec + "}}");

        assertThat(claim("web", WWW, IP)).containsExactly(reason);
    }

    @ParameterizedTest
    @CsvSource({"web", "successor"})
    void aRecordWaitsUntilAwsHasLetTheEarlierOneGo(String next) {
        claim("web", WWW, IP);
        world.put(RECORD_SET, recordName(), "{metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}}");
        claim("web", next.equals("web") ? WWW : "", "{hostname: 'lb.net'}");
        claim(next, WWW, "{hostname: 'lb.net'}");
        assertThat(world.plan(controller(), next).next()).isInstanceOf(Next.Wait.class);

        world.remove(RECORD_SET, recordName());
        assertThat(settle(next)).containsExactly("RecordWritten");
    }

    @Test
    void anEditIsPutRightAndARefusalIsPassedOn() {
        claim("web", WWW, IP);
        world.put(RECORD_SET, recordName(), "{spec: {ttl: 5}}");
        assertThat(settle("web")).containsExactly("RecordWritten");

        world.put(
                RECORD_SET,
                recordName(),
                "{status: {conditions: [{type: 'ACK.Terminal', status: 'True', message: 'It exists.'}]}}");
        assertThat(settle("web")).containsExactly("RecordRefused");
    }

    private Controller<?> controller() {
        return DirectiveController.all(new Hostname(prefixes, crossesNamespaces), prefixes)
                .getFirst();
    }

    private void annotate(String service, String names, String points) {
        world.put(SERVICE, service, """
                {metadata: {annotations: {'reeve.dev/hostname': '%s'}}, spec: {type: 'LoadBalancer'},
                 status: {loadBalancer: {ingress: [%s]}}}""".formatted(names, points));
    }

    private List<String> claim(String service, String names, String points) {
        annotate(service, names, points);
        return settle(service);
    }

    private List<String> settle(String service) {
        return Samples.reasons(world.settle(controller(), service));
    }

    private String recordName() {
        return world.list(RECORD_SET).getFirst().getMetadata().getName();
    }

    private String records() {
        return world.list(RECORD_SET).stream()
                .map(StoredRecord::of)
                .map(record -> String.join(
                                " ",
                                record.zone().name(),
                                record.name(),
                                record.type(),
                                record.answer().toString())
                        + (record.answer() instanceof Answer.Alias alias ? " in " + alias.zoneId() : ""))
                .collect(Collectors.joining("; "));
    }
}
