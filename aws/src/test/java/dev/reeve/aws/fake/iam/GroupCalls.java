package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.*;

/** Groups, their members and their policies. */
interface GroupCalls extends IamClient {

    final class StoredGroup extends Identity {
        final Set<Identity> members = new HashSet<>();

        StoredGroup(Site site, String name, String path) {
            super(site, Kind.GROUP, name, path, List.of());
        }

        Group view() {
            return Group.builder()
                    .groupName(name)
                    .groupId(id)
                    .arn(arn())
                    .path(path)
                    .createDate(createDate())
                    .build();
        }
    }

    Account iam();

    @Override
    default CreateGroupResponse createGroup(CreateGroupRequest request) {
        StoredGroup group = iam().groups.add(new StoredGroup(iam().site, request.groupName(), request.path()));
        return CreateGroupResponse.builder().group(group.view()).build();
    }

    @Override
    default GetGroupResponse getGroup(GetGroupRequest request) {
        StoredGroup group = iam().groups.get(request.groupName());
        Page<Identity> page = Page.of(group.members.stream(), user -> user.name, request.marker(), request.maxItems());
        return GetGroupResponse.builder()
                .group(group.view())
                .users(page.map(UserCalls::listed))
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default ListGroupsResponse listGroups(ListGroupsRequest request) {
        Page<StoredGroup> page = iam().groups.page(request.pathPrefix(), request.marker(), request.maxItems());
        return ListGroupsResponse.builder()
                .groups(page.map(StoredGroup::view))
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default UpdateGroupResponse updateGroup(UpdateGroupRequest request) {
        iam().groups.move(request.groupName(), request.newGroupName(), request.newPath());
        return UpdateGroupResponse.builder().build();
    }

    @Override
    default DeleteGroupResponse deleteGroup(DeleteGroupRequest request) {
        StoredGroup group = iam().groups.get(request.groupName());
        conflictIf(!group.members.isEmpty(), "Cannot delete entity, must remove users from group first.");
        group.checkHoldsNoPolicies();
        iam().groups.remove(group);
        return DeleteGroupResponse.builder().build();
    }

    @Override
    default AddUserToGroupResponse addUserToGroup(AddUserToGroupRequest request) {
        iam().groups.get(request.groupName()).members.add(iam().users.get(request.userName()));
        return AddUserToGroupResponse.builder().build();
    }

    @Override
    default RemoveUserFromGroupResponse removeUserFromGroup(RemoveUserFromGroupRequest request) {
        iam().groups.get(request.groupName()).members.remove(iam().users.get(request.userName()));
        return RemoveUserFromGroupResponse.builder().build();
    }

    @Override
    default ListGroupsForUserResponse listGroupsForUser(ListGroupsForUserRequest request) {
        Identity user = iam().users.get(request.userName());
        Page<StoredGroup> page = Page.of(
                iam().groups.all().filter(group -> group.members.contains(user)),
                group -> group.name,
                request.marker(),
                request.maxItems());
        return ListGroupsForUserResponse.builder()
                .groups(page.map(StoredGroup::view))
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default AttachGroupPolicyResponse attachGroupPolicy(AttachGroupPolicyRequest request) {
        iam().groups.get(request.groupName()).attach(iam().attachable(request.policyArn()));
        return AttachGroupPolicyResponse.builder().build();
    }

    @Override
    default DetachGroupPolicyResponse detachGroupPolicy(DetachGroupPolicyRequest request) {
        iam().groups.get(request.groupName()).detach(request.policyArn());
        return DetachGroupPolicyResponse.builder().build();
    }

    @Override
    default ListAttachedGroupPoliciesResponse listAttachedGroupPolicies(ListAttachedGroupPoliciesRequest request) {
        Page<AttachedPolicy> page =
                iam().groups.get(request.groupName()).attachedPage(request.marker(), request.maxItems());
        return ListAttachedGroupPoliciesResponse.builder()
                .attachedPolicies(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default PutGroupPolicyResponse putGroupPolicy(PutGroupPolicyRequest request) {
        iam().groups.get(request.groupName()).putInline(request.policyName(), request.policyDocument());
        return PutGroupPolicyResponse.builder().build();
    }

    @Override
    default GetGroupPolicyResponse getGroupPolicy(GetGroupPolicyRequest request) {
        Identity group = iam().groups.get(request.groupName());
        return GetGroupPolicyResponse.builder()
                .groupName(group.name)
                .policyName(request.policyName())
                .policyDocument(group.encodedInline(request.policyName()))
                .build();
    }

    @Override
    default DeleteGroupPolicyResponse deleteGroupPolicy(DeleteGroupPolicyRequest request) {
        iam().groups.get(request.groupName()).deleteInline(request.policyName());
        return DeleteGroupPolicyResponse.builder().build();
    }

    @Override
    default ListGroupPoliciesResponse listGroupPolicies(ListGroupPoliciesRequest request) {
        Page<String> page = iam().groups.get(request.groupName()).inlinePage(request.marker(), request.maxItems());
        return ListGroupPoliciesResponse.builder()
                .policyNames(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }
}
