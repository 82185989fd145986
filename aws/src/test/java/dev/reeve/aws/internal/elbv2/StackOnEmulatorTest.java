package dev.reeve.aws.internal.elbv2;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.World;
import dev.reeve.sandbox.AwsEmulator;
import dev.reeve.sandbox.AwsEmulatorExtension;
import dev.reeve.sandbox.ControlPlane;
import dev.reeve.sandbox.ControlPlaneExtension;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** All four kinds on moto. No sample can say this, since moto makes up the IDs of its subnets. */
@ExtendWith({ControlPlaneExtension.class, AwsEmulatorExtension.class})
class StackOnEmulatorTest {
    private static final String RULE = """
            {listenerRef: {from: {name: web}}, priority: %d, conditions: [{field: path-pattern, values: [/%<d]}],
              actions: [{type: forward, targetGroupRef: {from: {name: web}}}]}""";

    @Test
    void comesUpRestsAndGoes(ControlPlane cluster, AwsEmulator emulator) throws Exception {
        String subnets = describeSubnets(emulator);
        try (Lab lab = Lab.start(cluster, emulator)) {
            World world = lab.world();
            List<Handle> stack = List.of(
                    world.apply("Rule", "web", RULE.formatted(1)),
                    world.apply("Listener", "web", """
                            {loadBalancerRef: {from: {name: web}}, protocol: HTTP, port: 80,
                              defaultActions: [{type: redirect, redirectConfig: {protocol: HTTPS, statusCode: HTTP_301}}]}"""),
                    world.apply("TargetGroup", "web", """
                            {name: '${id}', protocol: HTTP, port: 80, targetType: ip, vpcID: %s, healthCheckPath: /up,
                              targets: [{id: 10.0.0.1}]}""".formatted(
                                    ids(subnets, "vpc").getFirst())),
                    world.apply("LoadBalancer", "web", """
                            {name: '${id}', subnets: %s, attributes: [{key: idle_timeout.timeout_seconds, value: '90'}]}""".formatted(
                                    ids(subnets, "subnet").subList(0, 2))));
            stack.forEach(Handle::awaitReady);
            stack.getFirst().apply(RULE.formatted(2)).awaitReady();
            stack.get(1).patch(World.yaml("spec: {port: 81}")).awaitReady();
            // A group learns which balancer uses it only when it next looks.
            stack.get(2)
                    .reconcile()
                    .awaitUntil(
                            "in use",
                            group -> !group.at("/status/loadBalancerARNs").isEmpty());
            for (Handle object : stack) {
                object.awaitReady().breaker().restore();
                assertThat(object.reconcile().reconcile().breaker().writes()).isZero();
            }
            stack.reversed().forEach(Handle::delete);
            stack.forEach(Handle::awaitGone);
        }
    }

    /** EC2's client is no dependency, and moto reads only the service and the region from a signature. */
    private static String describeSubnets(AwsEmulator emulator) throws Exception {
        var request = HttpRequest.newBuilder(emulator.endpoint().resolve("/"))
                .header(
                        "Authorization",
                        "AWS4-HMAC-SHA256 Credential=test/20260101/" + Lab.REGION + "/ec2/aws4_request")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("Action=DescribeSubnets&Version=2016-11-15"));
        try (var client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            return client.send(request.build(), HttpResponse.BodyHandlers.ofString())
                    .body();
        }
    }

    private static List<String> ids(String xml, String type) {
        return Pattern.compile("<" + type + "Id>([^<]+)")
                .matcher(xml)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
