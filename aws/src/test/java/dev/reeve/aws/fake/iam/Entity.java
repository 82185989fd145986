package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.Tags;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import software.amazon.awssdk.services.iam.model.Tag;

/** What everything in IAM has: a name, a path, an ID and tags. */
abstract class Entity {
    enum Kind {
        ROLE("AROA", 64),
        USER("AIDA", 64),
        GROUP("AGPA", 128),
        POLICY("ANPA", 128),
        INSTANCE_PROFILE("AIPA", 128),
        OIDC_PROVIDER("", 255);

        private final String idPrefix;
        private final int nameLength;

        Kind(String idPrefix, int nameLength) {
            this.idPrefix = idPrefix;
            this.nameLength = nameLength;
        }

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        String checkName(String name) {
            return this == OIDC_PROVIDER ? name : matching(label() + "Name", name, "[\\w+=,.@-]{1," + nameLength + "}");
        }
    }

    final Site site;
    final Kind kind;
    final String id;
    final Instant created;
    private final Tags tags;
    String name;
    String path;

    Entity(Site site, Kind kind, String name, String path, List<Tag> initialTags) {
        this.site = site;
        this.kind = kind;
        this.name = kind.checkName(name);
        this.path = path == null ? "/" : checkPath(path);
        this.id = kind.idPrefix + String.format("%017d", site.cloud().serial());
        this.created = site.cloud().now();
        boolean ignoresCase = kind == Kind.ROLE || kind == Kind.USER;
        this.tags = new Tags(
                ignoresCase ? String.CASE_INSENSITIVE_ORDER : Comparator.naturalOrder(),
                IamErrors::invalidInput,
                IamErrors::limit);
        tags.put(initialTags, Tag::key, Tag::value);
    }

    static String checkPath(String path) {
        return matching("path", path, "/|/[!-~]{1,510}/");
    }

    final String arn() {
        return site.arn("iam", kind.label() + path + name);
    }

    final Instant createDate() {
        return created.truncatedTo(ChronoUnit.SECONDS);
    }

    final void tag(List<Tag> added) {
        if (added.isEmpty()) {
            throw invalidInput("The provided tags map must not be null/empty.");
        }
        tags.put(added, Tag::key, Tag::value);
    }

    final void untag(List<String> keys) {
        if (keys.isEmpty()) {
            throw invalidInput("The provided tag keys must not be null/empty.");
        }
        tags.remove(keys);
    }

    final Page<Tag> tagPage(String marker, Integer limit) {
        return Page.of(tagList().stream(), Tag::key, marker, limit);
    }

    /** The tags as a description of the entity holds them: left out when there are none. */
    final List<Tag> tagsOrNull() {
        return tagList().isEmpty() ? null : tagList();
    }

    private List<Tag> tagList() {
        return tags.list((key, value) -> Tag.builder().key(key).value(value).build());
    }
}
