package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.sdk.Destination;
import dev.reeve.engine.Index;
import dev.reeve.engine.Key;
import dev.reeve.engine.Kind;
import dev.reeve.engine.View;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.Namespace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Keeps an object off the resources of other namespaces in the same AWS account, where AWS itself would let it in. With
 * {@code --enable-cross-namespace} there are no borders.
 */
final class Borders {
    private static final String SHARED_WITH = "reeve.dev/shared-with";
    private static final Kind<Namespace> NAMESPACES = Kind.of(Namespace.class);

    private final AwsKind kind;
    private final Environment environment;
    private final Rivals rivals;

    Borders(AwsKind kind, Environment environment, Rivals rivals) {
        this.kind = kind;
        this.environment = environment;
        this.rivals = rivals;
    }

    /** Adds a hold for each field that would add to another namespace's resource, or copy it. */
    Wanted withHolds(AwsObject object, Wanted wanted, Destination destination, View view) {
        Map<String, Problem> holds = new HashMap<>(wanted.holds());
        for (Link link : intrusive()) {
            intrusion(object, link, wanted.spec(), destination, view)
                    .ifPresent(problem -> holds.put(link.field(), problem));
        }
        return wanted.withHolds(holds);
    }

    /** Why a resource that exists is not the object's, whatever its manifest says. */
    Optional<Problem> trespass(AwsObject object, Remote.Present present, View view) {
        if (environment.settings().crossNamespace()) {
            return Optional.empty();
        }
        if (object.ownerId().equals(present.tags().get(AwsKind.OWNER))) {
            return object.isHeir() ? forgery(object, present, view) : Optional.empty();
        }
        Grip grip = Grip.of(object, present);
        // ACK leaves no claim, and a status that does not always name the resource.
        if (grip == Grip.HELD || (grip == Grip.CREATED && object.claim().isEmpty())) {
            return Optional.empty();
        }
        // The parent as AWS has it, since a resource that is found by its ARN need not have the one in the spec.
        return intrusive().stream()
                .flatMap(link -> kind.field(link.field()).stream()
                        .map(field -> Json.object(field.name(), field.in(present.document())))
                        .flatMap(spec ->
                                intrusion(object, link, spec, present.subject().destination(), view).stream()))
                .findFirst();
    }

    /** An owner ID is no secret. One that came with the manifest counts only in the namespace where it was given. */
    private Optional<Problem> forgery(AwsObject object, Remote.Present present, View view) {
        Optional<String> tag = environment.settings().tags().entrySet().stream()
                .filter(template -> template.getValue().strip().equals("%K8S_NAMESPACE%"))
                .map(template -> template.getKey().strip())
                .filter(present.tags()::containsKey)
                .min(String::compareTo);
        if (tag.isEmpty()) {
            return rivals.amongHeirs(object, present, view).map(rival -> Ownership.managedBy(kind, rival));
        }
        return Optional.ofNullable(present.tags().get(tag.get()))
                .filter(namespace -> !namespace.equals(object.key().namespace()))
                .map(namespace -> Ownership.exists(
                        "its tag %s says that it belongs to namespace %s. If it has moved here, correct the tag."
                                .formatted(tag.get(), namespace)));
    }

    private List<Link> intrusive() {
        return environment.settings().crossNamespace()
                ? List.of()
                : kind.links().stream().filter(Link::intrudes).toList();
    }

    private Optional<Problem> intrusion(AwsObject object, Link link, JsonNode spec, Destination at, View view) {
        String namespace = object.key().namespace();
        return environment.kinds().stream()
                .filter(other -> other.kind().equals(link.referent().kind()))
                .flatMap(other -> link.names(spec).stream()
                        .flatMap(name ->
                                Stream.of(name, local(at.account(), at.region(), name), local(at.account(), "", name)))
                        .flatMap(term -> view.find(held(other, link), term).stream())
                        .map(stored -> AwsObject.of(other, stored)))
                .filter(holder -> !holder.key().namespace().equals(namespace) && !isShared(holder, namespace, view))
                .findFirst()
                .map(holder -> Problem.terminal(
                        "NotShared",
                        "spec.%s names the resource of %s, in another namespace; have that object annotated with %s: %s, or name another resource."
                                .formatted(link.path(), holder, SHARED_WITH, namespace)));
    }

    /** With no list on the holder or its Namespace, a plain name reaches any resource, as it does under ACK. */
    private static boolean isShared(AwsObject holder, String namespace, View view) {
        String list = Optional.ofNullable(holder.marks().annotations().get(SHARED_WITH))
                .or(() -> view.get(NAMESPACES, Key.clusterScoped(holder.key().namespace()))
                        .map(home -> home.getMetadata().getAnnotations().get(SHARED_WITH)))
                .orElse("*");
        return Stream.of(list.split(",", -1))
                .map(String::strip)
                .anyMatch(name -> name.equals("*") || name.equals(namespace));
    }

    /** Files each object under the names of the resource that it manages. They come from its status alone. */
    private Index<GenericKubernetesResource> held(AwsKind other, Link link) {
        return new Index<>(other.kind(), "held-for-" + kind + "." + link.path(), stored -> {
            var holder = AwsObject.of(other, stored);
            var terms = new ArrayList<String>();
            if (holder.isManaging() && !holder.hasOnlyLooked()) {
                String arn = Paths.text(holder.status(), AwsKind.ARN);
                String[] parts = arn.split(":", -1);
                if (parts.length > 5) {
                    terms.addAll(List.of(arn, local(parts[4], parts[3], parts[parts.length - 1])));
                }
                String id = Paths.text(
                        Json.object("status", holder.status()), link.referent().path());
                if (!id.isEmpty()) {
                    terms.add(local(
                            holder.storedAccount().orElse(""),
                            "",
                            link.extract().apply(id)));
                }
            }
            return terms;
        });
    }

    /** A name as it is used in one account and region. The region is empty for a name that holds in all. */
    private static String local(String account, String region, String name) {
        return account + " " + region + " " + name;
    }
}
