package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.*;

import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.*;

/** How a bucket serves requests and tells of them: CORS, website, acceleration, payer, logs and notifications. */
interface ServingCalls extends S3Client {
    Buckets buckets();

    @Override
    default GetBucketCorsResponse getBucketCors(GetBucketCorsRequest request) {
        return GetBucketCorsResponse.builder()
                .corsRules(present(buckets().general(request).cors, "NoSuchCORSConfiguration")
                        .corsRules())
                .build();
    }

    @Override
    default PutBucketCorsResponse putBucketCors(PutBucketCorsRequest request) {
        StoredBucket bucket = buckets().general(request);
        CORSConfiguration cors = Xml.accept(request.corsConfiguration());
        cors.corsRules().stream()
                .flatMap(rule -> rule.allowedMethods().stream())
                .forEach(method -> require(
                        method.matches("GET|PUT|HEAD|POST|DELETE"),
                        "InvalidRequest",
                        "Found unsupported HTTP method in CORS config. Unsupported method is " + method));
        bucket.cors = cors;
        return PutBucketCorsResponse.builder().build();
    }

    @Override
    default DeleteBucketCorsResponse deleteBucketCors(DeleteBucketCorsRequest request) {
        buckets().general(request).cors = null;
        return DeleteBucketCorsResponse.builder().build();
    }

    @Override
    default GetBucketWebsiteResponse getBucketWebsite(GetBucketWebsiteRequest request) {
        WebsiteConfiguration website = present(buckets().general(request).website, "NoSuchWebsiteConfiguration");
        return GetBucketWebsiteResponse.builder()
                .indexDocument(website.indexDocument())
                .errorDocument(website.errorDocument())
                .redirectAllRequestsTo(website.redirectAllRequestsTo())
                .routingRules(website.routingRules())
                .build();
    }

    @Override
    default PutBucketWebsiteResponse putBucketWebsite(PutBucketWebsiteRequest request) {
        StoredBucket bucket = buckets().general(request);
        WebsiteConfiguration website = Xml.accept(request.websiteConfiguration());
        if (website.redirectAllRequestsTo() == null) {
            require(
                    website.indexDocument() != null,
                    "InvalidArgument",
                    "A value for IndexDocument Suffix must be provided if RedirectAllRequestsTo is empty");
            require(
                    website.indexDocument().suffix().matches("[^/]+"),
                    "InvalidArgument",
                    "The IndexDocument Suffix is not well formed");
        } else {
            require(
                    website.indexDocument() == null && website.errorDocument() == null && !website.hasRoutingRules(),
                    "InvalidArgument",
                    "RedirectAllRequestsTo cannot be provided in conjunction with other Routing Rules.");
        }
        bucket.website = website;
        return PutBucketWebsiteResponse.builder().build();
    }

    @Override
    default DeleteBucketWebsiteResponse deleteBucketWebsite(DeleteBucketWebsiteRequest request) {
        buckets().general(request).website = null;
        return DeleteBucketWebsiteResponse.builder().build();
    }

    @Override
    default GetBucketAccelerateConfigurationResponse getBucketAccelerateConfiguration(
            GetBucketAccelerateConfigurationRequest request) {
        return GetBucketAccelerateConfigurationResponse.builder()
                .status(buckets().general(request).accelerate)
                .build();
    }

    @Override
    default PutBucketAccelerateConfigurationResponse putBucketAccelerateConfiguration(
            PutBucketAccelerateConfigurationRequest request) {
        StoredBucket bucket = buckets().general(request);
        wellFormed(Xml.accept(request.accelerateConfiguration()).status() != null);
        require(
                !bucket.name.contains("."),
                "InvalidRequest",
                "S3 Transfer Acceleration is not supported for buckets with periods (.) in their names");
        bucket.accelerate = request.accelerateConfiguration().status();
        return PutBucketAccelerateConfigurationResponse.builder().build();
    }

    @Override
    default GetBucketRequestPaymentResponse getBucketRequestPayment(GetBucketRequestPaymentRequest request) {
        return GetBucketRequestPaymentResponse.builder()
                .payer(buckets().general(request).payer)
                .build();
    }

    @Override
    default PutBucketRequestPaymentResponse putBucketRequestPayment(PutBucketRequestPaymentRequest request) {
        buckets().general(request).payer =
                Xml.accept(request.requestPaymentConfiguration()).payer();
        return PutBucketRequestPaymentResponse.builder().build();
    }

    @Override
    default GetBucketLoggingResponse getBucketLogging(GetBucketLoggingRequest request) {
        return GetBucketLoggingResponse.builder()
                .loggingEnabled(buckets().general(request).logging)
                .build();
    }

    @Override
    default PutBucketLoggingResponse putBucketLogging(PutBucketLoggingRequest request) {
        StoredBucket bucket = buckets().general(request);
        LoggingEnabled logging = Xml.accept(request.bucketLoggingStatus()).loggingEnabled();
        if (logging != null) {
            String invalid = "InvalidTargetBucketForLogging";
            StoredBucket target = buckets().byName().get(logging.targetBucket());
            require(target != null, invalid, "The target bucket for logging does not exist");
            require(
                    buckets().isMine(target),
                    invalid,
                    "The owner for the bucket to be logged and the target bucket must be the same.");
            require(
                    !logging.hasTargetGrants() || target.ownership != ObjectOwnership.BUCKET_OWNER_ENFORCED,
                    "InvalidArgument",
                    "Target grants not allowed for bucket owner enforced buckets");
            if (!target.home.equals(bucket.home)) {
                throw error(403, "CrossLocationLoggingProhibitted", "Cross S3 location logging not allowed.");
            }
        }
        bucket.logging = logging;
        return PutBucketLoggingResponse.builder().build();
    }

    @Override
    default GetBucketNotificationConfigurationResponse getBucketNotificationConfiguration(
            GetBucketNotificationConfigurationRequest request) {
        return buckets().general(request).notification;
    }

    @Override
    default PutBucketNotificationConfigurationResponse putBucketNotificationConfiguration(
            PutBucketNotificationConfigurationRequest request) {
        StoredBucket bucket = buckets().general(request);
        NotificationConfiguration given = Xml.accept(request.notificationConfiguration());
        if (!Boolean.TRUE.equals(request.skipDestinationValidation())) {
            Stream.concat(
                            given.topicConfigurations().stream().map(TopicConfiguration::topicArn),
                            given.queueConfigurations().stream().map(QueueConfiguration::queueArn))
                    .forEach(arn -> require(
                            arn.contains(":" + bucket.home.region() + ":")
                                    && bucket.home.cloud().resources().contains(arn),
                            "InvalidArgument",
                            "Unable to validate the following destination configurations"));
        }
        NotificationConfiguration stored = Xml.accept(given.toBuilder()
                .topicConfigurations(given.topicConfigurations().stream()
                        .map(each -> each.copy(
                                copy -> copy.id(buckets().idOrNew(each.id())).filter(capitalised(each.filter()))))
                        .toList())
                .queueConfigurations(given.queueConfigurations().stream()
                        .map(each -> each.copy(
                                copy -> copy.id(buckets().idOrNew(each.id())).filter(capitalised(each.filter()))))
                        .toList())
                .lambdaFunctionConfigurations(given.lambdaFunctionConfigurations().stream()
                        .map(each -> each.copy(
                                copy -> copy.id(buckets().idOrNew(each.id())).filter(capitalised(each.filter()))))
                        .toList())
                .build());
        bucket.notification = GetBucketNotificationConfigurationResponse.builder()
                .topicConfigurations(stored.topicConfigurations())
                .queueConfigurations(stored.queueConfigurations())
                .lambdaFunctionConfigurations(stored.lambdaFunctionConfigurations())
                .eventBridgeConfiguration(stored.eventBridgeConfiguration())
                .build();
        return PutBucketNotificationConfigurationResponse.builder().build();
    }

    private static NotificationConfigurationFilter capitalised(NotificationConfigurationFilter filter) {
        if (filter == null || filter.key() == null) {
            return null;
        }
        List<FilterRule> rules = filter.key().filterRules().stream()
                .map(ServingCalls::capitalised)
                .toList();
        return filter.copy(copy -> copy.key(key -> key.filterRules(rules)));
    }

    private static FilterRule capitalised(FilterRule rule) {
        String name = String.valueOf(rule.nameAsString());
        require(
                name.matches("(?i)prefix|suffix"),
                "InvalidArgument",
                "filter rule name must be either prefix or suffix");
        return rule.copy(copy -> copy.name(name.equalsIgnoreCase("prefix") ? "Prefix" : "Suffix"));
    }
}
