package dev.reeve.aws.fake.rds;

import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.Tags;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Pairs;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import tools.jackson.databind.node.ObjectNode;

/** One resource. Its members are those of its description; any others in it are never shown. */
final class Resource {
    static final Duration WORK = Duration.ofMinutes(2);

    final Kind kind;
    final String name;
    final String arn;
    final Instant created;
    final ObjectNode members;
    final Tags tags = new Tags(Store::invalid);
    String status = "available";

    private final Site site;
    private final TreeMap<Instant, List<Runnable>> agenda = new TreeMap<>();

    Resource(Site site, Kind kind, String name, ObjectNode members) {
        this.site = site;
        this.kind = kind;
        this.name = name;
        this.arn = site.arn("rds", kind.arnType + ":" + name);
        this.created = site.cloud().now();
        this.members = members.deepCopy().put(kind.key, name).put(kind.stem + "ARN", arn);
    }

    String text(String path) {
        return Paths.text(members, path);
    }

    boolean is(String flag) {
        return text(flag).equals("true");
    }

    void require(String... statuses) {
        if (!List.of(statuses).contains(status)) {
            throw Store.error(kind.badState, name + " is in the state " + status + ".");
        }
    }

    /** Shows the status for a while, and is then available. */
    void work(String busy) {
        status = busy;
        after(WORK, () -> status = status.equals(busy) ? "available" : status);
    }

    void after(Duration delay, Runnable event) {
        agenda.computeIfAbsent(site.cloud().now().plus(delay), _ -> new ArrayList<>())
                .add(event);
    }

    void catchUp() {
        while (!agenda.isEmpty() && !agenda.firstKey().isAfter(site.cloud().now())) {
            agenda.pollFirstEntry().getValue().forEach(Runnable::run);
        }
    }

    ObjectNode view() {
        return members.deepCopy()
                .put(kind == Kind.INSTANCE ? "dbInstanceStatus" : "status", status)
                .set("tagList", Pairs.list(tags.map()));
    }
}
