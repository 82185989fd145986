package dev.reeve.aws.fake.elbv2;

import dev.reeve.aws.fake.Fake;
import dev.reeve.aws.fake.Site;
import java.util.stream.Stream;
import software.amazon.awssdk.services.elasticloadbalancingv2.model.*;

/**
 * Load balancers, target groups, listeners and rules, without traffic.
 *
 * <p>Recalled, not documented: a repeated create leaves the first one's tags; the parts that are filled into actions
 * and conditions; a condition cannot have both forms of its values; an action cannot both give and keep a client
 * secret; an unknown attribute is a ValidationError; the wording of messages. Subnets, security groups, certificates
 * and targets are not looked up, and each subnet counts as a zone of its own.
 */
public final class FakeElbv2 extends Fake implements BalancerCalls, GroupCalls, ListenerCalls, RuleCalls {
    private final Store store;

    public FakeElbv2(Site site) {
        super(site);
        store = new Store(site);
    }

    /** The OIDC client secret of a listener or a rule, which no read discloses. */
    public String clientSecret(String arn) {
        return store.get(Store.Routing.class, arn).clientSecret;
    }

    @Override
    public Store store() {
        return store;
    }

    @Override
    protected Stream<String> arns() {
        return store.resources.keySet().stream();
    }

    @Override
    public DescribeTagsResponse describeTags(DescribeTagsRequest request) {
        Store.require(
                !request.resourceArns().isEmpty() && request.resourceArns().size() <= 20, "Give 1 to 20 ARNs");
        return DescribeTagsResponse.builder()
                .tagDescriptions(request.resourceArns().stream()
                        .map(arn -> TagDescription.builder()
                                .resourceArn(arn)
                                .tags(store.get(Store.Resource.class, arn)
                                        .tags
                                        .list((key, value) -> Tag.builder()
                                                .key(key)
                                                .value(value)
                                                .build()))
                                .build())
                        .toList())
                .build();
    }

    @Override
    public AddTagsResponse addTags(AddTagsRequest request) {
        request.resourceArns()
                .forEach(arn -> store.get(Store.Resource.class, arn).tags.put(request.tags(), Tag::key, Tag::value));
        return AddTagsResponse.builder().build();
    }

    @Override
    public RemoveTagsResponse removeTags(RemoveTagsRequest request) {
        request.resourceArns()
                .forEach(arn -> store.get(Store.Resource.class, arn).tags.remove(request.tagKeys()));
        return RemoveTagsResponse.builder().build();
    }
}
