package dev.reeve.aws.internal.iam;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.iam.model.AttachGroupPolicyRequest;
import software.amazon.awssdk.services.iam.model.CreateGroupRequest;
import software.amazon.awssdk.services.iam.model.DeleteGroupPolicyRequest;
import software.amazon.awssdk.services.iam.model.DeleteGroupRequest;
import software.amazon.awssdk.services.iam.model.DetachGroupPolicyRequest;
import software.amazon.awssdk.services.iam.model.GetGroupPolicyRequest;
import software.amazon.awssdk.services.iam.model.GetGroupRequest;
import software.amazon.awssdk.services.iam.model.ListAttachedGroupPoliciesRequest;
import software.amazon.awssdk.services.iam.model.ListGroupPoliciesRequest;
import software.amazon.awssdk.services.iam.model.ListGroupsRequest;
import software.amazon.awssdk.services.iam.model.PutGroupPolicyRequest;
import software.amazon.awssdk.services.iam.model.UpdateGroupRequest;
import tools.jackson.databind.node.ObjectNode;

/** An IAM group. Its members are not Reeve's to add or remove. */
final class Group {
    private static final Holder GROUP = new Holder("group");
    private static final AttachedPolicies ATTACHED = new AttachedPolicies(
            GROUP,
            ListAttachedGroupPoliciesRequest.class,
            AttachGroupPolicyRequest.class,
            DetachGroupPolicyRequest.class);
    private static final InlinePolicies INLINE = new InlinePolicies(
            GROUP,
            5120,
            ListGroupPoliciesRequest.class,
            GetGroupPolicyRequest.class,
            PutGroupPolicyRequest.class,
            DeleteGroupPolicyRequest.class);
    private static final String EMPTY_IT = "Take all users out of the group.";

    private Group() {}

    static AwsKind kind() {
        return GROUP.declare("Group", CreateGroupRequest.class)
                .facet(INLINE.facet())
                .facet(ATTACHED.facet())
                .facet(GROUP.path(UpdateGroupRequest.class))
                .describe(Group::describe)
                .create(group -> group.call(CreateGroupRequest.class))
                .delete(Group::delete)
                .list(aws ->
                        AdoptionFields.of(aws.all(Call.of(ListGroupsRequest.class), "groups"), "name", "groupName"))
                .terminalOn(Iam.MALFORMED)
                .wayOut("DeleteConflict", EMPTY_IT)
                .build();
    }

    /** The first page of members is enough to tell that there are some. */
    private static Optional<ObjectNode> describe(Reader aws, Subject group) {
        ObjectNode answer = aws.get(GROUP.call(GetGroupRequest.class, group));
        return Optional.of(Json.copy(answer.path("group")).put("member", Paths.text(answer, "users[].userName")));
    }

    /** IAM would refuse only the last call, and leave the members without the group's grants and denials. */
    private static List<Call> delete(Subject group, ObjectNode document) {
        String member = Paths.text(document, "member");
        if (!member.isEmpty()) {
            throw new Setback(Problem.recoverable(
                    "DeleteConflict", "The group still has members, such as " + member + ". " + EMPTY_IT));
        }
        return GROUP.delete(
                DeleteGroupRequest.class,
                group,
                ATTACHED.detachAll(group, document),
                INLINE.deleteAll(group, document));
    }
}
