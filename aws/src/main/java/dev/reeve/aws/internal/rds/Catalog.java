package dev.reeve.aws.internal.rds;

import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.KindBuilder;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.rds.model.AddTagsToResourceRequest;
import software.amazon.awssdk.services.rds.model.ListTagsForResourceRequest;
import software.amazon.awssdk.services.rds.model.RemoveTagsFromResourceRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Where RDS lists the resources of one kind. All ten kinds are named, found and tagged alike.
 *
 * @param field the spec's field that names a resource, which is also its adoption key
 * @param member that name in requests and answers
 * @param items where the answer has its list
 */
record Catalog(String kind, String field, String member, Class<? extends SdkRequest> describe, String items) {

    /** Starts the declaration of a kind that {@link #find} describes, unless it says otherwise. */
    KindBuilder declare(Field.Trait... naming) {
        Field name = Field.string(field).sentAs(member).readFrom(member);
        for (Field.Trait trait : naming) {
            name = name.is(trait);
        }
        return AwsKind.declare(Service.RDS, kind)
                .fixed(name.comparedAs(IGNORING_CASE).naming())
                .adoptedBy(field, "spec." + field)
                .describe(this::find)
                .terminalOn("InvalidParameter", "InvalidParameterValue", "InvalidParameterCombination");
    }

    Optional<ObjectNode> find(Reader aws, Subject subject) {
        return aws.all(call(describe, subject), items).stream()
                .filter(item -> Paths.text(item, member).equalsIgnoreCase(subject.text(field)))
                .map(Json::copy)
                .findFirst();
    }

    /** A call that names the subject's resource. */
    Call call(Class<? extends SdkRequest> type, Subject subject) {
        return Call.of(type, member, subject.get(field));
    }

    List<Map<String, String>> list(Reader aws, Predicate<JsonNode> isUsers, Object... filters) {
        return aws.all(Call.of(describe, filters), items).stream()
                .filter(isUsers)
                .map(item -> Map.of(field, Paths.text(item, member)))
                .toList();
    }

    /** A link to this kind by name. RDS keeps names in lower case, and takes them in any. */
    Link link(String path) {
        return Link.plain(path, referent()).within(Catalog::lowerCase);
    }

    Link link(String path, String reference) {
        return Link.of(path, reference, referent()).within(Catalog::lowerCase);
    }

    /** For kinds whose description has the tags, which saves a call. */
    static Tagging describedTags() {
        return tags((_, _, document) -> document.path("tagList"));
    }

    static Tagging listedTags() {
        return tags(
                (aws, subject, _) -> aws.get(Call.of(ListTagsForResourceRequest.class, "resourceName", subject.arn()))
                        .path("tagList"));
    }

    static String lowerCase(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private Referent referent() {
        return Referent.of(Service.RDS, kind, "spec." + field);
    }

    private static Tagging tags(Tagging.Read read) {
        return Tagging.of(
                read,
                (subject, tags) -> Call.of(AddTagsToResourceRequest.class, "resourceName", subject.arn(), "tags", tags),
                (subject, keys) ->
                        Call.of(RemoveTagsFromResourceRequest.class, "resourceName", subject.arn(), "tagKeys", keys));
    }
}
