package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;
import static dev.reeve.aws.internal.model.Field.Trait.IMMUTABLE;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.iam.model.AddRoleToInstanceProfileRequest;
import software.amazon.awssdk.services.iam.model.CreateInstanceProfileRequest;
import software.amazon.awssdk.services.iam.model.DeleteInstanceProfileRequest;
import software.amazon.awssdk.services.iam.model.GetInstanceProfileRequest;
import software.amazon.awssdk.services.iam.model.ListInstanceProfilesRequest;
import software.amazon.awssdk.services.iam.model.RemoveRoleFromInstanceProfileRequest;
import software.amazon.awssdk.services.iam.model.TagInstanceProfileRequest;
import software.amazon.awssdk.services.iam.model.UntagInstanceProfileRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An instance profile, which holds at most one role. */
final class InstanceProfile {
    private InstanceProfile() {}

    static AwsKind kind() {
        return Iam.declare("InstanceProfile", CreateInstanceProfileRequest.class, "instanceProfile")
                .fixed(Iam.name("instanceProfileName"), Iam.PATH.is(IMMUTABLE))
                .facet(Facet.of(
                        InstanceProfile::replaceRole,
                        Field.string("role").comparedAs(IGNORING_CASE).usuallyNone()))
                .tags(Iam.tags(
                        InstanceProfile::call, TagInstanceProfileRequest.class, UntagInstanceProfileRequest.class))
                .link(Link.of("role", "roleRef", Referent.of(Service.IAM, "Role", "spec.name")))
                .adoptedBy("name", "spec.name")
                .describe(InstanceProfile::describe)
                .create(profile -> profile.call(CreateInstanceProfileRequest.class))
                .delete((profile, document) -> Stream.concat(
                                withRole(RemoveRoleFromInstanceProfileRequest.class, profile, document.path("role")),
                                Stream.of(call(DeleteInstanceProfileRequest.class, profile)))
                        .toList())
                .list(aws -> AdoptionFields.of(
                        aws.all(Call.of(ListInstanceProfilesRequest.class), "instanceProfiles"),
                        "name",
                        "instanceProfileName"))
                .wayOut(Iam.ABSENT, "Create the role, or correct spec.role, which is a name and not an ARN.")
                .wayOut("AccessDenied", "Adding a role also takes iam:PassRole on that role.")
                .build();
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject profile) {
        var found = Json.copy(
                aws.get(call(GetInstanceProfileRequest.class, profile)).path("instanceProfile"));
        return Optional.of(found.put("role", Paths.text(found, "roles[].roleName")));
    }

    private static List<Call> replaceRole(Edit edit) {
        return Stream.concat(
                        withRole(RemoveRoleFromInstanceProfileRequest.class, edit.subject(), edit.from("role")),
                        withRole(AddRoleToInstanceProfileRequest.class, edit.subject(), edit.to("role")))
                .toList();
    }

    /** No call where there is no role. */
    private static Stream<Call> withRole(Class<? extends SdkRequest> type, Subject profile, JsonNode role) {
        return Json.isNone(role)
                ? Stream.empty()
                : Stream.of(call(type, profile).with("roleName", role));
    }

    private static Call call(Class<? extends SdkRequest> type, Subject profile) {
        return Call.of(type, "instanceProfileName", profile.get("name"));
    }
}
