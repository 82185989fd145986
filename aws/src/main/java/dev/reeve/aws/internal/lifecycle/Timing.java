package dev.reeve.aws.internal.lifecycle;

import java.time.Duration;

/**
 * @param readLag how long after a create "not found" is disbelieved
 * @param glance between looks at something that takes seconds
 * @param poll between looks at something that takes minutes
 */
public record Timing(Duration readLag, Duration glance, Duration poll) {
    /** IAM, the slowest to agree with itself, is usually done in a few seconds; ACK allows it ten. */
    public static final Timing USUAL =
            new Timing(Duration.ofSeconds(15), Duration.ofSeconds(1), Duration.ofSeconds(15));
}
