package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import dev.reeve.aws.fake.Page;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.*;

/** Users and what they hold. */
interface UserCalls extends IamClient {

    Account iam();

    @Override
    default CreateUserResponse createUser(CreateUserRequest request) {
        Identity user = new Identity(iam().site, Entity.Kind.USER, request.userName(), request.path(), request.tags());
        user.boundary = request.permissionsBoundary() == null ? null : iam().attachable(request.permissionsBoundary());
        return CreateUserResponse.builder().user(full(iam().users.add(user))).build();
    }

    @Override
    default GetUserResponse getUser(GetUserRequest request) {
        return GetUserResponse.builder()
                .user(full(iam().users.get(request.userName())))
                .build();
    }

    @Override
    default ListUsersResponse listUsers(ListUsersRequest request) {
        Page<Identity> page = iam().users.page(request.pathPrefix(), request.marker(), request.maxItems());
        return ListUsersResponse.builder()
                .users(page.map(UserCalls::listed))
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default UpdateUserResponse updateUser(UpdateUserRequest request) {
        iam().users.move(request.userName(), request.newUserName(), request.newPath());
        return UpdateUserResponse.builder().build();
    }

    @Override
    default DeleteUserResponse deleteUser(DeleteUserRequest request) {
        Identity user = iam().users.get(request.userName());
        conflictIf(
                iam().groups.all().anyMatch(group -> group.members.contains(user)),
                "Cannot delete entity, must remove users from group first.");
        user.checkHoldsNoPolicies();
        iam().users.remove(user);
        return DeleteUserResponse.builder().build();
    }

    @Override
    default AttachUserPolicyResponse attachUserPolicy(AttachUserPolicyRequest request) {
        iam().users.get(request.userName()).attach(iam().attachable(request.policyArn()));
        return AttachUserPolicyResponse.builder().build();
    }

    @Override
    default DetachUserPolicyResponse detachUserPolicy(DetachUserPolicyRequest request) {
        iam().users.get(request.userName()).detach(request.policyArn());
        return DetachUserPolicyResponse.builder().build();
    }

    @Override
    default ListAttachedUserPoliciesResponse listAttachedUserPolicies(ListAttachedUserPoliciesRequest request) {
        Page<AttachedPolicy> page =
                iam().users.get(request.userName()).attachedPage(request.marker(), request.maxItems());
        return ListAttachedUserPoliciesResponse.builder()
                .attachedPolicies(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default PutUserPolicyResponse putUserPolicy(PutUserPolicyRequest request) {
        iam().users.get(request.userName()).putInline(request.policyName(), request.policyDocument());
        return PutUserPolicyResponse.builder().build();
    }

    @Override
    default GetUserPolicyResponse getUserPolicy(GetUserPolicyRequest request) {
        Identity user = iam().users.get(request.userName());
        return GetUserPolicyResponse.builder()
                .userName(user.name)
                .policyName(request.policyName())
                .policyDocument(user.encodedInline(request.policyName()))
                .build();
    }

    @Override
    default DeleteUserPolicyResponse deleteUserPolicy(DeleteUserPolicyRequest request) {
        iam().users.get(request.userName()).deleteInline(request.policyName());
        return DeleteUserPolicyResponse.builder().build();
    }

    @Override
    default ListUserPoliciesResponse listUserPolicies(ListUserPoliciesRequest request) {
        Page<String> page = iam().users.get(request.userName()).inlinePage(request.marker(), request.maxItems());
        return ListUserPoliciesResponse.builder()
                .policyNames(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default PutUserPermissionsBoundaryResponse putUserPermissionsBoundary(PutUserPermissionsBoundaryRequest request) {
        iam().users.get(request.userName()).boundary = iam().attachable(request.permissionsBoundary());
        return PutUserPermissionsBoundaryResponse.builder().build();
    }

    @Override
    default DeleteUserPermissionsBoundaryResponse deleteUserPermissionsBoundary(
            DeleteUserPermissionsBoundaryRequest request) {
        iam().users.get(request.userName()).deleteBoundary();
        return DeleteUserPermissionsBoundaryResponse.builder().build();
    }

    @Override
    default TagUserResponse tagUser(TagUserRequest request) {
        iam().users.get(request.userName()).tag(request.tags());
        return TagUserResponse.builder().build();
    }

    @Override
    default UntagUserResponse untagUser(UntagUserRequest request) {
        iam().users.get(request.userName()).untag(request.tagKeys());
        return UntagUserResponse.builder().build();
    }

    @Override
    default ListUserTagsResponse listUserTags(ListUserTagsRequest request) {
        Page<Tag> page = iam().users.get(request.userName()).tagPage(request.marker(), request.maxItems());
        return ListUserTagsResponse.builder()
                .tags(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    static User listed(Identity user) {
        return User.builder()
                .userName(user.name)
                .userId(user.id)
                .arn(user.arn())
                .path(user.path)
                .createDate(user.createDate())
                .build();
    }

    private static User full(Identity user) {
        return listed(user).toBuilder()
                .permissionsBoundary(user.boundaryOrNull())
                .tags(user.tagsOrNull())
                .build();
    }
}
