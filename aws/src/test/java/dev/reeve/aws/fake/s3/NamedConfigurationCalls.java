package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.*;

import dev.reeve.aws.fake.Page;
import java.util.Map;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.*;

/** The configurations of which a bucket has many, each under an ID. */
interface NamedConfigurationCalls extends S3Client {
    Buckets buckets();

    String MISSING = "NoSuchConfiguration";

    @Override
    default PutBucketAnalyticsConfigurationResponse putBucketAnalyticsConfiguration(
            PutBucketAnalyticsConfigurationRequest request) {
        put(buckets().general(request).analytics, request.id(), request.analyticsConfiguration());
        return PutBucketAnalyticsConfigurationResponse.builder().build();
    }

    @Override
    default GetBucketAnalyticsConfigurationResponse getBucketAnalyticsConfiguration(
            GetBucketAnalyticsConfigurationRequest request) {
        return GetBucketAnalyticsConfigurationResponse.builder()
                .analyticsConfiguration(
                        present(buckets().general(request).analytics.get(request.id()), MISSING))
                .build();
    }

    @Override
    default DeleteBucketAnalyticsConfigurationResponse deleteBucketAnalyticsConfiguration(
            DeleteBucketAnalyticsConfigurationRequest request) {
        present(buckets().general(request).analytics.remove(request.id()), MISSING);
        return DeleteBucketAnalyticsConfigurationResponse.builder().build();
    }

    @Override
    default ListBucketAnalyticsConfigurationsResponse listBucketAnalyticsConfigurations(
            ListBucketAnalyticsConfigurationsRequest request) {
        Page<AnalyticsConfiguration> page = Page.of(
                buckets().general(request).analytics.values().stream(),
                AnalyticsConfiguration::id,
                request.continuationToken(),
                null);
        return ListBucketAnalyticsConfigurationsResponse.builder()
                .analyticsConfigurationList(page.items())
                .isTruncated(page.truncated())
                .nextContinuationToken(page.next())
                .build();
    }

    @Override
    default PutBucketIntelligentTieringConfigurationResponse putBucketIntelligentTieringConfiguration(
            PutBucketIntelligentTieringConfigurationRequest request) {
        StoredBucket bucket = buckets().general(request);
        for (Tiering tier :
                Xml.accept(request.intelligentTieringConfiguration()).tierings()) {
            int least = tier.accessTier() == IntelligentTieringAccessTier.ARCHIVE_ACCESS ? 90 : 180;
            require(
                    tier.days() >= least && tier.days() <= 730,
                    "InvalidArgument",
                    "Days specified in " + tier.accessTier() + " tier must be from " + least + " to 730");
        }
        put(bucket.intelligentTiering, request.id(), request.intelligentTieringConfiguration());
        return PutBucketIntelligentTieringConfigurationResponse.builder().build();
    }

    @Override
    default GetBucketIntelligentTieringConfigurationResponse getBucketIntelligentTieringConfiguration(
            GetBucketIntelligentTieringConfigurationRequest request) {
        return GetBucketIntelligentTieringConfigurationResponse.builder()
                .intelligentTieringConfiguration(
                        present(buckets().general(request).intelligentTiering.get(request.id()), MISSING))
                .build();
    }

    @Override
    default DeleteBucketIntelligentTieringConfigurationResponse deleteBucketIntelligentTieringConfiguration(
            DeleteBucketIntelligentTieringConfigurationRequest request) {
        present(buckets().general(request).intelligentTiering.remove(request.id()), MISSING);
        return DeleteBucketIntelligentTieringConfigurationResponse.builder().build();
    }

    @Override
    default ListBucketIntelligentTieringConfigurationsResponse listBucketIntelligentTieringConfigurations(
            ListBucketIntelligentTieringConfigurationsRequest request) {
        Page<IntelligentTieringConfiguration> page = Page.of(
                buckets().general(request).intelligentTiering.values().stream(),
                IntelligentTieringConfiguration::id,
                request.continuationToken(),
                null);
        return ListBucketIntelligentTieringConfigurationsResponse.builder()
                .intelligentTieringConfigurationList(page.items())
                .isTruncated(page.truncated())
                .nextContinuationToken(page.next())
                .build();
    }

    @Override
    default PutBucketInventoryConfigurationResponse putBucketInventoryConfiguration(
            PutBucketInventoryConfigurationRequest request) {
        put(buckets().any(request).inventory, request.id(), request.inventoryConfiguration());
        return PutBucketInventoryConfigurationResponse.builder().build();
    }

    @Override
    default GetBucketInventoryConfigurationResponse getBucketInventoryConfiguration(
            GetBucketInventoryConfigurationRequest request) {
        return GetBucketInventoryConfigurationResponse.builder()
                .inventoryConfiguration(present(buckets().any(request).inventory.get(request.id()), MISSING))
                .build();
    }

    @Override
    default DeleteBucketInventoryConfigurationResponse deleteBucketInventoryConfiguration(
            DeleteBucketInventoryConfigurationRequest request) {
        present(buckets().any(request).inventory.remove(request.id()), MISSING);
        return DeleteBucketInventoryConfigurationResponse.builder().build();
    }

    @Override
    default ListBucketInventoryConfigurationsResponse listBucketInventoryConfigurations(
            ListBucketInventoryConfigurationsRequest request) {
        Page<InventoryConfiguration> page = Page.of(
                buckets().any(request).inventory.values().stream(),
                InventoryConfiguration::id,
                request.continuationToken(),
                null);
        return ListBucketInventoryConfigurationsResponse.builder()
                .inventoryConfigurationList(page.items())
                .isTruncated(page.truncated())
                .nextContinuationToken(page.next())
                .build();
    }

    @Override
    default PutBucketMetricsConfigurationResponse putBucketMetricsConfiguration(
            PutBucketMetricsConfigurationRequest request) {
        put(buckets().any(request).metrics, request.id(), request.metricsConfiguration());
        return PutBucketMetricsConfigurationResponse.builder().build();
    }

    @Override
    default GetBucketMetricsConfigurationResponse getBucketMetricsConfiguration(
            GetBucketMetricsConfigurationRequest request) {
        return GetBucketMetricsConfigurationResponse.builder()
                .metricsConfiguration(present(buckets().any(request).metrics.get(request.id()), MISSING))
                .build();
    }

    @Override
    default DeleteBucketMetricsConfigurationResponse deleteBucketMetricsConfiguration(
            DeleteBucketMetricsConfigurationRequest request) {
        present(buckets().any(request).metrics.remove(request.id()), MISSING);
        return DeleteBucketMetricsConfigurationResponse.builder().build();
    }

    @Override
    default ListBucketMetricsConfigurationsResponse listBucketMetricsConfigurations(
            ListBucketMetricsConfigurationsRequest request) {
        Page<MetricsConfiguration> page = Page.of(
                buckets().any(request).metrics.values().stream(),
                MetricsConfiguration::id,
                request.continuationToken(),
                null);
        return ListBucketMetricsConfigurationsResponse.builder()
                .metricsConfigurationList(page.items())
                .isTruncated(page.truncated())
                .nextContinuationToken(page.next())
                .build();
    }

    private static <C extends SdkPojo> void put(Map<String, C> stored, String id, C configuration) {
        C accepted = Xml.accept(configuration);
        require(id != null && id.matches("[\\w.-]{1,64}"), "InvalidArgument", "The configuration ID is not valid.");
        require(
                id.equals(accepted.sdkFieldNameToField().get("Id").getValueOrDefault(accepted)),
                "IdMismatch",
                "Document ID does not match the specified configuration ID.");
        stored.put(id, accepted);
    }
}
