package dev.reeve.aws.fake.s3;

import dev.reeve.aws.fake.Errors;
import dev.reeve.aws.fake.Fake;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.Tags;
import java.util.function.Consumer;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3control.S3ControlClient;
import software.amazon.awssdk.services.s3control.model.*;

/**
 * S3 Control's calls for the tags of buckets, which are the tags that {@link FakeS3} shows.
 *
 * <p>Recalled, not documented: a bucket that is missing or in another region is {@code NoSuchResource}.
 */
public final class FakeS3Control extends Fake implements S3ControlClient {
    public FakeS3Control(Site site) {
        super(site);
    }

    @Override
    protected Stream<String> arns() {
        return Stream.empty();
    }

    @Override
    public ListTagsForResourceResponse listTagsForResource(ListTagsForResourceRequest request) {
        return ListTagsForResourceResponse.builder()
                .tags(tags(request.accountId(), request.resourceArn())
                        .list((key, value) ->
                                Tag.builder().key(key).value(value).build()))
                .build();
    }

    @Override
    public TagResourceResponse tagResource(TagResourceRequest request) {
        edit(
                tags(request.accountId(), request.resourceArn()),
                request.tags().size(),
                tags -> tags.put(request.tags(), Tag::key, Tag::value));
        return TagResourceResponse.builder().build();
    }

    @Override
    public UntagResourceResponse untagResource(UntagResourceRequest request) {
        edit(
                tags(request.accountId(), request.resourceArn()),
                request.tagKeys().size(),
                tags -> tags.remove(request.tagKeys()));
        return UntagResourceResponse.builder().build();
    }

    private Tags tags(String account, String arn) {
        StoredBucket bucket = new Buckets(site)
                .find(arn.replaceFirst(".*[:/]", ""))
                .filter(found -> found.arn().equals(arn) && found.home.region().equals(site.region()))
                .orElseThrow(() -> error(404, "NoSuchResource", "The specified resource doesn't exist."));
        if (!bucket.home.equals(site) || !site.account().equals(account)) {
            throw error(403, "AccessDenied", "Access Denied");
        }
        return bucket.tags;
    }

    private static void edit(Tags tags, int count, Consumer<Tags> change) {
        if (count == 0) {
            throw error(400, "InvalidTag", "At least one tag is required.");
        }
        try {
            change.accept(tags);
        } catch (S3Exception e) {
            throw error(
                    e.statusCode(),
                    e.awsErrorDetails().errorCode(),
                    e.awsErrorDetails().errorMessage());
        }
    }

    private static RuntimeException error(int status, String code, String message) {
        return Errors.of(S3ControlException.builder(), status, code, message);
    }
}
