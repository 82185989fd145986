package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Pairs;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.model.Tagging;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import software.amazon.awssdk.services.s3.model.DeleteBucketTaggingRequest;
import software.amazon.awssdk.services.s3.model.GetBucketAbacRequest;
import software.amazon.awssdk.services.s3.model.GetBucketTaggingRequest;
import software.amazon.awssdk.services.s3.model.PutBucketTaggingRequest;
import software.amazon.awssdk.services.s3control.model.ListTagsForResourceRequest;
import software.amazon.awssdk.services.s3control.model.TagResourceRequest;
import software.amazon.awssdk.services.s3control.model.UntagResourceRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A bucket's tags. They go through S3's own calls, which every emulator has, unless AWS insists on S3 Control. */
final class BucketTags {
    static final String PATH = "tagging.tagSet";

    /** The member of the document that holds {@link #needControl}'s answer. */
    static final String THROUGH_CONTROL = "tagsThroughControl";

    private BucketTags() {}

    static Tagging tagging() {
        return new Tagging(
                Field.of(PutBucketTaggingRequest.class, "tagging"), PATH, BucketTags::read, BucketTags::write, true);
    }

    /**
     * PutBucketTagging fails while ABAC is on, whoever turned it on. Where Reeve may not ask, or S3 has no ABAC, it is
     * taken to be off.
     */
    static boolean needControl(Reader aws, Address bucket) {
        return bucket.isDirectory()
                || aws.find(
                                bucket.call(GetBucketAbacRequest.class),
                                "AccessDenied",
                                "MethodNotAllowed",
                                "NotImplemented",
                                "UnsupportedArgument")
                        .filter(answer ->
                                Paths.text(answer, "abacStatus.status").equals("Enabled"))
                        .isPresent();
    }

    private static JsonNode read(Reader aws, Subject subject, ObjectNode document) {
        var bucket = Address.of(subject);
        return bucket.isDirectory()
                ? aws.get(bucket.control(ListTagsForResourceRequest.class)).path("tags")
                : aws.find(bucket.call(GetBucketTaggingRequest.class), "NoSuchTagSet")
                        .map(answer -> answer.path("tagSet"))
                        .orElse(Json.MISSING);
    }

    private static List<Call> write(Tagging.Retag retag) {
        var bucket = Address.of(retag.subject());
        if (retag.document().path(THROUGH_CONTROL).asBoolean()) {
            return Tagging.of(
                            BucketTags::read,
                            (_, tags) -> bucket.control(TagResourceRequest.class, "tags", tags),
                            (_, keys) -> bucket.control(UntagResourceRequest.class, "tagKeys", keys))
                    .write()
                    .apply(retag);
        }
        return List.of(
                retag.all().isEmpty()
                        ? bucket.call(DeleteBucketTaggingRequest.class)
                        : bucket.call(
                                PutBucketTaggingRequest.class,
                                "tagging",
                                Json.object("tagSet", Pairs.list(retag.all()))));
    }
}
