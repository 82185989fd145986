package dev.reeve.aws.internal.s3;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Comparison;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.s3.model.DeleteBucketAnalyticsConfigurationRequest;
import software.amazon.awssdk.services.s3.model.DeleteBucketIntelligentTieringConfigurationRequest;
import software.amazon.awssdk.services.s3.model.DeleteBucketInventoryConfigurationRequest;
import software.amazon.awssdk.services.s3.model.DeleteBucketMetricsConfigurationRequest;
import software.amazon.awssdk.services.s3.model.ListBucketAnalyticsConfigurationsRequest;
import software.amazon.awssdk.services.s3.model.ListBucketIntelligentTieringConfigurationsRequest;
import software.amazon.awssdk.services.s3.model.ListBucketInventoryConfigurationsRequest;
import software.amazon.awssdk.services.s3.model.ListBucketMetricsConfigurationsRequest;
import software.amazon.awssdk.services.s3.model.PutBucketAnalyticsConfigurationRequest;
import software.amazon.awssdk.services.s3.model.PutBucketIntelligentTieringConfigurationRequest;
import software.amazon.awssdk.services.s3.model.PutBucketInventoryConfigurationRequest;
import software.amazon.awssdk.services.s3.model.PutBucketMetricsConfigurationRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A list of configurations that S3 puts and deletes one at a time, by ID.
 *
 * @param complete makes what is put from a copy of a wanted configuration and all that S3 holds under its ID
 */
record Configurations(
        String name,
        Class<? extends SdkRequest> list,
        Class<? extends SdkRequest> put,
        Class<? extends SdkRequest> delete,
        UnaryOperator<Shape> reshape,
        BiFunction<ObjectNode, JsonNode, JsonNode> complete) {

    private static final String ENCRYPTION = "destination.s3BucketDestination.encryption";

    static final Configurations ANALYTICS = new Configurations(
            "analytics",
            ListBucketAnalyticsConfigurationsRequest.class,
            PutBucketAnalyticsConfigurationRequest.class,
            DeleteBucketAnalyticsConfigurationRequest.class,
            shape -> shape,
            // S3 requires the element, even empty.
            (wanted, _) -> Json.object("storageClassAnalysis", Json.object()).setAll(wanted));
    static final Configurations INTELLIGENT_TIERING = new Configurations(
            "intelligentTiering",
            ListBucketIntelligentTieringConfigurationsRequest.class,
            PutBucketIntelligentTieringConfigurationRequest.class,
            DeleteBucketIntelligentTieringConfigurationRequest.class,
            shape -> shape,
            (wanted, _) -> wanted);
    static final Configurations INVENTORY = new Configurations(
            "inventory",
            ListBucketInventoryConfigurationsRequest.class,
            PutBucketInventoryConfigurationRequest.class,
            DeleteBucketInventoryConfigurationRequest.class,
            shape -> shape.without(ENCRYPTION + ".sseS3"),
            Configurations::keepingS3Keys);
    static final Configurations METRICS = new Configurations(
            "metrics",
            ListBucketMetricsConfigurationsRequest.class,
            PutBucketMetricsConfigurationRequest.class,
            DeleteBucketMetricsConfigurationRequest.class,
            shape -> shape,
            (wanted, _) -> wanted);

    Facet facet() {
        Field field = Field.of(
                        name,
                        new Shape.ListOf(reshape.apply(Field.of(put, member()).shape())))
                .comparedAs(Comparison.EXACT)
                .usuallyNone();
        return Directories.spared(Facet.of(this::write, field).readBy(this::read));
    }

    /** The SDK has no paginators for these lists. */
    private ObjectNode read(Reader aws, Subject bucket) {
        var all = Json.array();
        JsonNode token = Json.MISSING;
        do {
            ObjectNode page = aws.get(Address.of(bucket).call(list, "continuationToken", token));
            all.addAll(Json.items(page.path(member() + "List")));
            token = page.path("nextContinuationToken");
        } while (!Json.isNone(token));
        return Json.object(name, all);
    }

    /** Deleting first makes room under S3's limit of 1,000. */
    private List<Call> write(Edit edit) {
        var bucket = Address.of(edit.subject());
        Map<String, JsonNode> wanted = byId(edit.to(name));
        if (wanted.containsKey("") || wanted.size() < edit.to(name).size()) {
            throw Setback.refused("spec." + name + " has an item without an id of its own; give each a different one.");
        }
        Map<String, JsonNode> observed = byId(edit.from(name));
        Map<String, JsonNode> held = byId(edit.document().path(name));
        var calls = new ArrayList<Call>();
        observed.keySet().stream()
                .filter(id -> !wanted.containsKey(id))
                .forEach(id -> calls.add(bucket.call(delete, "id", id)));
        wanted.forEach((id, item) -> {
            if (!Comparison.EXACT.matches(item, observed.getOrDefault(id, Json.MISSING))) {
                JsonNode whole = complete.apply(Json.copy(item), held.getOrDefault(id, Json.MISSING));
                calls.add(bucket.call(put, "id", id, member(), whole));
            }
        });
        return calls;
    }

    private String member() {
        return name + "Configuration";
    }

    private static Map<String, JsonNode> byId(JsonNode items) {
        var byId = new TreeMap<String, JsonNode>();
        Json.items(items).forEach(item -> byId.put(Paths.text(item, "id"), item));
        return byId;
    }

    /** A spec cannot ask for reports to be encrypted with S3's keys, so it does not take that away either. */
    private static JsonNode keepingS3Keys(ObjectNode wanted, JsonNode held) {
        JsonNode encryption = Paths.get(held, ENCRYPTION);
        return Json.isNone(Paths.get(wanted, ENCRYPTION))
                ? Paths.set(wanted, ENCRYPTION, encryption.has("sseS3") ? encryption : Json.MISSING)
                : wanted;
    }
}
