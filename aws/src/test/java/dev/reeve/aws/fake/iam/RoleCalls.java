package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.PolicyGrammar;
import dev.reeve.aws.fake.Site;
import java.util.List;
import java.util.Objects;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.*;

/** Roles and what they hold. */
interface RoleCalls extends IamClient {

    final class StoredRole extends Identity {
        String trust;
        String description;
        int sessionSeconds = 3600;
        boolean inUse;

        StoredRole(Site site, String name, String path, List<Tag> tags) {
            super(site, Kind.ROLE, name, path, tags);
        }

        boolean isServiceLinked() {
            return path.startsWith("/aws-service-role/");
        }

        StoredRole modifiable() {
            if (isServiceLinked()) {
                throw unmodifiable(name);
            }
            return this;
        }

        /** Changes whichever of the two is not null. */
        void update(String newDescription, Integer newSeconds) {
            if (newSeconds != null && (newSeconds < 3600 || newSeconds > 43_200)) {
                throw validation("maxSessionDuration", "have a value from 3600 to 43200");
            }
            if (newDescription != null) {
                matching("description", newDescription, "[\\t\\n\\r\\x20-\\x7E\\xA1-\\xFF]{0,1000}");
                description = newDescription;
            }
            sessionSeconds = Objects.requireNonNullElse(newSeconds, sessionSeconds);
        }

        /** The members that every answer has. */
        Role.Builder brief() {
            return Role.builder()
                    .roleName(name)
                    .roleId(id)
                    .arn(arn())
                    .path(path)
                    .createDate(createDate())
                    .assumeRolePolicyDocument(Documents.encode(trust));
        }

        Role.Builder listed() {
            return brief().description(description).maxSessionDuration(sessionSeconds);
        }

        Role full() {
            return listed().permissionsBoundary(boundaryOrNull())
                    .tags(tagsOrNull())
                    .roleLastUsed(RoleLastUsed.builder().build())
                    .build();
        }
    }

    Account iam();

    @Override
    default CreateRoleResponse createRole(CreateRoleRequest request) {
        StoredRole role = new StoredRole(iam().site, request.roleName(), request.path(), request.tags());
        if (role.isServiceLinked()) {
            throw invalidInput("Path prefix '/aws-service-role/' can only be used for AWS Service linked Roles");
        }
        role.update(request.description(), request.maxSessionDuration());
        role.trust = trustPolicy(request.assumeRolePolicyDocument());
        role.boundary = request.permissionsBoundary() == null ? null : iam().attachable(request.permissionsBoundary());
        iam().roles.add(role);
        return CreateRoleResponse.builder()
                .role(role.brief()
                        .permissionsBoundary(role.boundaryOrNull())
                        .tags(role.tagsOrNull())
                        .build())
                .build();
    }

    @Override
    default GetRoleResponse getRole(GetRoleRequest request) {
        return GetRoleResponse.builder()
                .role(iam().roles.get(request.roleName()).full())
                .build();
    }

    @Override
    default ListRolesResponse listRoles(ListRolesRequest request) {
        Page<StoredRole> page = iam().roles.page(request.pathPrefix(), request.marker(), request.maxItems());
        return ListRolesResponse.builder()
                .roles(page.map(role -> role.listed().build()))
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default UpdateRoleResponse updateRole(UpdateRoleRequest request) {
        iam().roles.get(request.roleName()).modifiable().update(request.description(), request.maxSessionDuration());
        return UpdateRoleResponse.builder().build();
    }

    @Override
    default UpdateRoleDescriptionResponse updateRoleDescription(UpdateRoleDescriptionRequest request) {
        StoredRole role = iam().roles.get(request.roleName());
        if (request.description() == null) {
            throw validation("description", "not be null");
        }
        role.update(request.description(), null);
        return UpdateRoleDescriptionResponse.builder().role(role.full()).build();
    }

    @Override
    default UpdateAssumeRolePolicyResponse updateAssumeRolePolicy(UpdateAssumeRolePolicyRequest request) {
        iam().roles.get(request.roleName()).modifiable().trust = trustPolicy(request.policyDocument());
        return UpdateAssumeRolePolicyResponse.builder().build();
    }

    @Override
    default DeleteRoleResponse deleteRole(DeleteRoleRequest request) {
        StoredRole role = iam().roles.get(request.roleName()).modifiable();
        conflictIf(
                iam().profiles.all().anyMatch(profile -> role.equals(profile.role)),
                "Cannot delete entity, must remove roles from instance profile first.");
        role.checkHoldsNoPolicies();
        iam().roles.remove(role);
        return DeleteRoleResponse.builder().build();
    }

    @Override
    default AttachRolePolicyResponse attachRolePolicy(AttachRolePolicyRequest request) {
        iam().roles.get(request.roleName()).modifiable().attach(iam().attachable(request.policyArn()));
        return AttachRolePolicyResponse.builder().build();
    }

    @Override
    default DetachRolePolicyResponse detachRolePolicy(DetachRolePolicyRequest request) {
        iam().roles.get(request.roleName()).modifiable().detach(request.policyArn());
        return DetachRolePolicyResponse.builder().build();
    }

    @Override
    default ListAttachedRolePoliciesResponse listAttachedRolePolicies(ListAttachedRolePoliciesRequest request) {
        Page<AttachedPolicy> page =
                iam().roles.get(request.roleName()).attachedPage(request.marker(), request.maxItems());
        return ListAttachedRolePoliciesResponse.builder()
                .attachedPolicies(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default PutRolePolicyResponse putRolePolicy(PutRolePolicyRequest request) {
        iam().roles.get(request.roleName()).modifiable().putInline(request.policyName(), request.policyDocument());
        return PutRolePolicyResponse.builder().build();
    }

    @Override
    default GetRolePolicyResponse getRolePolicy(GetRolePolicyRequest request) {
        Identity role = iam().roles.get(request.roleName());
        return GetRolePolicyResponse.builder()
                .roleName(role.name)
                .policyName(request.policyName())
                .policyDocument(role.encodedInline(request.policyName()))
                .build();
    }

    @Override
    default DeleteRolePolicyResponse deleteRolePolicy(DeleteRolePolicyRequest request) {
        iam().roles.get(request.roleName()).modifiable().deleteInline(request.policyName());
        return DeleteRolePolicyResponse.builder().build();
    }

    @Override
    default ListRolePoliciesResponse listRolePolicies(ListRolePoliciesRequest request) {
        Page<String> page = iam().roles.get(request.roleName()).inlinePage(request.marker(), request.maxItems());
        return ListRolePoliciesResponse.builder()
                .policyNames(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default PutRolePermissionsBoundaryResponse putRolePermissionsBoundary(PutRolePermissionsBoundaryRequest request) {
        iam().roles.get(request.roleName()).modifiable().boundary = iam().attachable(request.permissionsBoundary());
        return PutRolePermissionsBoundaryResponse.builder().build();
    }

    @Override
    default DeleteRolePermissionsBoundaryResponse deleteRolePermissionsBoundary(
            DeleteRolePermissionsBoundaryRequest request) {
        iam().roles.get(request.roleName()).modifiable().deleteBoundary();
        return DeleteRolePermissionsBoundaryResponse.builder().build();
    }

    @Override
    default TagRoleResponse tagRole(TagRoleRequest request) {
        iam().roles.get(request.roleName()).tag(request.tags());
        return TagRoleResponse.builder().build();
    }

    @Override
    default UntagRoleResponse untagRole(UntagRoleRequest request) {
        iam().roles.get(request.roleName()).untag(request.tagKeys());
        return UntagRoleResponse.builder().build();
    }

    @Override
    default ListRoleTagsResponse listRoleTags(ListRoleTagsRequest request) {
        Page<Tag> page = iam().roles.get(request.roleName()).tagPage(request.marker(), request.maxItems());
        return ListRoleTagsResponse.builder()
                .tags(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    private String trustPolicy(String text) {
        String policy = Documents.accept(iam().site, PolicyGrammar.Use.TRUST, text);
        quota("ACLSizePerRole", policy.length(), 2048);
        if (!PolicyGrammar.values(policy, "Action").allMatch(action -> action.matches("(?i)sts:.+"))) {
            throw malformed("A trust policy may only specify STS actions.");
        }
        PolicyGrammar.values(policy, "Principal")
                .filter(id -> id.matches(iam().site.arn("iam", "(role|user)/.+")))
                .filter(id -> iam().arns().noneMatch(id::equals))
                .findAny()
                .ifPresent(id -> {
                    throw malformed("Invalid principal in policy: " + id);
                });
        return policy;
    }
}
