package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.AwsError;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.model.HeadBucketRequest;
import software.amazon.awssdk.services.s3.model.ListBucketsRequest;
import software.amazon.awssdk.services.s3.model.ListDirectoryBucketsRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds one bucket, or all of a region's. */
final class Lookup {
    /** As wide as the oldest buckets' names. The SDK would take an ARN for an access point, and go there. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][\\w.-]{2,254}");

    private Lookup() {}

    static Optional<ObjectNode> describe(Reader aws, Subject bucket) {
        var address = Address.of(bucket);
        if (!NAME.matcher(address.name()).matches()) {
            return Optional.empty();
        }
        return head(aws, address)
                .map(head -> Json.object(
                        "name",
                        address.name(),
                        "arn",
                        address.arn(),
                        "namespace",
                        address.name().endsWith("-an") ? "account-regional" : Json.MISSING,
                        Place.FIELD,
                        Place.observed(bucket, head),
                        BucketTags.THROUGH_CONTROL,
                        BucketTags.needControl(aws, address)));
    }

    /**
     * HeadBucket answers for every account's buckets, and its 403 and 301 do not say whose this is. The account's own
     * list does. Another account's bucket counts as absent, so the create says why the name cannot be had, and the
     * object can always be deleted.
     */
    private static Optional<ObjectNode> head(Reader aws, Address address) {
        try {
            return Optional.of(aws.get(address.call(HeadBucketRequest.class)));
        } catch (AwsError error) {
            boolean elsewhere = error.code().equals("PermanentRedirect");
            if (address.isDirectory() || !(elsewhere || error.isDenial())) {
                throw error;
            }
            Optional<JsonNode> own =
                    Reader.unless(() -> own(aws, "prefix", address.name()), "AccessDenied")
                            .orElseThrow(() -> error)
                            .stream()
                            .filter(listed -> Paths.text(listed, "name").equals(address.name()))
                            .findFirst();
            if (own.isEmpty()) {
                return Optional.empty();
            }
            throw elsewhere ? inAnotherRegion(address, Paths.text(own.get(), "bucketRegion")) : error;
        }
    }

    private static Setback inAnotherRegion(Address address, String region) {
        return new Setback(Problem.terminal(
                "WrongRegion",
                "spec.name is this account's bucket in %s, but the object's region is %s (PermanentRedirect); create the object again with the annotation services.k8s.aws/region: %s, or with another name."
                        .formatted(region, address.destination().region(), region)));
    }

    static List<Map<String, String>> list(Reader aws) {
        return Stream.concat(own(aws, "bucketRegion", aws.destination().region()).stream(), directories(aws).stream())
                .map(bucket -> Map.of("name", Paths.text(bucket, "name")))
                .distinct()
                .toList();
    }

    /** Without a page size, S3 refuses to list an account whose quota is above 10,000 buckets. */
    private static List<JsonNode> own(Reader aws, String filter, String value) {
        return aws.all(Call.of(ListBucketsRequest.class, filter, value, "maxBuckets", 1000), "buckets");
    }

    /** Most regions have no endpoint for this call, and most roles no permission. */
    private static List<JsonNode> directories(Reader aws) {
        return Reader.unless(
                        () -> aws.all(Call.of(ListDirectoryBucketsRequest.class), "buckets"),
                        "",
                        "AccessDenied",
                        "NotImplemented")
                .orElse(List.of());
    }
}
