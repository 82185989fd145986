package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Where a bucket is: the object's region and, for a directory bucket, a zone in it. */
final class Place {
    static final String FIELD = "createBucketConfiguration";
    private static final String CONSTRAINT = "locationConstraint";

    private Place() {}

    /** From us-east-1, S3 would obey any constraint, and make a bucket that Reeve then could not reach. */
    static void check(Subject bucket) {
        String constraint = bucket.text(FIELD + "." + CONSTRAINT);
        String region = constraint.equals("EU") ? "eu-west-1" : constraint;
        if (!region.isEmpty() && !region.equals(bucket.destination().region())) {
            throw Setback.refused(
                    "spec.%s.%s is %s, but the object's region is %s; remove it, or for a new bucket annotate the object with services.k8s.aws/region: %s."
                            .formatted(
                                    FIELD,
                                    CONSTRAINT,
                                    constraint,
                                    bucket.destination().region(),
                                    region));
        }
    }

    /**
     * Given no constraint, the SDK puts in its client's region. S3 has none for us-east-1, and takes none for a
     * directory bucket.
     */
    static ObjectNode configuration(Subject bucket) {
        if (Address.of(bucket).isDirectory() && !(bucket.has(FIELD + ".location") && bucket.has(FIELD + ".bucket"))) {
            throw Setback.refused(
                    "A name that ends in --x-s3 is a directory bucket's; give its zone in spec.%s.location and its type in spec.%s.bucket."
                            .formatted(FIELD, FIELD));
        }
        ObjectNode configuration = Json.copy(bucket.get(FIELD));
        if (Address.of(bucket).isDirectory()
                || Set.of("", "us-east-1").contains(Paths.text(configuration, CONSTRAINT))) {
            configuration.remove(CONSTRAINT);
        }
        return configuration;
    }

    /** The bucket answered in the object's region, so any constraint that passes {@link #check} is true of it. */
    static ObjectNode observed(Subject bucket, JsonNode head) {
        var place = Json.object(CONSTRAINT, bucket.get(FIELD + "." + CONSTRAINT));
        if (Address.of(bucket).isDirectory()) {
            String zoneType = Paths.text(head, "bucketLocationType");
            place.set("location", Json.object("name", head.path("bucketLocationName"), "type", zoneType));
            place.set("bucket", Json.object("type", "Directory", "dataRedundancy", "Single" + zoneType));
        }
        return place;
    }
}
