package dev.reeve.aws.fake.s3;

import static dev.reeve.aws.fake.s3.S3Errors.wellFormed;
import static java.util.Map.entry;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.core.SdkField;
import software.amazon.awssdk.core.SdkPojo;
import software.amazon.awssdk.services.s3.model.*;
import software.amazon.awssdk.utils.builder.ToCopyableBuilder;

/** Holds a configuration to S3's XML schema, of which the SDK checks nothing. */
final class Xml {
    private static final Map<Class<?>, Set<String>> REQUIRED = Map.ofEntries(
            entry(AnalyticsConfiguration.class, Set.of("Id", "StorageClassAnalysis")),
            entry(BucketLifecycleConfiguration.class, Set.of("Rules")),
            entry(CORSConfiguration.class, Set.of("CORSRules")),
            entry(CORSRule.class, Set.of("AllowedMethods", "AllowedOrigins")),
            entry(Destination.class, Set.of("Bucket")),
            entry(ErrorDocument.class, Set.of("Key")),
            entry(IndexDocument.class, Set.of("Suffix")),
            entry(IntelligentTieringConfiguration.class, Set.of("Id", "Status", "Tierings")),
            entry(
                    InventoryConfiguration.class,
                    Set.of("Id", "Destination", "IsEnabled", "IncludedObjectVersions", "Schedule")),
            entry(InventoryS3BucketDestination.class, Set.of("Bucket", "Format")),
            entry(LambdaFunctionConfiguration.class, Set.of("LambdaFunctionArn", "Events")),
            entry(LifecycleRule.class, Set.of("Status")),
            entry(LoggingEnabled.class, Set.of("TargetBucket", "TargetPrefix")),
            entry(MetricsConfiguration.class, Set.of("Id")),
            entry(ObjectLockConfiguration.class, Set.of("ObjectLockEnabled")),
            entry(OwnershipControls.class, Set.of("Rules")),
            entry(OwnershipControlsRule.class, Set.of("ObjectOwnership")),
            entry(QueueConfiguration.class, Set.of("QueueArn", "Events")),
            entry(RedirectAllRequestsTo.class, Set.of("HostName")),
            entry(ReplicationConfiguration.class, Set.of("Role", "Rules")),
            entry(ReplicationRule.class, Set.of("Status", "Destination")),
            entry(RequestPaymentConfiguration.class, Set.of("Payer")),
            entry(RoutingRule.class, Set.of("Redirect")),
            entry(ServerSideEncryptionByDefault.class, Set.of("SSEAlgorithm")),
            entry(ServerSideEncryptionConfiguration.class, Set.of("Rules")),
            entry(Tag.class, Set.of("Key", "Value")),
            entry(Tiering.class, Set.of("Days", "AccessTier")),
            entry(TopicConfiguration.class, Set.of("TopicArn", "Events")));

    /** Shapes that take at most one member; several conditions belong under {@code And}. */
    private static final Set<Class<?>> CHOICES = Set.of(
            AnalyticsFilter.class,
            IntelligentTieringFilter.class,
            LifecycleExpiration.class,
            LifecycleRuleFilter.class,
            MetricsFilter.class,
            ReplicationRuleFilter.class,
            TargetObjectKeyFormat.class);

    private Xml() {}

    /** The configuration as S3 has it after parsing, where an empty list is a missing one. */
    @SuppressWarnings("unchecked") // A shape's builder builds that shape.
    static <T extends SdkPojo> T accept(T shape) {
        wellFormed(shape != null);
        var builder = ((ToCopyableBuilder<?, ?>) shape).toBuilder();
        int members = 0;
        for (SdkField<?> field : shape.sdkFields()) {
            Object value = member(field.getValueOrDefault(shape));
            wellFormed(value != null
                    || !REQUIRED.getOrDefault(shape.getClass(), Set.of()).contains(field.memberName()));
            field.set(builder, value);
            members += value == null ? 0 : 1;
        }
        wellFormed(members <= 1 || !CHOICES.contains(shape.getClass()));
        // S3 takes a filter rule's name in any case.
        wellFormed(shape instanceof FilterRule || knowsEveryEnumValue(shape));
        return (T) builder.build();
    }

    private static Object member(Object value) {
        return switch (value) {
            case SdkPojo shape -> accept(shape);
            case List<?> list ->
                list.isEmpty() ? null : list.stream().map(Xml::member).toList();
            case null, default -> value;
        };
    }

    /** The SDK pairs each enum getter with an {@code AsString} one, and gives a marker for a value that it lacks. */
    private static boolean knowsEveryEnumValue(SdkPojo shape) {
        try {
            for (Method text : shape.getClass().getMethods()) {
                if (text.getName().matches(".+AsStrings?")) {
                    Object value = shape.getClass()
                            .getMethod(text.getName().replaceFirst("AsStrings?$", ""))
                            .invoke(shape);
                    for (Object each : value instanceof List<?> list ? list.toArray() : new Object[] {value}) {
                        if (each instanceof Enum<?> constant && constant.name().equals("UNKNOWN_TO_SDK_VERSION")) {
                            return false;
                        }
                    }
                }
            }
            return true;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The SDK's getters are not named as they were", e);
        }
    }
}
