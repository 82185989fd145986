package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.PolicyGrammar;
import dev.reeve.aws.fake.Site;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.*;

/** The account's managed policies and their versions. */
interface PolicyCalls extends IamClient {

    final class StoredPolicy extends Entity {
        final Map<String, PolicyVersion> versions = new TreeMap<>();
        String description;
        String defaultVersion;
        Instant updated;
        private int lastVersion;

        StoredPolicy(Site site, String name, String path, List<Tag> tags) {
            super(site, Kind.POLICY, name, path, tags);
        }

        String addVersion(String text, boolean asDefault) {
            String document = Documents.accept(site, PolicyGrammar.Use.IDENTITY, text);
            quota("PolicySize", document.length(), 6144);
            if (versions.size() == 5) {
                throw limit(
                        "A managed policy can have up to 5 versions. Before you create a new version, you must delete an existing version.");
            }
            lastVersion++;
            String versionId = "v" + lastVersion;
            updated = site.cloud().now().truncatedTo(ChronoUnit.SECONDS);
            versions.put(
                    versionId,
                    PolicyVersion.builder()
                            .versionId(versionId)
                            .document(Documents.encode(document))
                            .createDate(updated)
                            .build());
            defaultVersion = asDefault ? versionId : defaultVersion;
            return versionId;
        }

        PolicyVersion version(String versionId) {
            if (!versions.containsKey(matching("versionId", versionId, "v[1-9][0-9]*"))) {
                throw noSuch("policy version", versionId);
            }
            return versions.get(versionId).copy(version -> version.isDefaultVersion(versionId.equals(defaultVersion)));
        }

        PolicyVersion versionWithoutDocument(String versionId) {
            return version(versionId).copy(version -> version.document(null));
        }
    }

    Account iam();

    @Override
    default CreatePolicyResponse createPolicy(CreatePolicyRequest request) {
        StoredPolicy policy = new StoredPolicy(iam().site, request.policyName(), request.path(), request.tags());
        policy.description =
                request.description() == null ? null : matching("description", request.description(), "(?s).{0,1000}");
        policy.addVersion(request.policyDocument(), true);
        iam().policies.add(policy);
        return CreatePolicyResponse.builder()
                .policy(listed(policy).tags(policy.tagsOrNull()).build())
                .build();
    }

    @Override
    default GetPolicyResponse getPolicy(GetPolicyRequest request) {
        StoredPolicy policy = iam().policies.byArn(request.policyArn());
        return GetPolicyResponse.builder()
                .policy(listed(policy)
                        .description(policy.description)
                        .tags(policy.tagsOrNull())
                        .build())
                .build();
    }

    @Override
    default ListPoliciesResponse listPolicies(ListPoliciesRequest request) {
        Stream<Policy> policies = iam().policies
                .all()
                .filter(policy -> request.scope() != PolicyScopeType.AWS
                        && policy.path.startsWith(Objects.toString(request.pathPrefix(), "/")))
                .map(policy -> listed(policy).build())
                .filter(policy -> policy.attachmentCount() > 0 || !Boolean.TRUE.equals(request.onlyAttached()));
        Page<Policy> page = Page.of(policies, Policy::policyName, request.marker(), request.maxItems());
        return ListPoliciesResponse.builder()
                .policies(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default DeletePolicyResponse deletePolicy(DeletePolicyRequest request) {
        StoredPolicy policy = iam().policies.byArn(request.policyArn());
        Policy usage = listed(policy).build();
        conflictIf(
                usage.attachmentCount() + usage.permissionsBoundaryUsageCount() > 0,
                "Cannot delete a policy attached to entities.");
        conflictIf(
                policy.versions.size() > 1,
                "This policy has more than one version. Before you delete a policy, you must delete the policy's versions.");
        iam().policies.remove(policy);
        return DeletePolicyResponse.builder().build();
    }

    @Override
    default CreatePolicyVersionResponse createPolicyVersion(CreatePolicyVersionRequest request) {
        StoredPolicy policy = iam().policies.byArn(request.policyArn());
        String versionId = policy.addVersion(request.policyDocument(), Boolean.TRUE.equals(request.setAsDefault()));
        return CreatePolicyVersionResponse.builder()
                .policyVersion(policy.versionWithoutDocument(versionId))
                .build();
    }

    @Override
    default GetPolicyVersionResponse getPolicyVersion(GetPolicyVersionRequest request) {
        return GetPolicyVersionResponse.builder()
                .policyVersion(iam().policies.byArn(request.policyArn()).version(request.versionId()))
                .build();
    }

    @Override
    default ListPolicyVersionsResponse listPolicyVersions(ListPolicyVersionsRequest request) {
        StoredPolicy policy = iam().policies.byArn(request.policyArn());
        // Newest first, as IAM lists them.
        Page<String> page = Page.of(
                policy.versions.keySet().stream(),
                id -> String.valueOf(Integer.MAX_VALUE - Integer.parseInt(id.substring(1))),
                request.marker(),
                request.maxItems());
        return ListPolicyVersionsResponse.builder()
                .versions(page.map(policy::versionWithoutDocument))
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default SetDefaultPolicyVersionResponse setDefaultPolicyVersion(SetDefaultPolicyVersionRequest request) {
        StoredPolicy policy = iam().policies.byArn(request.policyArn());
        policy.defaultVersion = policy.version(request.versionId()).versionId();
        return SetDefaultPolicyVersionResponse.builder().build();
    }

    @Override
    default DeletePolicyVersionResponse deletePolicyVersion(DeletePolicyVersionRequest request) {
        StoredPolicy policy = iam().policies.byArn(request.policyArn());
        conflictIf(
                policy.version(request.versionId()).isDefaultVersion(),
                "Cannot delete the default version of a policy.");
        policy.versions.remove(request.versionId());
        return DeletePolicyVersionResponse.builder().build();
    }

    @Override
    default TagPolicyResponse tagPolicy(TagPolicyRequest request) {
        iam().policies.byArn(request.policyArn()).tag(request.tags());
        return TagPolicyResponse.builder().build();
    }

    @Override
    default UntagPolicyResponse untagPolicy(UntagPolicyRequest request) {
        iam().policies.byArn(request.policyArn()).untag(request.tagKeys());
        return UntagPolicyResponse.builder().build();
    }

    @Override
    default ListPolicyTagsResponse listPolicyTags(ListPolicyTagsRequest request) {
        Page<Tag> page = iam().policies.byArn(request.policyArn()).tagPage(request.marker(), request.maxItems());
        return ListPolicyTagsResponse.builder()
                .tags(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    private Policy.Builder listed(StoredPolicy policy) {
        String arn = policy.arn();
        return Policy.builder()
                .policyName(policy.name)
                .policyId(policy.id)
                .arn(arn)
                .path(policy.path)
                .defaultVersionId(policy.defaultVersion)
                .isAttachable(true)
                .createDate(policy.createDate())
                .updateDate(policy.updated)
                .attachmentCount((int) iam().identities()
                        .filter(each -> each.attached.contains(arn))
                        .count())
                .permissionsBoundaryUsageCount((int) iam().identities()
                        .filter(each -> arn.equals(each.boundary))
                        .count());
    }
}
