package dev.reeve.aws.internal;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.sdk.Service;
import dev.reeve.aws.internal.sqs.Queue;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Every kind that Reeve manages. A service is declared on first use, since that loads part of its SDK. */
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

    private static List<AwsKind> declare(Service service) {
        return switch (service) {
            case S3 -> List.of();

            case SQS -> List.of(Queue.kind());

            case SNS -> List.of();

            case IAM -> List.of();

            case ELBV2 -> List.of();

            case ROUTE53 -> List.of();

            case RDS -> List.of();
        };
    }
}
