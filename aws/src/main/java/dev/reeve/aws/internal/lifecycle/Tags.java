package dev.reeve.aws.internal.lifecycle;

import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Tagging;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Works out which tags a resource must have. */
final class Tags {
    private Tags() {}

    /** The manager's tags, the spec's over those, and the owner. */
    static Map<String, String> wanted(Snapshot snapshot, Tagging tagging, JsonNode spec) {
        var tags = new TreeMap<>(snapshot.defaultTags());
        tags.putAll(tagging.in(spec));
        tags.put(AwsKind.OWNER, snapshot.object().ownerId());
        return tags;
    }

    /** @param exhaustive whether tags that are not wanted go. AWS's own always stay. */
    static Tagging.Retag retag(Remote.Present present, Map<String, String> wanted, boolean exhaustive) {
        var all = new TreeMap<>(present.tags());
        all.keySet().removeIf(key -> exhaustive && !isAws(key));
        all.putAll(wanted);
        var put = new TreeMap<>(wanted);
        put.entrySet().removeAll(present.tags().entrySet());
        List<String> remove = present.tags().keySet().stream()
                .filter(key -> !all.containsKey(key))
                .sorted()
                .toList();
        return new Tagging.Retag(present.subject(), present.document(), put, remove, all);
    }

    static Tagging.Retag withoutOwner(Remote.Present present) {
        var rest = new TreeMap<>(present.tags());
        rest.remove(AwsKind.OWNER);
        return new Tagging.Retag(present.subject(), present.document(), Map.of(), List.of(AwsKind.OWNER), rest);
    }

    /** The tags that belong in a spec: not AWS's, and not Reeve's. */
    static Map<String, String> ofUser(Map<String, String> tags, Map<String, String> defaults) {
        var own = new TreeMap<>(tags);
        own.keySet().removeIf(key -> isAws(key) || key.equals(AwsKind.OWNER) || defaults.containsKey(key));
        return own;
    }

    private static boolean isAws(String key) {
        return key.startsWith("aws:");
    }
}
