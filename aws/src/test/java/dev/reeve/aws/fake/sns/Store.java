package dev.reeve.aws.fake.sns;

import static dev.reeve.aws.fake.sns.SnsErrors.*;

import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.Tags;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** SNS's resources as one account sees them in one region. All accounts share a table, since subscriptions cross them. */
record Store(Site site) {
    enum Kind {
        TOPIC("Topic", "[\\w-]+(\\.fifo)?"),
        SUBSCRIPTION("Subscription", "[\\w-]+(\\.fifo)?:[0-9a-f-]{36}"),
        APPLICATION("PlatformApplication", "app/\\w+/[\\w.-]+"),
        ENDPOINT("Endpoint", "endpoint/\\w+/[\\w.-]+/[0-9a-f-]{36}");

        private final String label;
        private final String resource;

        Kind(String label, String resource) {
            this.label = label;
            this.resource = resource;
        }
    }

    /** The parent is a subscription's topic or an endpoint's application, and null otherwise. */
    static final class Resource {
        final Kind kind;
        final String arn;
        final Resource parent;
        final Site owner;
        final Instant created;
        final Tags tags = new Tags(Comparator.naturalOrder(), why -> invalid("Tags", why), SnsErrors::tooManyTags);
        Map<String, String> attributes = new TreeMap<>();
        String dataProtectionPolicy;

        Resource(Kind kind, String arn, Resource parent, Site owner) {
            this.kind = kind;
            this.arn = arn;
            this.parent = parent;
            this.owner = owner;
            this.created = owner.cloud().now();
        }

        boolean isPending() {
            return "true".equals(attributes.get("PendingConfirmation"));
        }

        boolean isFifo() {
            return arn.endsWith(".fifo");
        }
    }

    private record Table(Map<String, Resource> byArn) {}

    private static final Duration TIME_TO_CONFIRM = Duration.ofDays(2);

    void add(Resource resource) {
        table().put(resource.arn, resource);
    }

    void remove(Resource resource) {
        table().values()
                .removeIf(other -> other.arn.equals(resource.arn)
                        || (other.parent != null && other.parent.arn.equals(resource.arn)));
    }

    Stream<Resource> owned() {
        return visible().filter(resource -> resource.owner.equals(site));
    }

    Stream<Resource> owned(Kind kind) {
        return owned().filter(resource -> resource.kind == kind);
    }

    Stream<Resource> children(Resource parent) {
        return visible().filter(resource -> resource.parent != null && resource.parent.arn.equals(parent.arn));
    }

    Resource get(Kind kind, String arn) {
        return find(kind, arn).orElseThrow(() -> notFound(kind.label));
    }

    Optional<Resource> find(Kind kind, String arn) {
        Optional<Resource> found = findInAnyAccount(kind, arn);
        if (!arn.startsWith(site.arn("sns", ""))
                && found.filter(resource -> resource.owner.equals(site)).isEmpty()) {
            throw denied(arn);
        }
        return found;
    }

    Optional<Resource> findInAnyAccount(Kind kind, String arn) {
        if (arn == null
                || !arn.matches("arn:" + site.partition() + ":sns:" + site.region() + ":\\d{12}:" + kind.resource)) {
            throw invalid(kind.label + "Arn", "Not such an ARN in this region: " + arn);
        }
        return Optional.ofNullable(table().get(arn))
                .filter(resource -> site.cloud().sees(resource.created));
    }

    private Stream<Resource> visible() {
        return table().values().stream().filter(resource -> site.cloud().sees(resource.created));
    }

    private Map<String, Resource> table() {
        Map<String, Resource> table = site.cloud()
                .shared(Table.class, () -> new Table(new HashMap<>()))
                .byArn();
        Instant expired = site.cloud().now().minus(TIME_TO_CONFIRM);
        table.values().removeIf(resource -> resource.created.isBefore(expired) && resource.isPending());
        return table;
    }
}
