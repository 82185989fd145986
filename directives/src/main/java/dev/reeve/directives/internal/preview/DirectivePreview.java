package dev.reeve.directives.internal.preview;

import dev.reeve.directives.internal.DirectiveGroup;
import dev.reeve.directives.internal.core.Annotations;
import dev.reeve.directives.internal.core.Forbidden;
import dev.reeve.directives.internal.keys.DirectiveKey;
import dev.reeve.directives.internal.keys.Kinds;
import dev.reeve.directives.internal.keys.Prefixes;
import dev.reeve.directives.internal.keys.RecordKey;
import dev.reeve.directives.internal.rollout.Reload;
import dev.reeve.directives.internal.typos.KeyCheck;
import dev.reeve.engine.Controller;
import dev.reeve.engine.Forecast;
import dev.reeve.engine.Forecast.Step;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.Manifest;
import dev.reeve.engine.Plan;
import dev.reeve.engine.Preview;
import dev.reeve.engine.Scope;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Runs the directives' observe and plan on a staged cluster. An object that uses no directive gets no forecast, and a
 * kind that the user may not list is passed over, so a plan that is about something else stays as it was.
 */
public final class DirectivePreview {
    private final Preview cluster;
    private final Prefixes prefixes;
    private final List<Controller<?>> controllers;

    public DirectivePreview(Preview cluster, Prefixes prefixes, boolean crossesNamespaces) {
        this.cluster = cluster;
        this.prefixes = prefixes;
        controllers = new DirectiveGroup(prefixes, Duration.ZERO, crossesNamespaces)
                .controllers(DirectiveGroup.names(), List.of());
    }

    /** Whether a directive acts on objects of the manifest's kind, or reads them. */
    public static boolean concerns(Manifest manifest) {
        return Document.of(manifest, "")
                .filter(document -> !document.kind().equals(Document.NAMESPACE))
                .isPresent();
    }

    /** What is still to be done for the objects that are stored. */
    public List<Forecast> ofStored(Scope scope) {
        return stored(Stream.concat(Kinds.WORKLOADS.stream(), Kinds.ADDRESSED.stream()), scope)
                .filter(subject ->
                        subject.in(cluster.view()).filter(this::usesDirectives).isPresent())
                .flatMap(subject -> forecast(subject).stream())
                .toList();
    }

    /** @param namespace for a manifest without one */
    public List<Forecast> ofApplying(List<Manifest> manifests, String namespace) {
        List<Document> documents = documents(manifests, namespace)
                .sorted(Comparator.comparing(document -> !document.kind().equals(Document.NAMESPACE)))
                .toList();
        Set<Subject> subjects = new LinkedHashSet<>();
        for (Document document : documents) {
            if (document.isInput()) {
                dependants(document).forEach(subjects::add);
            } else if (usesDirectives(document)) {
                subjects.add(document.subject());
            }
        }
        List<Forecast> forecasts = new ArrayList<>();
        for (Document document : documents) {
            if (subjects.contains(document.subject()) || (document.isInput() && mayMatter(document, subjects))) {
                stage(document).ifPresent(refusal -> {
                    forecasts.add(refusal);
                    subjects.remove(document.subject());
                });
            }
        }
        subjects.forEach(subject -> forecasts.addAll(forecast(subject)));
        return forecasts;
    }

    /** The RecordSets of an object go with it, just as they go with its annotation. */
    public List<Forecast> ofDeleting(List<Manifest> manifests, String namespace) {
        ObjectNode patch = JsonNodeFactory.instance.objectNode();
        prefixes.keys(DirectiveKey.HOSTNAME.name()).forEach(patch.withObject("/metadata/annotations")::putNull);
        return documents(manifests, namespace)
                .filter(this::holdsNames)
                .flatMap(document -> {
                    cluster.patch(document.kind(), document.key(), patch);
                    return forecast(document.subject()).stream();
                })
                .filter(forecast -> forecast.step() == Step.DELETE || forecast.step() == Step.ERROR)
                .toList();
    }

    private static Stream<Document> documents(List<Manifest> manifests, String namespace) {
        return manifests.stream().flatMap(manifest -> Document.of(manifest, namespace).stream());
    }

    private Stream<Subject> stored(Stream<Kind<?>> kinds, Scope scope) {
        return kinds.flatMap(kind ->
                Forbidden.asEmpty(() -> cluster.keys(kind, scope)).stream().map(key -> new Subject(kind, key)));
    }

    /** The stored workloads that follow a ConfigMap or Secret, or the objects beside a zone that ask for a name. */
    private Stream<Subject> dependants(Document input) {
        var namespace = new Scope(Set.of(input.key().namespace()), "");
        if (input.kind().equals(Kinds.HOSTED_ZONE)) {
            return stored(Kinds.ADDRESSED.stream(), namespace)
                    .filter(subject -> subject.in(cluster.view())
                            .filter(this::usesDirectives)
                            .isPresent());
        }
        return isSource(input)
                ? stored(Kinds.WORKLOADS.stream(), namespace)
                        .filter(subject -> subject.in(cluster.view())
                                .filter(workload -> Reload.considers(
                                        workload,
                                        prefixes,
                                        input.kind(),
                                        input.key().name()))
                                .isPresent())
                : Stream.empty();
    }

    private static boolean mayMatter(Document input, Set<Subject> subjects) {
        return subjects.stream()
                .anyMatch(subject -> !isSource(input)
                        || (Kinds.WORKLOADS.contains(subject.kind())
                                && subject.key().namespace().equals(input.key().namespace())));
    }

    private static boolean isSource(Document document) {
        return document.kind().equals(Kinds.CONFIG_MAP) || document.kind().equals(Kinds.SECRET);
    }

    private boolean usesDirectives(HasMetadata object) {
        return Stream.of(Annotations.of(object), Annotations.ofTemplate(object))
                .flatMap(annotations -> annotations.keySet().stream())
                .anyMatch(this::isDirective);
    }

    /** A manifest that takes the hostname off has no sign of it. */
    private boolean usesDirectives(Document document) {
        return document.annotationKeys().anyMatch(this::isDirective) || holdsNames(document);
    }

    private boolean isDirective(String key) {
        return prefixes.covers(key) || key.contains("reloader.stakater.com/");
    }

    private boolean holdsNames(Document document) {
        return Kinds.ADDRESSED.contains(document.kind())
                && Forbidden.asEmpty(() ->
                                document.subject().in(cluster.view()).stream().toList())
                        .stream()
                        .anyMatch(object -> !Annotations.record(object, RecordKey.HOSTNAMES_HELD)
                                .isEmpty());
    }

    /** Returns why it could not be staged. */
    private Optional<Forecast> stage(Document document) {
        try {
            return cluster.apply(
                            document.kind(), document.key(), document.manifest().content())
                    .map(refusal -> document.subject()
                            .stopped(
                                    Step.REFUSE,
                                    "The API server would refuse "
                                            + document.manifest().origin() + ": " + refusal));
        } catch (KubernetesClientException e) {
            return Optional.of(document.subject().stopped(Step.ERROR, String.valueOf(e.getMessage())));
        }
    }

    private List<Forecast> forecast(Subject subject) {
        Optional<HasMetadata> object = subject.in(cluster.view());
        if (object.isEmpty()) {
            return List.of();
        }
        if (Annotations.isPaused(object.get())) {
            return List.of(
                    subject.stopped(Step.WAIT, "No directive acts until " + Annotations.PAUSED + " is removed."));
        }
        try {
            List<Plan> plans = controllers.stream()
                    .filter(controller -> controller.wiring().kind().equals(subject.kind()))
                    .flatMap(controller -> plans(controller, subject.key()).stream())
                    .toList();
            return Forecasts.of(subject, plans, cluster.view());
        } catch (KubernetesClientException | IllegalStateException e) {
            return List.of(subject.stopped(Step.ERROR, String.valueOf(e.getMessage())));
        }
    }

    private <S> List<Plan> plans(Controller<S> controller, Key key) {
        Supplier<List<Plan>> plans = () -> controller.observe(key, cluster.view()).map(controller::plan).stream()
                .toList();
        // Somebody who may not read the dictionaries cannot tell which keys are known.
        return controller instanceof KeyCheck ? Forbidden.asEmpty(plans) : plans.get();
    }
}
