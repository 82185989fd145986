package dev.reeve.aws.internal.iam;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.Optional;
import software.amazon.awssdk.services.iam.model.AttachUserPolicyRequest;
import software.amazon.awssdk.services.iam.model.CreateUserRequest;
import software.amazon.awssdk.services.iam.model.DeleteUserPermissionsBoundaryRequest;
import software.amazon.awssdk.services.iam.model.DeleteUserPolicyRequest;
import software.amazon.awssdk.services.iam.model.DeleteUserRequest;
import software.amazon.awssdk.services.iam.model.DetachUserPolicyRequest;
import software.amazon.awssdk.services.iam.model.GetUserPolicyRequest;
import software.amazon.awssdk.services.iam.model.GetUserRequest;
import software.amazon.awssdk.services.iam.model.ListAttachedUserPoliciesRequest;
import software.amazon.awssdk.services.iam.model.ListUserPoliciesRequest;
import software.amazon.awssdk.services.iam.model.ListUsersRequest;
import software.amazon.awssdk.services.iam.model.PutUserPermissionsBoundaryRequest;
import software.amazon.awssdk.services.iam.model.PutUserPolicyRequest;
import software.amazon.awssdk.services.iam.model.TagUserRequest;
import software.amazon.awssdk.services.iam.model.UntagUserRequest;
import software.amazon.awssdk.services.iam.model.UpdateUserRequest;
import tools.jackson.databind.node.ObjectNode;

/** An IAM user. Its keys, password and groups are not Reeve's to make or remove. */
final class User {
    private static final Holder USER = new Holder("user");
    private static final AttachedPolicies ATTACHED = new AttachedPolicies(
            USER, ListAttachedUserPoliciesRequest.class, AttachUserPolicyRequest.class, DetachUserPolicyRequest.class);
    private static final InlinePolicies INLINE = new InlinePolicies(
            USER,
            2048,
            ListUserPoliciesRequest.class,
            GetUserPolicyRequest.class,
            PutUserPolicyRequest.class,
            DeleteUserPolicyRequest.class);

    private User() {}

    static AwsKind kind() {
        return USER.declare("User", CreateUserRequest.class)
                .facet(USER.boundary(
                        PutUserPermissionsBoundaryRequest.class, DeleteUserPermissionsBoundaryRequest.class))
                .facet(INLINE.facet())
                .facet(ATTACHED.facet())
                .facet(USER.path(UpdateUserRequest.class))
                .tags(Iam.tags(USER::call, TagUserRequest.class, UntagUserRequest.class))
                .status(Field.of("passwordLastUsed", Shape.Scalar.TIME))
                .link(Link.of("permissionsBoundary", "permissionsBoundaryRef", Holder.POLICY_ARN))
                .describe(User::describe)
                .create(user -> user.call(CreateUserRequest.class))
                .delete((user, document) -> USER.delete(
                        DeleteUserRequest.class,
                        user,
                        ATTACHED.detachAll(user, document),
                        INLINE.deleteAll(user, document)))
                .list(aws -> AdoptionFields.of(aws.all(Call.of(ListUsersRequest.class), "users"), "name", "userName"))
                .terminalOn(Iam.MALFORMED)
                .wayOut(
                        "DeleteConflict",
                        "Take the user out of its groups, and delete its keys, password, certificates and MFA devices.")
                .build();
    }

    /** Without a name, GetUser would describe whoever calls it. */
    private static Optional<ObjectNode> describe(Reader aws, Subject user) {
        return user.has("name")
                ? Optional.of(
                        Json.copy(aws.get(USER.call(GetUserRequest.class, user)).path("user")))
                : Optional.empty();
    }
}
