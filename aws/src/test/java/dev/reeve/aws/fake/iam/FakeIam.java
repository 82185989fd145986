package dev.reeve.aws.fake.iam;

import dev.reeve.aws.fake.Fake;
import dev.reeve.aws.fake.Site;
import java.util.stream.Stream;

/**
 * IAM's roles, users, groups, policies, instance profiles and OpenID Connect providers. It authorises nothing.
 *
 * <p>Recalled, not documented: a boundary has the type {@code Policy}; UpdateRole keeps an omitted session duration and
 * deleting a missing provider fails (the reference says otherwise of both); UpdateRole refuses a service-linked role
 * while UpdateRoleDescription does not; a second service-linked role is {@code InvalidInput}, and one for an unknown
 * service is denied; a trust policy's principals in this account must exist, and its accounts become root ARNs;
 * detaching or removing what is not there is {@code NoSuchEntity}; creates answer without the description; thumbprints
 * are lower-cased; the default quotas; the wording of messages. Identity policies are rewritten too, though IAM may
 * well keep their text.
 */
public final class FakeIam extends Fake
        implements RoleCalls,
                UserCalls,
                GroupCalls,
                PolicyCalls,
                InstanceProfileCalls,
                OidcCalls,
                ServiceLinkedRoleCalls {
    private final Account account;

    public FakeIam(Site site) {
        super(site);
        account = new Account(site);
    }

    /** While its service uses a service-linked role, each task that would delete it fails. */
    public void setInUse(String roleName, boolean inUse) {
        iam().roles.get(roleName).inUse = inUse;
    }

    @Override
    public Account iam() {
        account.deletions.replaceAll((_, task) -> task.advance(account));
        return account;
    }

    @Override
    protected Stream<String> arns() {
        return iam().arns();
    }
}
