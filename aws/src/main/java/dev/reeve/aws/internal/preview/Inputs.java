package dev.reeve.aws.internal.preview;

import dev.reeve.aws.internal.Kinds;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.placement.RoleSelector;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manifest;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.Namespace;
import io.fabric8.kubernetes.api.model.Secret;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import tools.jackson.databind.JsonNode;

/** Sorts manifests into AWS objects, what those may read, and the rest, and finds every fault in the first. */
final class Inputs {
    /** Namespaces come first, since the others go into them. */
    private static final List<Kind<?>> CONTEXT =
            List.of(Kind.of(Namespace.class), Kind.of(Secret.class), Kind.of(ConfigMap.class), RoleSelector.KIND);

    record Subject(AwsKind kind, Key key, Manifest manifest) {}

    record Context(Kind<?> kind, Key key, Manifest manifest) {}

    private final String namespace;
    private final List<Subject> subjects = new ArrayList<>();
    private final List<Context> context = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private final Map<String, Manifest> seen = new HashMap<>();

    /** @throws IllegalArgumentException with a line for each fault */
    Inputs(List<Manifest> manifests, String namespace) {
        this.namespace = namespace;
        manifests.forEach(this::add);
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", faults));
        }
        context.sort(Comparator.comparingInt(each -> CONTEXT.indexOf(each.kind())));
    }

    List<Subject> subjects() {
        return subjects;
    }

    List<Context> context() {
        return context;
    }

    private void add(Manifest manifest) {
        String apiVersion = Paths.text(manifest.content(), "apiVersion");
        String kindName = Paths.text(manifest.content(), "kind");
        for (Kind<?> kind : CONTEXT) {
            if (kind.apiVersion().equals(apiVersion) && kind.name().equals(kindName)) {
                context.add(new Context(kind, key(kind, manifest), manifest));
            }
        }
        Stream.of(Service.values())
                .filter(service -> apiVersion.split("/", -1)[0].equals(service.group()))
                .forEach(service -> {
                    List<AwsKind> kinds = Kinds.of(service);
                    kinds.stream()
                            .filter(kind -> kind.name().equals(kindName))
                            .findFirst()
                            .ifPresentOrElse(
                                    kind -> add(kind, manifest),
                                    () -> fault(
                                            manifest,
                                            "kind",
                                            service.group() + " has no kind " + kindName
                                                    + nearest(
                                                            kindName,
                                                            kinds.stream()
                                                                    .map(AwsKind::name)
                                                                    .toList())));
                });
    }

    private void add(AwsKind kind, Manifest manifest) {
        JsonNode content = manifest.content();
        Key key = key(kind.kind(), manifest);
        if (!Paths.text(content, "apiVersion").equals(kind.kind().apiVersion())) {
            fault(
                    manifest,
                    "apiVersion",
                    "the apiVersion of a " + kind + " is " + kind.kind().apiVersion() + ".");
        }
        if (key.name().isEmpty()) {
            fault(manifest, "metadata", "metadata.name is missing; name the object.");
        }
        Manifest earlier = seen.put(kind + " " + key, manifest);
        if (earlier != null) {
            fault(
                    manifest,
                    "metadata.name",
                    kind + " " + key + " is also in " + earlier.origin() + "; keep one of them.");
        }
        List<String> top = List.of("apiVersion", "kind", "metadata", "spec", "status");
        content.propertyNames().stream()
                .filter(name -> !top.contains(name))
                .forEach(name -> unknown(manifest, "", name, top));
        Stream.of("metadata.annotations", "metadata.labels")
                .forEach(path -> check(manifest, path, Paths.get(content, path), new Shape.MapOf(Shape.Scalar.STRING)));
        check(manifest, "spec", content.path("spec"), kind.specShape());
        subjects.add(new Subject(kind, key, manifest));
    }

    private void check(Manifest manifest, String path, JsonNode value, Shape shape) {
        if (!Json.isSet(value)) {
            return;
        }
        switch (shape) {
            case Shape.Struct(Map<String, Shape> members)
            when value.isObject() ->
                value.properties()
                        .forEach(entry -> Optional.ofNullable(members.get(entry.getKey()))
                                .ifPresentOrElse(
                                        member ->
                                                check(manifest, path + "." + entry.getKey(), entry.getValue(), member),
                                        () -> unknown(manifest, path + ".", entry.getKey(), members.keySet())));
            case Shape.MapOf(Shape each)
            when value.isObject() ->
                value.properties()
                        .forEach(entry -> check(manifest, path + "." + entry.getKey(), entry.getValue(), each));
            case Shape.ListOf(Shape item)
            when value.isArray() -> {
                for (int i = 0; i < value.size(); i++) {
                    check(manifest, path + "[" + i + "]", value.path(i), item);
                }
            }
            case Shape.Struct _, Shape.MapOf _ -> fault(manifest, path, path + " must be a mapping.");
            case Shape.ListOf _ -> fault(manifest, path, path + " must be a list.");
            case Shape.Scalar type ->
                mismatch(type, value).ifPresent(words -> fault(manifest, path, path + " must be " + words + "."));
        }
    }

    private static Optional<String> mismatch(Shape.Scalar type, JsonNode value) {
        return switch (type) {
            case STRING, TIME ->
                Optional.of(value.isValueNode() ? "a string; put it in quotes" : "a string")
                        .filter(_ -> !value.isString());
            case INTEGER -> Optional.of("a whole number").filter(_ -> !value.canConvertToExactIntegral());
            case NUMBER -> Optional.of("a number").filter(_ -> !value.isNumber());
            case BOOLEAN -> Optional.of("true or false, without quotes").filter(_ -> !value.isBoolean());
        };
    }

    private void unknown(Manifest manifest, String prefix, String name, Collection<String> known) {
        fault(manifest, prefix + name, "unknown field " + prefix + name + nearest(name, known));
    }

    /** The end of a sentence. */
    private static String nearest(String name, Collection<String> known) {
        var distance = new LevenshteinDistance(Math.max(2, Math.min(name.length(), 64) / 2));
        Map<String, Integer> near = new HashMap<>();
        known.forEach(
                each -> near.put(each, distance.apply(name.toLowerCase(Locale.ROOT), each.toLowerCase(Locale.ROOT))));
        return known.stream()
                .filter(each -> near.getOrDefault(each, -1) >= 0)
                .min(Comparator.comparingInt(each -> near.getOrDefault(each, 0)))
                .map(each -> "; did you mean " + each + "?")
                .orElse("; the choices are " + String.join(", ", known) + ".");
    }

    private Key key(Kind<?> kind, Manifest manifest) {
        String own = Paths.text(manifest.content(), "metadata.namespace");
        return new Key(
                !kind.namespaced() ? "" : own.isEmpty() ? namespace : own,
                Paths.text(manifest.content(), "metadata.name"));
    }

    private void fault(Manifest manifest, String path, String message) {
        faults.add(manifest.place(path) + ": " + message);
    }
}
