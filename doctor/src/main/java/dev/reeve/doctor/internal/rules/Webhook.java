package dev.reeve.doctor.internal.rules;

import dev.reeve.doctor.internal.cluster.Item;
import dev.reeve.doctor.internal.cluster.Kinds;
import dev.reeve.doctor.internal.cluster.Labels;
import dev.reeve.doctor.internal.snapshot.Facts;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * An admission or a conversion webhook.
 *
 * @param holder the configuration or the CRD that has it
 * @param hook the part of the holder with its {@code clientConfig}
 */
public record Webhook(Item holder, JsonNode hook) {
    /** None for an object of another kind. */
    public static List<Webhook> of(Item holder) {
        if (holder.is(Kinds.CRD)) {
            return holder.text("/spec/conversion/strategy").equals("Webhook")
                    ? List.of(new Webhook(holder, holder.at("/spec/conversion/webhook")))
                    : List.of();
        }
        return Kinds.WEBHOOK_CONFIGURATIONS.contains(holder.kind())
                ? holder.each("/webhooks").stream()
                        .map(hook -> new Webhook(holder, hook))
                        .toList()
                : List.of();
    }

    /** All of the cluster's, but for conversion. */
    public static Stream<Webhook> admission(Facts facts) {
        return Kinds.WEBHOOK_CONFIGURATIONS.stream()
                .flatMap(kind -> facts.objects(kind, "").stream())
                .flatMap(holder -> of(holder).stream());
    }

    public Optional<Key> service() {
        JsonNode service = hook.at("/clientConfig/service");
        return Optional.of(new Key(
                        service.path("namespace").asString(""),
                        service.path("name").asString("")))
                .filter(_ -> service.isObject());
    }

    /** Whether one of its rules names the API group itself. */
    public boolean isFor(String group) {
        return hook.path("rules")
                .valueStream()
                .anyMatch(rule -> Item.strings(rule.path("apiGroups")).contains(group));
    }

    String name() {
        return holder.is(Kinds.CRD) ? holder.name() : hook.path("name").asString("");
    }

    String caBundle() {
        return hook.at("/clientConfig/caBundle").asString("");
    }

    boolean isIgnoredOnFailure() {
        return hook.path("failurePolicy").asString("").equals("Ignore");
    }

    /** Its match conditions are in CEL, and are taken to hold. */
    boolean covers(Kind<?> kind, JsonNode labels, Optional<Item> namespace) {
        return hook.path("rules").valueStream().anyMatch(rule -> covers(rule, kind))
                && Labels.of(hook.path("objectSelector")).matches(labels)
                && namespace
                        .map(found -> Labels.of(hook.path("namespaceSelector")).matches(found.at("/metadata/labels")))
                        .orElse(true);
    }

    private static boolean covers(JsonNode rule, Kind<?> kind) {
        return Item.strings(rule.path("apiGroups")).stream().anyMatch(List.of("*", kind.group())::contains)
                && Item.strings(rule.path("resources")).stream()
                        .anyMatch(
                                List.of("*", "*/*", kind.plural(), kind.plural() + "/*", kind.plural() + "/status")
                                        ::contains)
                && !rule.path("scope").asString("*").equals(kind.namespaced() ? "Cluster" : "Namespaced");
    }

    @Override
    public String toString() {
        if (holder.is(Kinds.CRD)) {
            return "conversion webhook of " + name();
        }
        return (holder.kind().name().startsWith("Mutating") ? "mutating" : "validating") + " webhook " + name();
    }
}
