package dev.reeve.aws.internal.fieldexport;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.lifecycle.Readiness;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Next;
import dev.reeve.engine.Outcome;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Target;
import dev.reeve.engine.View;
import dev.reeve.engine.Wiring;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.Secret;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Observes the FieldExports whose source is of one service, under that service's Lease, as ACK divides them. */
public final class FieldExportController implements Controller<Export> {
    public static final Kind<GenericKubernetesResource> KIND =
            Kind.generic("services.k8s.aws", "v1alpha1", "FieldExport", "fieldexports", true);

    /** Two exports to one key would overwrite each other for ever. */
    private static final Index<GenericKubernetesResource> BY_SLOT = new Index<>(
            KIND,
            "slot",
            stored -> List.of(slot(Key.of(stored), Paths.get(Json.of(stored.getAdditionalProperties()), "spec.to"))));

    private final Service service;
    private final List<AwsKind> kinds;
    private final AwsSettings settings;

    /** @param kinds all of the service's */
    public FieldExportController(Service service, List<AwsKind> kinds, AwsSettings settings) {
        this.service = service;
        this.kinds = List.copyOf(kinds);
        this.settings = settings;
    }

    @Override
    public Wiring wiring() {
        return Wiring.of(service.id() + "-fieldexport", KIND)
                .withLease(service.lease())
                .withResync(settings.resync(KIND.name()));
    }

    @Override
    public Optional<Export> observe(Key key, View view) {
        return view.get(KIND, key).flatMap(stored -> {
            JsonNode content = Json.of(stored.getAdditionalProperties());
            var metadata = stored.getMetadata();
            if (!Paths.text(content, "spec.from.resource.group").equals(service.group())) {
                return Optional.empty();
            }
            return Optional.of(new Export(
                    Target.of(KIND, stored),
                    metadata.getGeneration(),
                    metadata.getDeletionTimestamp() != null,
                    List.copyOf(metadata.getFinalizers()),
                    Paths.get(content, "status.conditions"),
                    find(key, content.path("spec"), view),
                    view.now()));
        });
    }

    @Override
    public Plan plan(Export export) {
        return FieldExportPlanner.plan(export);
    }

    @Override
    public Plan review(Export export, Outcome outcome) {
        Plan sequel = outcome.usualSequel();
        return sequel.next() instanceof Next.Retry(String reason) ? FieldExportPlanner.failed(export, reason) : sequel;
    }

    private Export.Finding find(Key export, JsonNode spec, View view) {
        try {
            JsonNode to = spec.path("to");
            Key target = target(export, to);
            String dataKey = dataKey(export, to);
            if (!target.namespace().equals(export.namespace()) && !settings.crossNamespace()) {
                throw Setback.refused(
                        "spec.to.namespace is %s, another namespace; move the target here, or run Reeve with --enable-cross-namespace."
                                .formatted(target.namespace()));
            }
            if (!dataKey.matches("[-._a-zA-Z0-9]{1,253}")) {
                throw Setback.refused("spec.to.key may hold only letters, digits, '-', '_' and '.'; correct it.");
            }
            Key first = view.find(BY_SLOT, slot(export, to)).stream()
                    .filter(other -> settings.crossNamespace()
                            || Key.of(other).namespace().equals(export.namespace()))
                    .min(Comparator.comparing(other -> other.getMetadata().getCreationTimestamp()))
                    .map(Key::of)
                    .orElse(export);
            if (!first.equals(export)) {
                throw Setback.refused("FieldExport " + first
                        + " already writes this key of this target; choose another spec.to.key.");
            }
            String value = value(export, spec.path("from"), view);
            return Paths.text(to, "kind").equals("secret")
                    ? copy(
                            Kind.of(Secret.class),
                            target,
                            dataKey,
                            Base64.getEncoder().encodeToString(value.getBytes(StandardCharsets.UTF_8)),
                            view)
                    : copy(Kind.of(ConfigMap.class), target, dataKey, value, view);
        } catch (Setback setback) {
            return new Export.Blocked(setback.problem());
        }
    }

    private String value(Key export, JsonNode from, View view) {
        String kindName = Paths.text(from, "resource.kind");
        AwsKind kind = kinds.stream()
                .filter(candidate -> candidate.name().equalsIgnoreCase(kindName))
                .findFirst()
                .orElseThrow(() -> Setback.refused("spec.from.resource.kind is %s, but %s has only %s; correct it."
                        .formatted(kindName, service.group(), kinds)));
        var key = new Key(export.namespace(), Paths.text(from, "resource.name"));
        var source = view.get(kind.kind(), key)
                .orElseThrow(() -> Setback.waiting("The source, " + kind + " " + key + ", does not exist."));
        if (Readiness.of(source) != Readiness.SYNCED) {
            throw Setback.waiting("The source, " + kind + " " + key + ", is not ready.");
        }
        Answer answer = Jq.first(Paths.text(from, "path"), Json.of(source).toString());
        return switch (answer.verdict()) {
            case VALUE -> answer.text();
            case NOTHING ->
                throw new Setback(Problem.recoverable(
                        "PathNotFound",
                        "spec.from.path gives %s in %s %s; point it at a string, a boolean or an integer."
                                .formatted(answer.text(), kind, key)));
            case FAULT ->
                throw Setback.refused("spec.from.path cannot be run as jq: " + answer.text() + "; correct it.");
        };
    }

    private static <T extends HasMetadata> Export.Copy copy(
            Kind<T> kind, Key key, String dataKey, String value, View view) {
        T target = view.fetch(kind, key)
                .orElseThrow(() -> new Setback(Problem.recoverable(
                        "TargetNotFound", "The target, " + kind + " " + key + ", does not exist; create it.")));
        JsonNode current = Json.of(target).path("data").path(dataKey);
        return new Export.Copy(
                Target.of(kind, target),
                dataKey,
                value,
                Optional.of(current).filter(Json::isSet).map(Json::text));
    }

    private static Key target(Key export, JsonNode to) {
        return new Key(orElse(Paths.text(to, "namespace"), export.namespace()), Paths.text(to, "name"));
    }

    private static String dataKey(Key export, JsonNode to) {
        return orElse(Paths.text(to, "key"), export.namespace() + "." + export.name());
    }

    private static String slot(Key export, JsonNode to) {
        return Paths.text(to, "kind") + " " + target(export, to) + " " + dataKey(export, to);
    }

    private static String orElse(String text, String fallback) {
        return text.isEmpty() ? fallback : text;
    }
}
