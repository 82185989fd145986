package dev.reeve.aws.internal;

import dev.reeve.aws.internal.elbv2.Elbv2Kinds;
import dev.reeve.aws.internal.iam.IamKinds;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.rds.RdsKinds;
import dev.reeve.aws.internal.route53.Route53Kinds;
import dev.reeve.aws.internal.s3.S3Kinds;
import dev.reeve.aws.internal.sdk.Aws;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.aws.internal.sns.SnsKinds;
import dev.reeve.aws.internal.sqs.Queue;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Every kind that Reeve manages. Declaring a service loads part of its SDK, so {@link #of} declares only the one that it
 * is asked for, once. {@link #all} and {@link #named} declare them all.
 */
public final class Kinds {
    private static final Map<Service, List<AwsKind>> DECLARED = new ConcurrentHashMap<>();

    private Kinds() {}

    public static List<AwsKind> all() {
        return Stream.of(Service.values())
                .flatMap(service -> of(service).stream())
                .toList();
    }

    public static List<AwsKind> of(Service service) {
        return DECLARED.computeIfAbsent(service, Kinds::declare);
    }

    public static AwsKind named(String name) {
        return all().stream()
                .filter(kind -> kind.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no AWS kind " + name + "; the kinds are " + all() + "."));
    }

    /** Puts in front of AWS what a service needs to stay inside its request limit. Call it once for each manager. */
    public static Aws paced(Aws aws) {
        return Route53Kinds.paced(aws);
    }

    private static List<AwsKind> declare(Service service) {
        return switch (service) {
            case S3 -> S3Kinds.all();
            case SQS -> List.of(Queue.kind());
            case SNS -> SnsKinds.all();
            case IAM -> IamKinds.all();
            case ELBV2 -> Elbv2Kinds.all();
            case ROUTE53 -> Route53Kinds.all();
            case RDS -> RdsKinds.all();
        };
    }
}
