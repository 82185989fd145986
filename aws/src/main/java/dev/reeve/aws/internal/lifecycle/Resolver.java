package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.AwsSettings;
import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Advisory;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Replaces the references and Secret references in a copy of one object's spec with their values. */
final class Resolver {
    private static final Kind<Secret> SECRETS = Kind.of(Secret.class);

    private final AwsObject object;
    private final View view;
    private final AwsSettings settings;
    private final ObjectNode spec;
    private final Map<String, String> secretVersions = new HashMap<>();
    private final List<Problem> unresolved = new ArrayList<>();
    private final Map<String, Problem> holds = new HashMap<>();
    private final List<Advisory> advisories = new ArrayList<>();
    private boolean hasReferences;

    Resolver(AwsObject object, View view, AwsSettings settings) {
        this.object = object;
        this.view = view;
        this.settings = settings;
        this.spec = object.spec().deepCopy();
    }

    Wanted resolve() {
        for (Link link : object.kind().links()) {
            for (JsonNode parent : Paths.all(spec, Paths.parent(link.path()))) {
                link.reference()
                        .filter(parent::has)
                        .ifPresent(name -> attempt(link, () -> resolve(link, (ObjectNode) parent, name)));
            }
        }
        for (Field field : object.kind().fields(Field.Trait.SECRET)) {
            JsonNode reference = spec.remove(field.name());
            if (reference != null && !object.isDeleting()) {
                failure(() -> resolveSecret(field, reference)).ifPresent(unresolved::add);
            }
        }
        return new Wanted(spec, secretVersions, unresolved.stream().findFirst(), holds, hasReferences, advisories);
    }

    /** What a resource was made from, such as a snapshot's database, may go without harm once the resource exists. */
    private void attempt(Link link, Runnable resolution) {
        boolean spent = !link.lasting()
                && object.isConfirmed()
                && object.kind()
                        .field(link.field())
                        .filter(object.kind()::isEditable)
                        .isEmpty();
        failure(resolution).ifPresent(problem -> {
            if (spent && problem.severity() == Problem.Severity.WAITING) {
                holds.put(link.field(), problem);
            } else {
                unresolved.add(problem);
            }
        });
    }

    /** Resolving goes on after a failure, so that every target is watched from the first pass. */
    private static Optional<Problem> failure(Runnable resolution) {
        try {
            resolution.run();
            return Optional.empty();
        } catch (Setback setback) {
            return Optional.of(setback.problem());
        } catch (KubernetesClientException unreadable) {
            return Optional.of(Failures.unreadable(unreadable));
        }
    }

    private void resolve(Link link, ObjectNode parent, String name) {
        JsonNode reference = parent.remove(name);
        String plain = Paths.last(link.path());
        String path = "spec." + link.referencePath().orElseThrow();
        if (link.isList() && reference.isEmpty()) {
            parent.putIfAbsent(plain, Json.array());
            return;
        }
        hasReferences = true;
        if (!Json.isNone(parent.path(plain))) {
            throw invalid("%s and spec.%s are both set; keep one of them.".formatted(path, link.path()));
        }
        parent.set(
                plain,
                link.isList()
                        ? Json.array(reference
                                .valueStream()
                                .map(item -> value(link, item, path))
                                .toArray())
                        : value(link, reference, path));
    }

    private JsonNode value(Link link, JsonNode reference, String path) {
        Key key = key(reference.path("from"), path + ".from");
        String target = path + " refers to " + link.referent().kind() + " " + key;
        var stored = view.get(link.referent().kind(), key)
                .orElseThrow(() -> waiting(target + ", which does not exist; create it, or correct the name."));
        JsonNode value = Paths.get(
                Json.of(stored.getAdditionalProperties()), link.referent().path());
        Readiness readiness = Readiness.of(stored);
        String state = target + ", which " + readiness.describe();
        if (Json.isNone(value)) {
            throw waiting(
                    readiness == Readiness.SYNCED
                            ? target + ", which has no " + link.referent().path() + "."
                            : state + ".");
        }
        if (readiness != Readiness.SYNCED) {
            holds.putIfAbsent(link.field(), waiting(state + ".").problem());
        }
        return value;
    }

    private void resolveSecret(Field field, JsonNode reference) {
        Key key = key(reference, field.path());
        String dataKey = Paths.text(reference, "key");
        String target = field.path() + " refers to Secret " + key;
        Secret secret =
                view.fetch(SECRETS, key).orElseThrow(() -> noSecret(target + ", which does not exist; create it."));
        // Other types hold the cluster's own credentials, which a manifest must not be able to send to AWS.
        if (!"Opaque".equals(secret.getType())) {
            throw invalid(target + " of type " + secret.getType() + "; only Opaque Secrets can be used.");
        }
        String encoded = secret.getData().getOrDefault(dataKey, "");
        if (!secret.getData().containsKey(dataKey)) {
            throw noSecret(target + ", which has no key \"" + dataKey + "\"; add it.");
        }
        if (!encoded.isEmpty()) {
            spec.put(field.name(), new String(Base64.getDecoder().decode(encoded), StandardCharsets.UTF_8));
            var metadata = secret.getMetadata();
            secretVersions.put(field.name(), metadata.getUid() + "/" + metadata.getResourceVersion() + "/" + dataKey);
        }
    }

    private Key key(JsonNode from, String path) {
        Key key = key(from, object.key());
        if (key.name().isEmpty()) {
            throw invalid(path + ".name is empty; name the object.");
        }
        if (!key.namespace().equals(object.key().namespace())) {
            if (!settings.crossNamespace()) {
                throw invalid(
                        "%s.namespace is %s, another namespace; move the target here, or run Reeve with --enable-cross-namespace."
                                .formatted(path, key.namespace()));
            }
            advisories.add(new Advisory(
                    "CrossNamespaceOptInRequired",
                    path + " reaches into namespace " + key.namespace()
                            + ", which works only with --enable-cross-namespace."));
        }
        return key;
    }

    /** The object that a name and an optional namespace stand for. */
    static Key key(JsonNode from, Key referrer) {
        String namespace = Paths.text(from, "namespace");
        return new Key(namespace.isEmpty() ? referrer.namespace() : namespace, Paths.text(from, "name"));
    }

    static Setback waiting(String message) {
        return new Setback(Problem.waiting("WaitingForReference", message));
    }

    private static Setback noSecret(String message) {
        return new Setback(Problem.recoverable("SecretNotFound", message));
    }

    private static Setback invalid(String message) {
        return new Setback(Problem.terminal("InvalidReference", message));
    }
}
