package dev.reeve.directives.internal.keys;

import java.util.List;

/**
 * An annotation that a directive writes.
 *
 * @param isOnTemplate whether it goes on the Pod template, and so on Pods, and not on the object itself
 */
public record RecordKey(String key, String description, boolean isOnTemplate) {
    public static final RecordKey RESTART_HANDLED =
            new RecordKey("reeve.dev/restart-handled", "The value of restart that has been acted on.", false);
    public static final RecordKey RESTARTED_FOR =
            new RecordKey("reeve.dev/restarted-for", "The value of restart that made these Pods.", true);
    public static final RecordKey RELOAD_DIGESTS = new RecordKey(
            "reeve.dev/reload-digests", "Digests of the ConfigMaps and Secrets that reload follows.", false);
    public static final RecordKey RELOADED_AT =
            new RecordKey("reeve.dev/reloaded-at", "When reload last rolled the workload.", true);
    public static final RecordKey HOSTNAMES_HELD =
            new RecordKey("reeve.dev/hostnames-held", "The DNS names that this object was first to claim.", false);
    public static final RecordKey MADE_FOR =
            new RecordKey("reeve.dev/made-for", "The owner's annotation that asked for this record.", false);

    public static final List<RecordKey> ALL =
            List.of(RESTART_HANDLED, RESTARTED_FOR, RELOAD_DIGESTS, RELOADED_AT, HOSTNAMES_HELD, MADE_FOR);
}
