package dev.reeve.aws.internal.model;

import static java.util.Objects.requireNonNull;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.node.ObjectNode;

/** The sentences of a declaration. */
public final class KindBuilder {
    private final Service service;
    private final String name;
    private final List<Field> fields = new ArrayList<>();
    private final List<Field> statusFields = new ArrayList<>();
    private final List<Facet> facets = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<AwsKind.AdoptionKey> adoptionKeys = new ArrayList<>();
    private final List<AwsKind.Saved> saved = new ArrayList<>();
    private final Set<String> hidden = new HashSet<>();
    private final Set<String> protectedKeys = new HashSet<>();
    private final Set<String> absent = new HashSet<>();
    private final Set<String> terminal = new HashSet<>();
    private final Map<String, String> advice = new HashMap<>();
    private final Map<String, String> columns = new LinkedHashMap<>();
    private final Map<String, String> explanations = new HashMap<>();
    private String arnSource = "arn";
    private @Nullable String incarnation;
    private @Nullable Tagging tagging;
    private Function<Subject, ObjectNode> prepare = Subject::spec;
    private Function<ObjectNode, List<String>> consults = _ -> List.of();
    private BiFunction<Subject, ObjectNode, List<Advisory>> advise = (_, _) -> List.of();
    private BiFunction<Subject, ObjectNode, List<String>> deletionNotes = (_, _) -> List.of();
    private BinaryOperator<ObjectNode> abridge = (spec, _) -> spec;
    private Function<ObjectNode, State> state = _ -> State.READY;
    private @Nullable BiFunction<Reader, Subject, Optional<ObjectNode>> describe;
    private @Nullable Function<Subject, Call> create;
    private @Nullable BiFunction<Subject, ObjectNode, List<Call>> delete;
    private @Nullable Function<Reader, List<Map<String, String>>> list;

    KindBuilder(Service service, String name) {
        this.service = service;
        this.name = name;
    }

    /** Fields that only a create can set. An edit of one is refused by name. */
    public KindBuilder fixed(Field... more) {
        return fixed(List.of(more));
    }

    public KindBuilder fixed(List<Field> more) {
        fields.addAll(more);
        return this;
    }

    /** Fields that can be edited. Facets are written in the order of their declaration. */
    public KindBuilder facet(Facet facet) {
        facets.add(facet);
        fields.addAll(facet.fields());
        return this;
    }

    public KindBuilder tags(Tagging tagging) {
        this.tagging = tagging;
        fields.add(tagging.field());
        return this;
    }

    /** Status fields, each taken from the document. */
    public KindBuilder status(Field... more) {
        return status(List.of(more));
    }

    public KindBuilder status(List<Field> more) {
        statusFields.addAll(more);
        return this;
    }

    /** Where the document holds the ARN, if not in {@code arn}. */
    public KindBuilder arn(String source) {
        arnSource = source;
        return this;
    }

    /** A status field with AWS's own ID for the resource, which tells it from a later one of the same name. */
    public KindBuilder incarnation(String statusField) {
        incarnation = statusField;
        return this;
    }

    public KindBuilder link(Link link) {
        links.add(link);
        return this;
    }

    /** A key that {@code adoption-fields} must have, and the path in the object that it fills. */
    public KindBuilder adoptedBy(String key, String path) {
        adoptionKeys.add(new AwsKind.AdoptionKey(key, path, true));
        return this;
    }

    public KindBuilder alsoAdoptedBy(String optionalKey, String path) {
        adoptionKeys.add(new AwsKind.AdoptionKey(optionalKey, path, false));
        return this;
    }

    /** Names of members, nested in the spec at any depth, whose values are never shown. */
    public KindBuilder hides(String... members) {
        hidden.addAll(List.of(members));
        return this;
    }

    /** Keys of a {@link Field.Trait#KEYED} field that are protections while their value is {@code true}. */
    public KindBuilder protects(String... keys) {
        protectedKeys.addAll(List.of(keys));
        return this;
    }

    /**
     * Picks from the document the ARNs of other resources of this kind that an edit depends on. The spec of each one
     * that an active object of the same namespace manages is added to the document, under {@code peers} and its ARN.
     * The key of any object that manages one goes under {@code managers}.
     */
    public KindBuilder consults(Function<ObjectNode, List<String>> arns) {
        consults = arns;
        return this;
    }

    /** What the user should know of a resource, given its document. */
    public KindBuilder advise(BiFunction<Subject, ObjectNode, List<Advisory>> advise) {
        this.advise = advise;
        return this;
    }

    /** The error codes that mean "no such resource", from any read or from a delete. */
    public KindBuilder absentOn(String... codes) {
        absent.addAll(List.of(codes));
        return this;
    }

    /** The error codes that repeating the call cannot cure. */
    public KindBuilder terminalOn(String... codes) {
        terminal.addAll(List.of(codes));
        return this;
    }

    /** A sentence that gives the way out of an error. */
    public KindBuilder wayOut(String code, String sentence) {
        advice.put(code, sentence);
        return this;
    }

    /** Says how a field is treated, for the CRD and the reference page, where its traits would mislead. */
    public KindBuilder explains(String field, String sentence) {
        explanations.put(field, sentence);
        return this;
    }

    /** A column for {@code kubectl get}, besides Ready, Reason and Age. */
    public KindBuilder column(String heading, String jsonPath) {
        columns.put(heading, jsonPath);
        return this;
    }

    /** Checks the spec before a create or an update, and gives the spec to work from. It may throw a {@link Setback}. */
    public KindBuilder prepare(Function<Subject, ObjectNode> prepare) {
        this.prepare = prepare;
        return this;
    }

    /**
     * Finds the resource and returns its document: JSON in which each field has its {@link Field#source}. It goes by
     * the status if that identifies the resource, and otherwise by the spec or {@link Subject#token}, so that a create
     * whose answer was lost is found again.
     */
    public KindBuilder describe(BiFunction<Reader, Subject, Optional<ObjectNode>> describe) {
        this.describe = describe;
        return this;
    }

    /** What the document says the resource is doing. Without this, a resource that exists is ready. */
    public KindBuilder state(Function<ObjectNode, State> state) {
        this.state = state;
        return this;
    }

    /** The one call that makes the resource. Facets then write whatever it could not carry. */
    public KindBuilder create(Function<Subject, Call> create) {
        this.create = create;
        return this;
    }

    /** Puts a value from the answer to a write into the status at once. */
    public KindBuilder saves(Class<? extends SdkRequest> request, String answerPath, String statusPath) {
        saved.add(new AwsKind.Saved(request, answerPath, statusPath));
        return this;
    }

    /**
     * The calls that delete the resource, given its document, or the next of several steps. It is not asked while the
     * resource is busy or deleting. The spec may have unresolved references, and never has a Secret's value.
     */
    public KindBuilder delete(BiFunction<Subject, ObjectNode, List<Call>> delete) {
        this.delete = delete;
        return this;
    }

    /** What a preview says of deleting the resource, given its document: what becomes of its data. */
    public KindBuilder deletionNotes(BiFunction<Subject, ObjectNode, List<String>> notes) {
        deletionNotes = notes;
        return this;
    }

    /** The adoption fields of every resource of this kind that the account owns in the region, AWS's own aside. */
    public KindBuilder list(Function<Reader, List<Map<String, String>>> list) {
        this.list = list;
        return this;
    }

    /**
     * For an export: takes out of a spec, given the status, what AWS chose by itself and {@link Field#usual} does not
     * cover. It may change its first argument.
     */
    public KindBuilder abridge(BinaryOperator<ObjectNode> more) {
        BinaryOperator<ObjectNode> before = abridge;
        abridge = (spec, status) -> more.apply(before.apply(spec, status), status);
        return this;
    }

    /** For an export: the value that a new resource has, for a field that is not reset to it. */
    public KindBuilder startsWith(String field, Object value) {
        return abridge(
                (spec, _) -> Comparison.EXACT.matches(Json.of(value), spec.path(field)) ? spec.without(field) : spec);
    }

    public AwsKind build() {
        return new AwsKind(
                service,
                Referent.kind(service.id(), name),
                List.copyOf(fields),
                List.copyOf(statusFields),
                List.copyOf(facets),
                Optional.ofNullable(tagging),
                List.copyOf(links),
                List.copyOf(adoptionKeys),
                List.copyOf(saved),
                arnSource,
                Optional.ofNullable(incarnation),
                Set.copyOf(hidden),
                Set.copyOf(protectedKeys),
                new AwsKind.Errors(Set.copyOf(absent), Set.copyOf(terminal), Map.copyOf(advice)),
                Collections.unmodifiableMap(new LinkedHashMap<>(columns)),
                Map.copyOf(explanations),
                new AwsKind.Calls(
                        prepare,
                        requireNonNull(describe, "describe"),
                        consults,
                        state,
                        advise,
                        requireNonNull(create, "create"),
                        requireNonNull(delete, "delete"),
                        deletionNotes,
                        requireNonNull(list, "list"),
                        abridge));
    }
}
