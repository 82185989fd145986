package dev.reeve.aws.fake.route53;

import static dev.reeve.aws.fake.route53.Account.*;

import dev.reeve.aws.fake.Fake;
import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.Tags;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.stream.Stream;
import software.amazon.awssdk.services.route53.model.*;

/**
 * Route 53's hosted zones, record sets and health checks. IDs come without their prefixes, as the SDK hands them over.
 *
 * <p>Recalled, not documented: the wording of messages; that a change takes half a minute and is forgotten after 90
 * days; that an UPSERT cannot change a routing policy; that {@code *} sorts as its escape; a health check's default
 * port and SNI. Any VPC and delegation set with a well-formed ID exists, and alias targets are not looked up.
 */
public final class FakeRoute53 extends Fake implements ZoneCalls, RecordCalls, HealthCheckCalls {
    private final Account account = new Account(cloud);

    public FakeRoute53(Site site) {
        super(site);
    }

    /** Refuses the sixth request in any one second. */
    public static FakeAws.Interceptor throttle(InstantSource clock) {
        var admitted = new ArrayDeque<Instant>();
        return (call, proceed) -> {
            synchronized (admitted) {
                Instant now = clock.instant();
                admitted.removeIf(time -> !time.plusSeconds(1).isAfter(now));
                if (admitted.size() >= 5) {
                    throw error("Throttling", "Rate exceeded");
                }
                admitted.add(now);
            }
            return proceed.get();
        };
    }

    /** Lists 300 record sets a page, as AWS does, in place of two. */
    public void useFullPages() {
        account.recordsInPage = 300;
    }

    @Override
    public Account account() {
        return account;
    }

    @Override
    public GetChangeResponse getChange(GetChangeRequest request) {
        return GetChangeResponse.builder()
                .changeInfo(account.change(request.id()))
                .build();
    }

    @Override
    public ListTagsForResourceResponse listTagsForResource(ListTagsForResourceRequest request) {
        var tags = tags(request.resourceType(), request.resourceId())
                .list((key, value) -> Tag.builder().key(key).value(value).build());
        return ListTagsForResourceResponse.builder()
                .resourceTagSet(set -> set.resourceType(request.resourceType())
                        .resourceId(request.resourceId())
                        .tags(tags))
                .build();
    }

    @Override
    public ChangeTagsForResourceResponse changeTagsForResource(ChangeTagsForResourceRequest request) {
        Tags tags = tags(request.resourceType(), request.resourceId());
        require(request.addTags().size() <= 10 && request.removeTagKeys().size() <= 10, "At most 10 tags in a request");
        tags.remove(request.removeTagKeys());
        tags.put(request.addTags(), Tag::key, Tag::value);
        return ChangeTagsForResourceResponse.builder().build();
    }

    private Tags tags(TagResourceType type, String id) {
        return type == TagResourceType.HOSTEDZONE ? account.zone(id).tags : account.check(id).tags;
    }

    /** Record sets have no ARN. They get a made-up one, so that an orphan is counted. */
    @Override
    protected Stream<String> arns() {
        var zones = account.zones.values().stream()
                .flatMap(zone -> Stream.concat(
                                Stream.of(""),
                                zone.records.values().stream()
                                        .filter(set -> !zone.owns(set))
                                        .map(set -> "/" + set.name() + "/" + set.type() + "/" + set.setIdentifier()))
                        .map(rest -> "hostedzone/" + zone.id + rest));
        return Stream.concat(zones, account.checks.keySet().stream().map(id -> "healthcheck/" + id))
                .map(resource -> "arn:" + site.partition() + ":route53:::" + resource);
    }
}
