package dev.reeve.aws.fake.sns;

import dev.reeve.aws.fake.Fake;
import dev.reeve.aws.fake.Site;
import java.util.stream.Stream;

/**
 * SNS's topics, subscriptions, platform applications and endpoints, without messages.
 *
 * <p>Recalled, not documented: a repeated create is refused if its attributes or tags differ; a pending subscription
 * cannot be unsubscribed, is listed without its ARN, and vanishes after two days; unsubscribing or deleting what is
 * missing succeeds; a topic's policy cannot be emptied; a subscription's redrive policy is removed by no value, not by
 * an empty one; the filter scope shows only with a filter; a topic's delivery policy gains a flag; attributes that were
 * never set are not shown, nor is the password in an endpoint's URL; the wording of messages. Roles, keys and credentials are checked only for their form.
 */
public final class FakeSns extends Fake implements TopicCalls, SubscriptionCalls, PlatformCalls {
    public FakeSns(Site site) {
        super(site);
    }

    /** Confirms a subscription, as the owner of its endpoint would. */
    public void confirm(String subscriptionArn) {
        store().get(Store.Kind.SUBSCRIPTION, subscriptionArn).attributes.put("PendingConfirmation", "false");
    }

    /** The credential that no read discloses. */
    public String credential(String applicationArn) {
        return store().get(Store.Kind.APPLICATION, applicationArn).attributes.get("PlatformCredential");
    }

    @Override
    public Store store() {
        return new Store(site);
    }

    @Override
    protected Stream<String> arns() {
        return store().owned().map(resource -> resource.arn);
    }
}
