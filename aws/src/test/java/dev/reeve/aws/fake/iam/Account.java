package dev.reeve.aws.fake.iam;

import dev.reeve.aws.fake.Site;
import dev.reeve.aws.fake.iam.Entity.Kind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Everything that one account holds in IAM. */
final class Account {
    /** Stands in for the list of AWS's own policies: a name that looks like one of theirs exists. */
    private static final String AWS_POLICY =
            "arn:[\\w-]+:iam::aws:policy/([\\w-]+/)*((Amazon|AWS|CloudWatch|IAM)[\\w-]+|\\w+Access|SecurityAudit|Billing)";

    final Site site;
    final Table<RoleCalls.StoredRole> roles = new Table<>(Kind.ROLE);
    final Table<Identity> users = new Table<>(Kind.USER);
    final Table<GroupCalls.StoredGroup> groups = new Table<>(Kind.GROUP);
    final Table<PolicyCalls.StoredPolicy> policies = new Table<>(Kind.POLICY);
    final Table<InstanceProfileCalls.StoredProfile> profiles = new Table<>(Kind.INSTANCE_PROFILE);
    final Table<OidcCalls.StoredProvider> providers = new Table<>(Kind.OIDC_PROVIDER);
    final Map<String, ServiceLinkedRoleCalls.Deletion> deletions = new LinkedHashMap<>();

    Account(Site site) {
        this.site = site;
    }

    /** The ARN of a policy that can be attached or be a boundary. */
    String attachable(String arn) {
        return arn != null && arn.matches(AWS_POLICY)
                ? arn
                : policies.byArn(arn).arn();
    }

    Stream<Identity> identities() {
        return Stream.of(roles, users, groups).flatMap(Table::all);
    }

    Stream<String> arns() {
        return Stream.of(roles, users, groups, policies, profiles, providers)
                .flatMap(Table::all)
                .map(Entity::arn);
    }
}
