package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.placement.Applicant.Home;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.engine.Index;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import tools.jackson.databind.JsonNode;

/** Follows links between the objects of one manager, so that a stack comes up and goes down in order. */
final class Relatives {
    private final AwsKind kind;
    private final Environment environment;

    Relatives(AwsKind kind, Environment environment) {
        this.kind = kind;
        this.environment = environment;
    }

    /** Adds a hold for each plain name that belongs to an object whose resource is still on its way. */
    Wanted withHolds(AwsObject object, Wanted wanted, Destination destination, View view) {
        Map<String, Problem> holds = new HashMap<>(wanted.holds());
        var home = Home.of(destination);
        for (Link link : kind.links()) {
            Optional<AwsKind> targetKind = environment.kinds().stream()
                    .filter(other -> ordersCreation(link)
                            && other.kind().equals(link.referent().kind()))
                    .findFirst();
            for (String name : targetKind.isPresent() ? link.names(object.spec()) : List.<String>of()) {
                for (var stored : view.find(targets(link), name)) {
                    var target = AwsObject.of(targetKind.get(), stored);
                    boolean meant = target.home().isPresent() ? isAt(target, home, name) : target.isBeside(object);
                    // A terminal object may name a resource that exists all the same, so that is for AWS to judge.
                    if (meant
                            && mayHoldUp(target, object)
                            && Readiness.of(stored) == Readiness.PENDING
                            && !target.target().equals(object.target())) {
                        String message = "spec.%s names %s, which %s."
                                .formatted(link.path(), target, Readiness.PENDING.describe());
                        holds.putIfAbsent(
                                link.field(), Resolver.waiting(message).problem());
                    }
                }
            }
        }
        return wanted.withHolds(holds);
    }

    /** A resource needs what it is made from. One that is only told of another can be made first, and must: two may name each other. */
    private boolean ordersCreation(Link link) {
        return link.lasting()
                || kind.field(link.field()).filter(kind::isEditable).isEmpty();
    }

    /** The objects whose resources need this object's resource. */
    List<String> dependants(AwsObject object, View view) {
        var dependants = new TreeSet<String>();
        JsonNode content = Json.object("spec", object.spec(), "status", object.status());
        for (AwsKind other : environment.kinds()) {
            for (Link link : other.links()) {
                if (link.lasting() && link.referent().kind().equals(kind.kind())) {
                    String name = link.extract()
                            .apply(Paths.text(content, link.referent().path()));
                    var found = new ArrayList<AwsObject>();
                    view.find(sources(other), link.path() + "@" + object.key()).stream()
                            .map(stored -> AwsObject.of(other, stored))
                            .forEach(found::add);
                    view.find(sources(other), link.path() + "=" + name).stream()
                            .map(stored -> AwsObject.of(other, stored))
                            .filter(source -> source.home()
                                    .filter(home -> isAt(object, home, name))
                                    .isPresent())
                            .forEach(found::add);
                    found.stream()
                            .filter(source -> !source.target().equals(object.target()) && mayHoldUp(source, object))
                            .forEach(source -> dependants.add(source.toString()));
                }
            }
        }
        return List.copyOf(dependants);
    }

    /** One tenant's manifests must not be able to stop another's objects. */
    private boolean mayHoldUp(AwsObject one, AwsObject other) {
        return environment.settings().crossNamespace() || one.isBeside(other);
    }

    /** Whether the name, used from that account and region, means the target's resource. */
    private static boolean isAt(AwsObject target, Home from, String name) {
        return name.startsWith("arn:")
                || target.home()
                        .filter(home -> home.account().equals(from.account()))
                        .filter(home -> target.kind().service().hasGlobalNames()
                                || home.region().equals(from.region()))
                        .isPresent();
    }

    private Index<GenericKubernetesResource> targets(Link link) {
        return new Index<>(link.referent().kind(), "named-by-" + kind + "." + link.path(), stored -> {
            String value = Paths.text(
                    Json.of(stored.getAdditionalProperties()), link.referent().path());
            return value.isEmpty() ? List.of() : List.of(link.extract().apply(value));
        });
    }

    /** Files the objects that have a resource under each object and name that they link to. */
    private static Index<GenericKubernetesResource> sources(AwsKind kind) {
        return new Index<>(kind.kind(), "links", stored -> {
            var object = AwsObject.of(kind, stored);
            var terms = new ArrayList<String>();
            for (Link link : object.hasFinalizer() ? kind.links() : List.<Link>of()) {
                link.names(object.spec()).forEach(name -> terms.add(link.path() + "=" + name));
                object.referenced(link).forEach(key -> terms.add(link.path() + "@" + key));
            }
            return terms;
        });
    }
}
