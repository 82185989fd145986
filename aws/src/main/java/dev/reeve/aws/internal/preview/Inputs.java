package dev.reeve.aws.internal.preview;

import dev.reeve.aws.internal.Kinds;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
                context.add(new Context(kind, manifest.key(kind, namespace), manifest));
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
                                                    + ShapeCheck.nearest(
                                                            kindName,
                                                            kinds.stream()
                                                                    .map(AwsKind::name)
                                                                    .toList())));
                });
    }

    private void add(AwsKind kind, Manifest manifest) {
        JsonNode content = manifest.content();
        Key key = manifest.key(kind.kind(), namespace);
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
        var shapes = new ShapeCheck((path, message) -> fault(manifest, path, message));
        List<String> top = List.of("apiVersion", "kind", "metadata", "spec", "status");
        content.propertyNames().stream()
                .filter(name -> !top.contains(name))
                .forEach(name -> shapes.unknown("", name, top));
        Stream.of("metadata.annotations", "metadata.labels")
                .forEach(path -> shapes.check(path, Paths.get(content, path), new Shape.MapOf(Shape.Scalar.STRING)));
        shapes.check("spec", content.path("spec"), kind.specShape());
        subjects.add(new Subject(kind, key, manifest));
    }

    private void fault(Manifest manifest, String path, String message) {
        faults.add(manifest.place(path) + ": " + message);
    }
}
