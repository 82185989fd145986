package dev.reeve.aws.internal.sdk;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The part of AWS that observing gets: it refuses any call that could write. */
public final class Reader {
    private final Aws aws;
    private final Destination destination;

    public Reader(Aws aws, Destination destination) {
        this.aws = aws;
        this.destination = destination;
    }

    public Destination destination() {
        return destination;
    }

    public ObjectNode get(Call call) {
        return aws.send(destination, checked(call));
    }

    /** The answer, or nothing if AWS gives one of the error codes. */
    public Optional<ObjectNode> find(Call call, String... absentCodes) {
        return unless(() -> get(call), absentCodes);
    }

    /** The items of the list at the path, from all pages. */
    public List<JsonNode> all(Call call, String path) {
        return aws.pages(destination, checked(call)).stream()
                .flatMap(page -> Json.items(Paths.get(page, path)).stream())
                .toList();
    }

    /** What the reads give, or nothing if one of them fails with one of the error codes. */
    public static <T> Optional<T> unless(Supplier<T> reads, String... absentCodes) {
        try {
            return Optional.of(reads.get());
        } catch (AwsError error) {
            if (List.of(absentCodes).contains(error.code())) {
                return Optional.empty();
            }
            throw error;
        }
    }

    private static Call checked(Call call) {
        if (!call.operation().isRead()) {
            throw new IllegalArgumentException(call + " writes, and observing may only read");
        }
        return call;
    }
}
