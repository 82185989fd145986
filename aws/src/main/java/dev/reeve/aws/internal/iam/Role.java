package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.internal.model.Comparison.POLICY;
import static dev.reeve.aws.internal.model.Field.Trait.REQUIRED;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.services.iam.model.AttachRolePolicyRequest;
import software.amazon.awssdk.services.iam.model.CreateRoleRequest;
import software.amazon.awssdk.services.iam.model.DeleteRolePermissionsBoundaryRequest;
import software.amazon.awssdk.services.iam.model.DeleteRolePolicyRequest;
import software.amazon.awssdk.services.iam.model.DeleteRoleRequest;
import software.amazon.awssdk.services.iam.model.DetachRolePolicyRequest;
import software.amazon.awssdk.services.iam.model.GetRolePolicyRequest;
import software.amazon.awssdk.services.iam.model.GetRoleRequest;
import software.amazon.awssdk.services.iam.model.ListAttachedRolePoliciesRequest;
import software.amazon.awssdk.services.iam.model.ListRolePoliciesRequest;
import software.amazon.awssdk.services.iam.model.ListRolesRequest;
import software.amazon.awssdk.services.iam.model.PutRolePermissionsBoundaryRequest;
import software.amazon.awssdk.services.iam.model.PutRolePolicyRequest;
import software.amazon.awssdk.services.iam.model.TagRoleRequest;
import software.amazon.awssdk.services.iam.model.UntagRoleRequest;
import software.amazon.awssdk.services.iam.model.UpdateAssumeRolePolicyRequest;
import software.amazon.awssdk.services.iam.model.UpdateRoleRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An IAM role. */
final class Role {
    static final String TRUST = "assumeRolePolicyDocument";
    static final Field LAST_USED = Field.of(
            "roleLastUsed", new Shape.Struct(Map.of("lastUsedDate", Shape.Scalar.TIME, "region", Shape.Scalar.STRING)));

    private static final Holder ROLE = new Holder("role");
    private static final AttachedPolicies ATTACHED = new AttachedPolicies(
            ROLE, ListAttachedRolePoliciesRequest.class, AttachRolePolicyRequest.class, DetachRolePolicyRequest.class);
    private static final InlinePolicies INLINE = new InlinePolicies(
            ROLE,
            10_240,
            ListRolePoliciesRequest.class,
            GetRolePolicyRequest.class,
            PutRolePolicyRequest.class,
            DeleteRolePolicyRequest.class);

    private Role() {}

    static AwsKind kind() {
        return ROLE.declare("Role", CreateRoleRequest.class)
                .fixed(Iam.PATH)
                .facet(ROLE.boundary(
                        PutRolePermissionsBoundaryRequest.class, DeleteRolePermissionsBoundaryRequest.class))
                .facet(INLINE.facet())
                .facet(ATTACHED.facet())
                .facet(Facet.of(
                        Role::trust, Field.string(TRUST).comparedAs(POLICY).is(REQUIRED)))
                .facet(Facet.of(
                        Role::update,
                        Field.string("description").usuallyNone(),
                        Field.of(CreateRoleRequest.class, "maxSessionDuration").usually(3600)))
                .tags(Iam.tags(ROLE::call, TagRoleRequest.class, UntagRoleRequest.class))
                .status(LAST_USED)
                .link(Link.of("permissionsBoundary", "permissionsBoundaryRef", Holder.POLICY_ARN))
                .describe((aws, role) -> Optional.of(get(aws, role.text("name"))))
                .create(role -> role.call(CreateRoleRequest.class))
                .delete((role, document) -> ROLE.delete(
                        DeleteRoleRequest.class,
                        role,
                        ATTACHED.detachAll(role, document),
                        INLINE.deleteAll(role, document)))
                .list(Role::list)
                .terminalOn("UnmodifiableEntity")
                .wayOut("UnmodifiableEntity", "An AWS service owns this role; manage it as a ServiceLinkedRole.")
                // Not terminal, since IAM says the same of a principal that is about to be created.
                .wayOut(Iam.MALFORMED, "Correct the document, or create the principal that it names.")
                .wayOut("DeleteConflict", "Take the role out of its instance profiles.")
                .build();
    }

    static ObjectNode get(Reader aws, String name) {
        var role = Json.copy(
                aws.get(Call.of(GetRoleRequest.class, "roleName", name)).path("role"));
        return role.put(TRUST, Iam.decode(role.path(TRUST)));
    }

    private static List<Call> trust(Edit edit) {
        return List.of(
                ROLE.call(UpdateAssumeRolePolicyRequest.class, edit.subject()).with("policyDocument", edit.to(TRUST)));
    }

    /** Both values are always sent, since IAM may reset one that is left out. */
    private static List<Call> update(Edit edit) {
        return List.of(ROLE.call(UpdateRoleRequest.class, edit.subject())
                .with("description", Json.text(edit.to("description")))
                .with("maxSessionDuration", edit.to("maxSessionDuration")));
    }

    private static List<Map<String, String>> list(Reader aws) {
        List<JsonNode> own = aws.all(Call.of(ListRolesRequest.class), "roles").stream()
                .filter(role -> !Paths.text(role, "path").matches("/aws-(service-role|reserved)/.*"))
                .toList();
        return AdoptionFields.of(own, "name", "roleName");
    }
}
