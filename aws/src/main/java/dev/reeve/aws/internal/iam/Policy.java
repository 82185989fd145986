package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.internal.model.Comparison.POLICY;
import static dev.reeve.aws.internal.model.Field.Trait.IDENTITY;
import static dev.reeve.aws.internal.model.Field.Trait.IMMUTABLE;
import static dev.reeve.aws.internal.model.Field.Trait.REQUIRED;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.iam.model.CreatePolicyRequest;
import software.amazon.awssdk.services.iam.model.CreatePolicyVersionRequest;
import software.amazon.awssdk.services.iam.model.DeletePolicyRequest;
import software.amazon.awssdk.services.iam.model.DeletePolicyVersionRequest;
import software.amazon.awssdk.services.iam.model.GetPolicyRequest;
import software.amazon.awssdk.services.iam.model.GetPolicyVersionRequest;
import software.amazon.awssdk.services.iam.model.ListPoliciesRequest;
import software.amazon.awssdk.services.iam.model.ListPolicyVersionsRequest;
import software.amazon.awssdk.services.iam.model.TagPolicyRequest;
import software.amazon.awssdk.services.iam.model.UntagPolicyRequest;
import tools.jackson.databind.node.ObjectNode;

/** A managed policy. Each edit of its document is a new default version. */
final class Policy {
    private static final int MOST_VERSIONS = 5;

    private Policy() {}

    static AwsKind kind() {
        return Iam.declare("Policy", CreatePolicyRequest.class, "policy")
                .fixed(Iam.name("policyName"), Iam.PATH.is(IDENTITY, IMMUTABLE), Field.string("description"))
                .facet(Facet.of(
                                Policy::addVersion,
                                Field.string("policyDocument")
                                        .comparedAs(POLICY)
                                        .is(REQUIRED))
                        .readBy(Policy::readVersions)
                        .alsoReadBeforeDelete())
                .tags(Iam.tags(Policy::call, TagPolicyRequest.class, UntagPolicyRequest.class))
                .status(
                        Field.string("defaultVersionID"),
                        Field.of("attachmentCount", Shape.Scalar.INTEGER),
                        Field.of("permissionsBoundaryUsageCount", Shape.Scalar.INTEGER),
                        Field.of("isAttachable", Shape.Scalar.BOOLEAN),
                        Field.of("updateDate", Shape.Scalar.TIME))
                .adoptedBy("arn", "status." + AwsKind.ARN)
                .describe((aws, policy) -> Optional.of(
                        Json.copy(aws.get(call(GetPolicyRequest.class, policy)).path("policy"))))
                .create(policy -> policy.call(CreatePolicyRequest.class))
                .delete(Policy::delete)
                .list(aws -> AdoptionFields.of(
                        aws.all(Call.of(ListPoliciesRequest.class, "scope", "Local"), "policies"), "arn", "arn"))
                .terminalOn(Iam.MALFORMED)
                .wayOut(
                        "EntityAlreadyExists",
                        "A name is unique across all paths, so a policy under another path may have it; choose another name, or adopt that policy by its ARN.")
                .wayOut(
                        "DeleteConflict",
                        "Detach the policy from every role, user and group, and stop using it as a permissions boundary.")
                .build();
    }

    private static Call call(Class<? extends SdkRequest> type, Subject policy) {
        String path = Json.text(Iam.PATH.orUsual(policy.get("path")));
        return Call.of(type, "policyARN", Iam.arn(policy, "policy" + path + policy.text("name")));
    }

    /** The default version's document, and the IDs of the other versions from the oldest on. */
    private static ObjectNode readVersions(Reader aws, Subject policy) {
        String current = policy.status("defaultVersionID");
        // A version that has just gone must not pass for the absence of the policy.
        ObjectNode version = aws.find(
                        call(GetPolicyVersionRequest.class, policy).with("versionID", current), Iam.ABSENT)
                .orElseThrow(() -> Setback.waiting("IAM does not show the policy's default version yet."));
        List<String> spare = aws.all(call(ListPolicyVersionsRequest.class, policy), "versions").stream()
                .filter(other -> !other.path("isDefaultVersion").asBoolean(false))
                .map(other -> Paths.text(other, "versionID"))
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        return Json.object(
                "policyDocument", Iam.decode(Paths.get(version, "policyVersion.document")), "spareVersions", spare);
    }

    private static List<Call> addVersion(Edit edit) {
        List<Call> deletions = deleteSpareVersions(edit.subject(), edit.document());
        Call create = call(CreatePolicyVersionRequest.class, edit.subject())
                .with(edit.members())
                .with("setAsDefault", true);
        return deletions.size() + 1 < MOST_VERSIONS ? List.of(create) : List.of(deletions.getFirst(), create);
    }

    /** A policy that is in use keeps its history: IAM is asked for the deletion alone, and refuses it. */
    private static List<Call> delete(Subject policy, ObjectNode document) {
        int uses = document.path("attachmentCount").asInt(0)
                + document.path("permissionsBoundaryUsageCount").asInt(0);
        var calls = new ArrayList<Call>(uses > 0 ? List.of() : deleteSpareVersions(policy, document));
        calls.add(call(DeletePolicyRequest.class, policy));
        return calls;
    }

    private static List<Call> deleteSpareVersions(Subject policy, ObjectNode document) {
        return Json.texts(document.path("spareVersions")).stream()
                .map(id -> call(DeletePolicyVersionRequest.class, policy).with("versionID", id))
                .toList();
    }
}
