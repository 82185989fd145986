package dev.reeve.aws.internal.elbv2;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Field.Trait;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.sdk.Call;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeLoadBalancerAttributesRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.DescribeTargetGroupAttributesRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.ModifyLoadBalancerAttributesRequest;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.ModifyTargetGroupAttributesRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The {@code attributes} of a load balancer or a target group: AWS has no call that resets one, so here are its defaults. */
final class AttributeSet {
    static final String PROTECTION = "deletion_protection.enabled";
    static final String CROSS_ZONE = "load_balancing.cross_zone.enabled";
    private static final String FIELD = "attributes";
    private static final int MOST_IN_A_CALL = 20;

    private static final String OF_BALANCERS = """
            access_logs.s3.bucket=
            access_logs.s3.enabled=false
            access_logs.s3.prefix=
            client_keep_alive.seconds=3600
            connection_logs.s3.bucket=
            connection_logs.s3.enabled=false
            connection_logs.s3.prefix=
            deletion_protection.enabled=false
            dns_record.client_routing_policy=any_availability_zone
            health_check_logs.s3.bucket=
            health_check_logs.s3.enabled=false
            health_check_logs.s3.prefix=
            idle_timeout.timeout_seconds=60
            routing.http.desync_mitigation_mode=defensive
            routing.http.drop_invalid_header_fields.enabled=false
            routing.http.preserve_host_header.enabled=false
            routing.http.x_amzn_tls_version_and_cipher_suite.enabled=false
            routing.http.xff_client_port.enabled=false
            routing.http.xff_header_processing.mode=append
            routing.http2.enabled=true
            waf.fail_open.enabled=false
            zonal_shift.config.enabled=false
            """;
    private static final String OF_GROUPS = """
            deregistration_delay.timeout_seconds=300
            lambda.multi_value_headers.enabled=false
            load_balancing.algorithm.anomaly_mitigation=off
            load_balancing.algorithm.type=round_robin
            load_balancing.cross_zone.enabled=use_load_balancer_configuration
            proxy_protocol_v2.enabled=false
            send_tcp_reset.on_deregistration.enabled=false
            send_tcp_reset.on_unhealthy.enabled=false
            slow_start.duration_seconds=0
            stickiness.app_cookie.duration_seconds=86400
            stickiness.enabled=false
            stickiness.lb_cookie.duration_seconds=86400
            target_failover.on_deregistration=no_rebalance
            target_failover.on_unhealthy=no_rebalance
            target_group_health.dns_failover.minimum_healthy_targets.count=1
            target_group_health.dns_failover.minimum_healthy_targets.percentage=off
            target_group_health.unhealthy_state_routing.minimum_healthy_targets.count=1
            target_group_health.unhealthy_state_routing.minimum_healthy_targets.percentage=off
            target_health_state.unhealthy.draining_interval_seconds=0
            """;

    private AttributeSet() {}

    static Facet ofBalancer() {
        return facet(
                DescribeLoadBalancerAttributesRequest.class,
                ModifyLoadBalancerAttributesRequest.class,
                "loadBalancerARN",
                AttributeSet::balancerDefaults);
    }

    static Facet ofGroup() {
        return facet(
                DescribeTargetGroupAttributesRequest.class,
                ModifyTargetGroupAttributesRequest.class,
                "targetGroupARN",
                AttributeSet::groupDefaults);
    }

    /** The value of an attribute in a spec or a document; empty if it has none. */
    static String get(JsonNode holder, String key) {
        return Pairs.read(holder.path(FIELD)).getOrDefault(key, "");
    }

    /** A copy of the spec without the entries that lack a key or a value, which ACK accepts and never sends. */
    static ObjectNode withoutBlanks(ObjectNode spec) {
        var entries = Pairs.read(spec.path(FIELD));
        boolean blanks = entries.entrySet()
                .removeIf(entry -> entry.getKey().isEmpty() || entry.getValue().isEmpty());
        return blanks ? spec.deepCopy().set(FIELD, Pairs.list(entries)) : spec.deepCopy();
    }

    static ObjectNode abridgeBalancer(ObjectNode spec) {
        return abridged(spec, balancerDefaults(spec));
    }

    static ObjectNode abridgeGroup(ObjectNode spec) {
        return abridged(spec, groupDefaults(spec));
    }

    private static ObjectNode abridged(ObjectNode spec, Map<String, String> defaults) {
        var entries = Pairs.read(spec.path(FIELD));
        entries.entrySet().removeAll(defaults.entrySet());
        return entries.isEmpty() ? spec.without(FIELD) : spec.set(FIELD, Pairs.list(entries));
    }

    private static Facet facet(
            Class<? extends SdkRequest> describe,
            Class<? extends SdkRequest> modify,
            String arn,
            Function<JsonNode, Map<String, String>> defaults) {
        Function<Edit, List<Call>> write = edit ->
                Elb.batches(Json.items(Pairs.list(changes(edit, defaults.apply(edit.document())))), MOST_IN_A_CALL)
                        .stream()
                        .map(batch -> Call.of(modify, arn, edit.subject().arn(), FIELD, batch))
                        .toList();
        return Facet.of(write, Field.pairs(FIELD).is(Trait.KEYED))
                .readBy((aws, subject) -> withoutBlanks(aws.get(Call.of(describe, arn, subject.arn()))));
    }

    private static Map<String, String> changes(Edit edit, Map<String, String> defaults) {
        var held = Pairs.read(edit.from(FIELD));
        var changes = Pairs.read(edit.to(FIELD));
        edit.dropped(FIELD).stream()
                .filter(key -> held.containsKey(key) && defaults.containsKey(key))
                .forEach(key -> changes.put(key, defaults.get(key)));
        changes.entrySet().removeAll(held.entrySet());
        // A key that left the spec, such as a misspelt one, is forgotten only after a call, and a call needs an entry.
        return changes.isEmpty() && !held.isEmpty() ? Map.ofEntries(held.firstEntry()) : changes;
    }

    private static Map<String, String> balancerDefaults(JsonNode balancer) {
        var defaults = table(OF_BALANCERS);
        defaults.put(CROSS_ZONE, String.valueOf(Paths.text(balancer, "type").equals("application")));
        defaults.put(
                "ipv6.deny_all_igw_traffic",
                String.valueOf(Paths.text(balancer, "scheme").equals("internal")));
        return defaults;
    }

    private static Map<String, String> groupDefaults(JsonNode group) {
        String protocol = Paths.text(group, "protocol");
        boolean udp = protocol.endsWith("UDP");
        boolean proxied = Paths.text(group, "targetType").equals("ip") && protocol.matches("TCP|TLS");
        var defaults = table(OF_GROUPS);
        defaults.put("deregistration_delay.connection_termination.enabled", String.valueOf(udp));
        defaults.put("target_health_state.unhealthy.connection_termination.enabled", String.valueOf(!udp));
        defaults.put("preserve_client_ip.enabled", String.valueOf(!proxied));
        defaults.put(
                "stickiness.type",
                switch (protocol) {
                    case "HTTP", "HTTPS" -> "lb_cookie";
                    case "GENEVE" -> "source_ip_dest_ip_proto";
                    default -> "source_ip";
                });
        return defaults;
    }

    private static Map<String, String> table(String lines) {
        var table = new HashMap<String, String>();
        lines.lines().map(line -> line.split("=", -1)).forEach(entry -> table.put(entry[0], entry[1]));
        return table;
    }
}
