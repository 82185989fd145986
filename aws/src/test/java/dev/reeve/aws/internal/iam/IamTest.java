package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.lab.Handle.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reeve.aws.fake.FakeAws;
import dev.reeve.aws.fake.iam.FakeIam;
import dev.reeve.aws.lab.Handle;
import dev.reeve.aws.lab.Lab;
import dev.reeve.aws.lab.LabTest;
import dev.reeve.aws.lab.World;
import java.util.Map;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.PutGroupPolicyRequest;

/** What is particular to IAM's kinds, on the API server. */
class IamTest extends LabTest {
    private static final String TRUST = """
            {"Version":"2012-10-17","Statement":[{"Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"},\
            "Action":"sts:AssumeRole"}]}""";

    @Test
    void policiesAreLeftAloneUntilTheSpecListsThem() {
        World world = lab.world();
        IamClient iam = world.direct(IamClient.class);
        String arn = policy(iam, "theirs");
        Handle user = world.apply("User", "dev", "{name: dev}").awaitReady();
        iam.attachUserPolicy(request -> request.userName("dev").policyArn(arn));
        iam.putUserPolicy(request -> request.userName("dev").policyName("extra").policyDocument(allowing("*")));

        user.reconcile().reconcile();
        assertThat(world.awsWrites()).containsExactly("CreateUser");

        user.apply("{name: dev, policies: [], inlinePolicies: {}}").awaitReady();
        assertThat(world.awsWrites()).containsExactly("CreateUser", "DeleteUserPolicy", "DetachUserPolicy");
    }

    @Test
    void aDocumentReachesIamAsItWasWritten() {
        World world = lab.world();
        String document = allowing("arn:aws:s3:::a/b+c%20d%");

        world.apply("Group", "team", "{name: team, inlinePolicies: {odd: '" + document + "'}}")
                .awaitReady();

        assertThat(world.aws().calls())
                .map(FakeAws.Call::request)
                .filteredOn(PutGroupPolicyRequest.class::isInstance)
                .map(request -> ((PutGroupPolicyRequest) request).policyDocument())
                .containsExactly(document);
    }

    @Test
    void aBoundaryGoesOnlyWhenItIsEmptied() {
        World world = lab.world();
        String arn = policy(world.direct(IamClient.class), "limit");
        Handle role = world.apply("Role", "app", role("permissionsBoundary: '" + arn + "'"))
                .awaitReady();

        role.apply(role("")).awaitReady();
        assertThat(role.awaitCondition("ACK.Advisory")).contains("spec.permissionsBoundary");
        assertThat(world.awsWrites()).containsExactly("CreateRole");

        role.apply(role("permissionsBoundary: ''")).awaitReady();
        assertThat(world.awsWrites()).containsExactly("CreateRole", "DeleteRolePermissionsBoundary");
    }

    @Test
    void aRoleIsAdoptedUnderAnotherSpellingOfItsName() {
        World world = lab.world();
        world.direct(IamClient.class)
                .createRole(request -> request.roleName("APP").assumeRolePolicyDocument(TRUST));

        world.object("Role", "app")
                .apply(role(""), Map.of("services.k8s.aws/adoption-policy", "adopt-or-create"))
                .awaitReady();

        assertThat(world.awsWrites()).containsExactly("TagRole");
    }

    @Test
    void aRoleWaitsForThePrincipalThatItTrusts() {
        World world = lab.world();
        String trust =
                TRUST.replace("\"Service\":\"ec2.amazonaws.com\"", "\"AWS\":\"arn:aws:iam::${account}:user/dev\"");
        Handle role = world.apply("Role", "app", "{name: app, assumeRolePolicyDocument: '" + trust + "'}");
        assertThat(role.awaitCondition("ACK.Recoverable")).contains("MalformedPolicyDocument", "create the principal");

        world.direct(IamClient.class).createUser(request -> request.userName("dev"));

        role.awaitReady();
    }

    @Test
    void aRoleInAStrangersProfileGivesTheWayOut() {
        World world = lab.world();
        IamClient iam = world.direct(IamClient.class);
        Handle role = world.apply("Role", "app", role("")).awaitReady();
        iam.createInstanceProfile(request -> request.instanceProfileName("theirs"));
        iam.addRoleToInstanceProfile(
                request -> request.instanceProfileName("theirs").roleName("app"));

        assertThat(role.delete().awaitReason("CallFailed")).contains("DeleteConflict", "out of its instance profiles");

        iam.removeRoleFromInstanceProfile(
                request -> request.instanceProfileName("theirs").roleName("app"));
        role.awaitGone();
    }

    @Test
    void anInlinePolicyThatVanishesMidReadIsNotTheHoldersAbsence() {
        World world = lab.world();
        Handle group = world.apply("Group", "team", "{name: team, inlinePolicies: {a: '" + allowing("*") + "'}}")
                .awaitReady();
        IamClient iam = world.direct(IamClient.class);
        world.aws().intercept((call, proceed) -> {
            if (call.operation().equals("GetGroupPolicy")) {
                iam.deleteGroupPolicy(request -> request.groupName("team").policyName("a"));
            }
            return proceed.get();
        });

        group.delete().awaitGone();

        assertThat(world.aws().resources()).isEmpty();
    }

    @Test
    void aGroupKeepsItsPoliciesWhileItHasMembers() {
        World world = lab.world();
        IamClient iam = world.direct(IamClient.class);
        Handle group = world.apply("Group", "team", "{name: team, inlinePolicies: {a: '" + allowing("*") + "'}}")
                .awaitReady();
        iam.createUser(request -> request.userName("dev"));
        iam.addUserToGroup(request -> request.groupName("team").userName("dev"));

        assertThat(group.delete().awaitReason("DeleteConflict")).contains("such as dev");
        assertThat(world.awsWrites()).containsExactly("CreateGroup", "PutGroupPolicy");

        iam.removeUserFromGroup(request -> request.groupName("team").userName("dev"));
        group.awaitGone();
    }

    @Test
    void aGroupThatWasMadeAgainByAStrangerIsLeftAlone() {
        World world = lab.world();
        IamClient iam = world.direct(IamClient.class);
        Handle group = world.apply("Group", "team", "{name: team}").awaitReady();
        group.annotate("reeve.dev/paused", "true");
        iam.deleteGroup(request -> request.groupName("team"));
        iam.createGroup(request -> request.groupName("team"));

        group.annotate("reeve.dev/paused", "false").delete().awaitGone();

        assertThat(world.aws().resources()).hasSize(1);
    }

    @Test
    void aPolicyDropsItsOldestVersionAndKeepsTheRestWhileItIsAttached() {
        World world = lab.world();
        IamClient iam = world.direct(IamClient.class);
        Handle policy = world.object("Policy", "read");
        for (int version = 1; version <= 6; version++) {
            policy.apply("{name: read, policyDocument: '" + allowing("arn:aws:s3:::" + version) + "'}")
                    .awaitReady();
        }
        String arn = policy.text("status.ackResourceMetadata.arn");
        iam.createUser(request -> request.userName("dev"));
        iam.attachUserPolicy(request -> request.userName("dev").policyArn(arn));

        assertThat(policy.delete().awaitReason("CallFailed")).contains("DeleteConflict", "Detach the policy");
        assertThat(iam.listPolicyVersionsPaginator(request -> request.policyArn(arn))
                        .versions())
                .map(version -> version.versionId())
                .containsExactlyInAnyOrder("v2", "v3", "v4", "v5", "v6");

        iam.detachUserPolicy(request -> request.userName("dev").policyArn(arn));
        policy.awaitGone();
        assertThat(world.aws().resources()).doesNotContain(arn);
    }

    @Test
    void aPolicyOfTheSameNameUnderAnotherPathIsExplained() {
        World world = lab.world();
        String theirs = policy(world.direct(IamClient.class), "read");

        Handle policy =
                world.apply("Policy", "read", "{name: read, path: /apps/, policyDocument: '" + allowing("*") + "'}");

        assertThat(policy.awaitReason("CallFailed")).contains("EntityAlreadyExists", "under another path");
        policy.delete().awaitGone();
        assertThat(world.aws().resources()).containsExactly(theirs);
    }

    @Test
    void aServiceLinkedRoleIsToldFromItsSiblings() {
        World world = lab.world();
        world.direct(IamClient.class)
                .createServiceLinkedRole(request ->
                        request.awsServiceName("autoscaling.amazonaws.com").customSuffix("their_shop"));

        Handle plain = world.apply("ServiceLinkedRole", "plain", "{awsServiceName: autoscaling.amazonaws.com}");
        Handle shop = world.apply(
                "ServiceLinkedRole", "shop", "{awsServiceName: autoscaling.amazonaws.com, customSuffix: shop}");

        assertThat(plain.awaitReady().text("status.roleName")).isEqualTo("AWSServiceRoleForAutoScaling");
        assertThat(shop.awaitReady().text("status.roleName")).isEqualTo("AWSServiceRoleForAutoScaling_shop");
    }

    @Test
    void aServiceLinkedRoleInUseSaysSoAndGoesOnceItIsFree() {
        World world = lab.world();
        Handle role = world.apply("ServiceLinkedRole", "rds", "{awsServiceName: rds.amazonaws.com}")
                .awaitReady();
        world.aws().hook(FakeIam.class, world.account(), Lab.REGION, iam -> iam.setInUse("AWSServiceRoleForRDS", true));

        role.delete().awaitReason("DeletionFailed");
        eventually(() ->
                assertThat(role.events()).anyMatch(event -> event.contains("in use by resources of its service")));
        eventually(() -> assertThat(world.awsWrites())
                .filteredOn("DeleteServiceLinkedRole"::equals)
                .hasSizeGreaterThan(1));
        assertThat(role.get().at("/metadata/finalizers")).isNotEmpty();

        world.aws()
                .hook(FakeIam.class, world.account(), Lab.REGION, iam -> iam.setInUse("AWSServiceRoleForRDS", false));
        role.awaitGone();
        assertThat(world.aws().resources()).isEmpty();
    }

    @Test
    void aProviderNeedsNeitherSchemeNorThumbprints() {
        World world = lab.world();

        world.apply("OpenIDConnectProvider", "id", "{url: id.example.com, thumbprints: []}")
                .awaitReady();

        assertThat(world.awsWrites()).hasSize(1);
    }

    @Test
    void aProviderGainsAClientBeforeItLosesOne() {
        World world = lab.world();
        Handle provider = world.apply("OpenIDConnectProvider", "id", "{url: id.example.com, clientIDs: [old]}")
                .awaitReady();

        provider.apply("{url: id.example.com, clientIDs: [new]}").awaitReady();

        assertThat(world.awsWrites())
                .map(operation -> operation.replaceFirst("(Open|Client).*", ""))
                .containsExactly("Create", "Add", "Remove");
    }

    private static String role(String more) {
        return "{name: app, assumeRolePolicyDocument: '" + TRUST + "', " + more + "}";
    }

    private static String policy(IamClient iam, String name) {
        return iam.createPolicy(request -> request.policyName(name).policyDocument(allowing("*")))
                .policy()
                .arn();
    }

    private static String allowing(String resource) {
        return "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Effect\":\"Allow\",\"Action\":\"s3:GetObject\",\"Resource\":\""
                + resource + "\"}]}";
    }
}
