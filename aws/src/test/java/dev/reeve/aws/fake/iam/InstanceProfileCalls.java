package dev.reeve.aws.fake.iam;

import static dev.reeve.aws.fake.iam.IamErrors.*;

import dev.reeve.aws.fake.Page;
import dev.reeve.aws.fake.Site;
import java.util.List;
import software.amazon.awssdk.services.iam.IamClient;
import software.amazon.awssdk.services.iam.model.*;

/** Instance profiles, each with at most one role. */
interface InstanceProfileCalls extends IamClient {

    final class StoredProfile extends Entity {
        RoleCalls.StoredRole role;

        StoredProfile(Site site, String name, String path, List<Tag> tags) {
            super(site, Kind.INSTANCE_PROFILE, name, path, tags);
        }

        InstanceProfile listed() {
            return InstanceProfile.builder()
                    .instanceProfileName(name)
                    .instanceProfileId(id)
                    .arn(arn())
                    .path(path)
                    .createDate(createDate())
                    .roles(role == null ? List.of() : List.of(role.brief().build()))
                    .build();
        }

        InstanceProfile full() {
            return listed().toBuilder().tags(tagsOrNull()).build();
        }
    }

    Account iam();

    @Override
    default CreateInstanceProfileResponse createInstanceProfile(CreateInstanceProfileRequest request) {
        StoredProfile profile =
                new StoredProfile(iam().site, request.instanceProfileName(), request.path(), request.tags());
        return CreateInstanceProfileResponse.builder()
                .instanceProfile(iam().profiles.add(profile).full())
                .build();
    }

    @Override
    default GetInstanceProfileResponse getInstanceProfile(GetInstanceProfileRequest request) {
        return GetInstanceProfileResponse.builder()
                .instanceProfile(
                        iam().profiles.get(request.instanceProfileName()).full())
                .build();
    }

    @Override
    default ListInstanceProfilesResponse listInstanceProfiles(ListInstanceProfilesRequest request) {
        Page<StoredProfile> page = iam().profiles.page(request.pathPrefix(), request.marker(), request.maxItems());
        return ListInstanceProfilesResponse.builder()
                .instanceProfiles(page.map(StoredProfile::listed))
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default ListInstanceProfilesForRoleResponse listInstanceProfilesForRole(
            ListInstanceProfilesForRoleRequest request) {
        Identity role = iam().roles.get(request.roleName());
        Page<StoredProfile> page = Page.of(
                iam().profiles.all().filter(profile -> role.equals(profile.role)),
                profile -> profile.name,
                request.marker(),
                request.maxItems());
        return ListInstanceProfilesForRoleResponse.builder()
                .instanceProfiles(page.map(StoredProfile::listed))
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }

    @Override
    default DeleteInstanceProfileResponse deleteInstanceProfile(DeleteInstanceProfileRequest request) {
        StoredProfile profile = iam().profiles.get(request.instanceProfileName());
        conflictIf(profile.role != null, "Cannot delete entity, must remove roles from instance profile first.");
        iam().profiles.remove(profile);
        return DeleteInstanceProfileResponse.builder().build();
    }

    @Override
    default AddRoleToInstanceProfileResponse addRoleToInstanceProfile(AddRoleToInstanceProfileRequest request) {
        StoredProfile profile = iam().profiles.get(request.instanceProfileName());
        RoleCalls.StoredRole role = iam().roles.get(request.roleName()).modifiable();
        quota("InstanceSessionsPerInstanceProfile", profile.role == null ? 1 : 2, 1);
        profile.role = role;
        return AddRoleToInstanceProfileResponse.builder().build();
    }

    @Override
    default RemoveRoleFromInstanceProfileResponse removeRoleFromInstanceProfile(
            RemoveRoleFromInstanceProfileRequest request) {
        StoredProfile profile = iam().profiles.get(request.instanceProfileName());
        if (!iam().roles.get(request.roleName()).equals(profile.role)) {
            throw noSuch("role in the instance profile", request.roleName());
        }
        profile.role = null;
        return RemoveRoleFromInstanceProfileResponse.builder().build();
    }

    @Override
    default TagInstanceProfileResponse tagInstanceProfile(TagInstanceProfileRequest request) {
        iam().profiles.get(request.instanceProfileName()).tag(request.tags());
        return TagInstanceProfileResponse.builder().build();
    }

    @Override
    default UntagInstanceProfileResponse untagInstanceProfile(UntagInstanceProfileRequest request) {
        iam().profiles.get(request.instanceProfileName()).untag(request.tagKeys());
        return UntagInstanceProfileResponse.builder().build();
    }

    @Override
    default ListInstanceProfileTagsResponse listInstanceProfileTags(ListInstanceProfileTagsRequest request) {
        Page<Tag> page =
                iam().profiles.get(request.instanceProfileName()).tagPage(request.marker(), request.maxItems());
        return ListInstanceProfileTagsResponse.builder()
                .tags(page.items())
                .marker(page.next())
                .isTruncated(page.truncated())
                .build();
    }
}
