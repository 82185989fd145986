package dev.reeve.aws.fake.sqs;

import static dev.reeve.aws.fake.sqs.SqsErrors.invalidAttribute;
import static dev.reeve.aws.fake.sqs.SqsErrors.invalidParameter;
import static dev.reeve.aws.fake.sqs.SqsErrors.unknownAttribute;

import dev.reeve.aws.fake.Json;
import dev.reeve.aws.fake.PolicyGrammar;
import dev.reeve.aws.fake.Site;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** The defaults, limits and normal forms of a queue's attributes. */
record QueueAttributes(Site site, boolean fifo, Predicate<String> queueExists) {
    private static final String KEY = "KmsMasterKeyId";
    private static final String KEY_REUSE = "KmsDataKeyReusePeriodSeconds";
    private static final String MANAGED_SSE = "SqsManagedSseEnabled";
    private static final Map<String, String> DEFAULTS = Map.of(
            "DelaySeconds", "0",
            "MaximumMessageSize", "1048576",
            "MessageRetentionPeriod", "345600",
            "ReceiveMessageWaitTimeSeconds", "0",
            "VisibilityTimeout", "30",
            "SqsManagedSseEnabled", "true");
    private static final Map<String, String> FIFO_DEFAULTS = Map.of(
            "FifoQueue", "true",
            "ContentBasedDeduplication", "false",
            "DeduplicationScope", "queue",
            "FifoThroughputLimit", "perQueue");

    Map<String, String> defaults() {
        Map<String, String> defaults = new TreeMap<>(DEFAULTS);
        if (fifo) {
            defaults.putAll(FIFO_DEFAULTS);
        }
        return defaults;
    }

    /** The attributes after a change, in which an empty value removes a document or the key. */
    Map<String, String> apply(Map<String, String> current, Map<String, String> changes) {
        Map<String, String> next = new TreeMap<>(current);
        changes.forEach((name, value) -> next.put(name, normalise(name, value == null ? "" : value)));
        next.values().removeIf(String::isEmpty);
        if (next.containsKey(KEY)
                && changes.containsKey(MANAGED_SSE)
                && next.get(MANAGED_SSE).equals("true")) {
            if (changes.containsKey(KEY)) {
                throw invalidAttribute(
                        MANAGED_SSE, "You can use one type of server-side encryption (SSE) at one time.");
            }
            next.remove(KEY);
        }
        if (next.containsKey(KEY)) {
            next.put(MANAGED_SSE, "false");
            next.putIfAbsent(KEY_REUSE, "300");
        } else {
            next.remove(KEY_REUSE);
        }
        if ("perMessageGroupId".equals(next.get("FifoThroughputLimit"))
                && "queue".equals(next.get("DeduplicationScope"))) {
            throw invalidAttribute(
                    "FifoThroughputLimit", "perMessageGroupId needs the DeduplicationScope messageGroup.");
        }
        return next;
    }

    private String normalise(String name, String value) {
        if (!fifo && FIFO_DEFAULTS.containsKey(name)) {
            throw unknownAttribute(name);
        }
        return switch (name) {
            case "DelaySeconds" -> range(name, value, 0, 900);
            case "MaximumMessageSize" -> range(name, value, 1024, 1_048_576);
            case "MessageRetentionPeriod" -> range(name, value, 60, 1_209_600);
            case "ReceiveMessageWaitTimeSeconds" -> range(name, value, 0, 20);
            case "VisibilityTimeout" -> range(name, value, 0, 43_200);
            case KEY_REUSE -> range(name, value, 60, 86_400);
            case KEY -> value;
            case MANAGED_SSE, "ContentBasedDeduplication" -> oneOf(name, value, "true", "false");
            case "FifoQueue" -> oneOf(name, value, "true");
            case "DeduplicationScope" -> oneOf(name, value, "queue", "messageGroup");
            case "FifoThroughputLimit" -> oneOf(name, value, "perQueue", "perMessageGroupId");
            case "Policy" ->
                value.isEmpty()
                        ? ""
                        : new PolicyGrammar(PolicyGrammar.Use.QUEUE_OR_TOPIC, site, why -> invalidAttribute(name, why))
                                .normalise(value);
            case "RedrivePolicy" -> value.isEmpty() ? "" : redrive(value);
            case "RedriveAllowPolicy" -> value.isEmpty() ? "" : redriveAllow(value);
            default -> throw unknownAttribute(name);
        };
    }

    private String redrive(String text) {
        Function<String, RuntimeException> invalid =
                why -> invalidParameter("Value " + text + " for parameter RedrivePolicy is invalid. Reason: " + why);
        Map<String, Object> policy = Json.parse(text, invalid);
        if (!policy.keySet().equals(Set.of("deadLetterTargetArn", "maxReceiveCount"))) {
            throw invalid.apply("Redrive policy takes exactly deadLetterTargetArn and maxReceiveCount.");
        }
        String target = String.valueOf(policy.get("deadLetterTargetArn"));
        String count = String.valueOf(policy.get("maxReceiveCount"));
        if (!count.matches("[1-9]\\d{0,2}|1000")) {
            throw invalid.apply("Invalid value for maxReceiveCount: " + count + ", valid values are from 1 to 1000.");
        }
        if (!queueExists.test(target)) {
            throw invalid.apply("Dead letter target does not exist.");
        }
        if (target.endsWith(".fifo") != fifo) {
            throw invalid.apply("Dead-letter queue must be same type of queue as the source.");
        }
        policy.put("maxReceiveCount", Integer.valueOf(count));
        return Json.write(new TreeMap<>(policy));
    }

    private static String redriveAllow(String text) {
        Function<String, RuntimeException> invalid = why ->
                invalidParameter("Value " + text + " for parameter RedriveAllowPolicy is invalid. Reason: " + why);
        Map<String, Object> policy = Json.parse(text, invalid);
        int sources = PolicyGrammar.list(policy.get("sourceQueueArns")).size();
        boolean valid = switch (String.valueOf(policy.get("redrivePermission"))) {
            case "allowAll", "denyAll" -> sources == 0;
            case "byQueue" -> sources >= 1 && sources <= 10;
            default -> false;
        };
        if (!valid) {
            throw invalid.apply("redrivePermission is allowAll, denyAll, or byQueue with 1 to 10 sourceQueueArns.");
        }
        return Json.write(policy);
    }

    private static String range(String name, String value, int min, int max) {
        int number = value.matches("\\d{1,9}") ? Integer.parseInt(value) : -1;
        if (number < min || number > max) {
            throw invalidAttribute(name, "Must be an integer from " + min + " to " + max + ".");
        }
        return String.valueOf(number);
    }

    private static String oneOf(String name, String value, String... allowed) {
        return List.of(allowed).stream()
                .filter(value::equalsIgnoreCase)
                .findAny()
                .orElseThrow(() -> invalidAttribute(name, "Must be one of " + List.of(allowed) + "."));
    }
}
