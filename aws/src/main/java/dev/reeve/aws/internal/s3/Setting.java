package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Declares a document of a bucket's that one call reads and one call replaces. */
final class Setting {
    private final Class<? extends SdkRequest> put;
    private Field field;
    private BiFunction<Reader, Address, JsonNode> read = (_, _) -> Json.MISSING;
    private Optional<Class<? extends SdkRequest>> delete = Optional.empty();
    private Function<Edit, JsonNode> document;
    private Function<Edit, JsonNode> headers = _ -> Json.object();

    /** The field holds the member of the put request. It is compared exactly, and removing it leaves none. */
    Setting(String name, Class<? extends SdkRequest> put, String member) {
        this.put = put;
        this.field = Field.of(put, name, member)
                .readFrom(name)
                .comparedAs(Comparison.EXACT)
                .usuallyNone();
        this.document = edit -> edit.to(name);
    }

    /** The document is at the path in the answer, and any of the codes means that there is none. */
    Setting readBy(Class<? extends SdkRequest> get, String path, String... noneCodes) {
        read = (aws, bucket) -> aws.find(bucket.call(get), noneCodes)
                .map(answer -> Paths.get(answer, path))
                .orElse(Json.MISSING);
        return this;
    }

    /** Without this, "none" is put as an empty document. */
    Setting deletedBy(Class<? extends SdkRequest> request) {
        delete = Optional.of(request);
        return this;
    }

    Setting field(UnaryOperator<Field> change) {
        field = change.apply(field);
        return this;
    }

    Setting comparedAs(Comparison comparison) {
        return field(declared -> declared.comparedAs(comparison));
    }

    /** Cuts a member from the field's shape. */
    Setting without(String path) {
        return field(declared -> declared.reshaped(shape -> shape.without(path)));
    }

    /** Makes what is put from a copy of the wanted document and all that S3 holds, with the members that were cut. */
    Setting sending(BiFunction<ObjectNode, JsonNode, JsonNode> complete) {
        document = edit -> complete.apply(Json.copy(edit.to(field.name())), held(edit));
        return this;
    }

    /** A member that stands beside the document in the answer and the put, and that a put without it would reset. */
    Setting keeping(String member) {
        headers = edit -> Json.object(member, held(edit).path(member));
        return this;
    }

    Facet facet() {
        return Directories.spared(Facet.of(edit -> List.of(write(edit)), field)
                .readBy((aws, bucket) -> Json.object(field.name(), read.apply(aws, Address.of(bucket)))));
    }

    private Call write(Edit edit) {
        var bucket = Address.of(edit.subject());
        return delete.isPresent() && Json.isNone(edit.to(field.name()))
                ? bucket.call(delete.get())
                : bucket.call(put, field.member(), document.apply(edit)).with(headers.apply(edit));
    }

    private JsonNode held(Edit edit) {
        return edit.document().path(field.name());
    }
}
