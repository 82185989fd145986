package dev.reeve.aws.fake.elbv2;

import dev.reeve.aws.fake.Errors;
import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.Tags;
import java.time.Instant;
import java.util.*;
import java.util.stream.Stream;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.*;

/** The resources of one account and region, by ARN. */
final class Store {
    abstract static class Resource {
        final Tags tags = new Tags(Store::invalid);
        final Map<String, String> attributes = new TreeMap<>();
        String arn;
        Instant created;
        /** The create's request without its tags, by which a repeated one is known. */
        Object settings;

        void setAttributes(Map<String, String> changes) {
            require(!changes.isEmpty(), "At least one attribute must be specified");
            changes.keySet()
                    .forEach(key ->
                            require(attributes.containsKey(key), "Attribute key '" + key + "' is not recognized"));
            attributes.putAll(changes);
        }
    }

    static final class Balancer extends Resource {
        LoadBalancer shown;
    }

    static final class Group extends Resource {
        TargetGroup shown;
        /** Each target, and when it will have drained; {@link Instant#MAX} while it is registered. */
        final Map<TargetDescription, Instant> targets = new LinkedHashMap<>();
    }

    abstract static class Routing extends Resource {
        String balancer;
        List<Action> actions = List.of();
        String clientSecret;
    }

    static final class Port extends Routing {
        Listener shown;
        final Set<String> certificates = new TreeSet<>();
    }

    static final class Route extends Routing {
        String listener;
        int priority;
        List<RuleCondition> conditions;
    }

    final Site site;
    final Map<String, Resource> resources = new TreeMap<>();

    Store(Site site) {
        this.site = site;
    }

    Instant now() {
        return site.cloud().now();
    }

    String newArn(String prefix) {
        return site.arn(
                "elasticloadbalancing",
                "%s/%016x".formatted(prefix, site.cloud().serial()));
    }

    /** A child's ARN holds its parent's path. */
    String newArn(String type, String parent) {
        return newArn(type + parent.substring(parent.indexOf('/')));
    }

    void add(Resource resource, String arn, List<Tag> tags) {
        resource.tags.put(tags, Tag::key, Tag::value);
        resource.arn = arn;
        resource.created = now();
        resources.put(arn, resource);
    }

    <T extends Resource> Stream<T> all(Class<T> type) {
        return List.copyOf(resources.values()).stream()
                .filter(resource -> type.isInstance(resource) && site.cloud().sees(resource.created))
                .map(type::cast);
    }

    <T extends Resource> T get(Class<T> type, String arn) {
        require(arn != null && arn.startsWith("arn:") && arn.contains("/"), "'" + arn + "' is not a valid ARN");
        return all(type)
                .filter(resource -> resource.arn.equals(arn))
                .findAny()
                .orElseThrow(() -> notFound(
                        switch (arn.substring(arn.lastIndexOf(':') + 1, arn.indexOf('/'))) {
                            case "loadbalancer" -> "LoadBalancer";
                            case "targetgroup" -> "TargetGroup";
                            case "listener" -> "Listener";
                            default -> "Rule";
                        }));
    }

    /** The balancers whose listeners or rules forward to the group. */
    List<String> users(String group) {
        return all(Routing.class)
                .filter(routing -> Routes.groups(routing.actions).anyMatch(group::equals))
                .map(routing -> routing.balancer)
                .distinct()
                .toList();
    }

    static <T extends Resource> Page<T> page(Stream<T> all, String marker, Integer size) {
        return Page.of(all, resource -> resource.arn, marker, size);
    }

    /** A map from lines of {@code key=value}. */
    static Map<String, String> table(String entries) {
        var table = new TreeMap<String, String>();
        for (String entry : entries.strip().split("\\s+", -1)) {
            table.put(entry.substring(0, entry.indexOf('=')), entry.substring(entry.indexOf('=') + 1));
        }
        return table;
    }

    static <T> T or(T given, T fallback) {
        return given == null ? fallback : given;
    }

    static void checkName(String name) {
        require(name != null && name.matches("(?!-)[A-Za-z0-9-]{1,32}(?<!-)"), "The name '" + name + "' is not valid");
    }

    static void require(boolean holds, String message) {
        require(holds, "ValidationError", message);
    }

    static void require(boolean holds, String code, String message) {
        if (!holds) {
            throw error(code, message);
        }
    }

    static RuntimeException notFound(String kind) {
        return error(kind + "NotFound", "One or more resources of type " + kind + " not found");
    }

    private static RuntimeException invalid(String message) {
        return error("ValidationError", message);
    }

    private static RuntimeException error(String code, String message) {
        return Errors.of(ElasticLoadBalancingV2Exception.builder(), 400, code, message);
    }
}
