package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;
import static dev.reeve.aws.internal.model.Field.Trait.IDENTITY;
import static dev.reeve.aws.internal.model.Field.Trait.IMMUTABLE;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.AdoptionFields;
import dev.reeve.aws.internal.model.AwsKind;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Problem;
import dev.reeve.aws.internal.model.Setback;
import dev.reeve.aws.internal.model.Shape;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import software.amazon.awssdk.core.SdkRequest;
import software.amazon.awssdk.services.iam.model.CreateServiceLinkedRoleRequest;
import software.amazon.awssdk.services.iam.model.DeleteServiceLinkedRoleRequest;
import software.amazon.awssdk.services.iam.model.GetServiceLinkedRoleDeletionStatusRequest;
import software.amazon.awssdk.services.iam.model.ListRolesRequest;
import software.amazon.awssdk.services.iam.model.UpdateRoleDescriptionRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A role that an AWS service defines. The service names it, and has a say in its deletion. */
final class ServiceLinkedRole {
    private static final String ROOT = "/aws-service-role/";
    private static final String TASK = "deletionTaskID";
    private static final String FAILED = "DeletionFailed";

    private ServiceLinkedRole() {}

    static AwsKind kind() {
        return Iam.declare("ServiceLinkedRole", CreateServiceLinkedRoleRequest.class, "role")
                .fixed(
                        Field.string("awsServiceName").comparedAs(IGNORING_CASE).naming(),
                        Field.string("customSuffix").comparedAs(IGNORING_CASE).is(IDENTITY, IMMUTABLE))
                .facet(Facet.of(
                        edit -> List.of(call(UpdateRoleDescriptionRequest.class, edit.subject())
                                .with(edit.members())),
                        Field.string("description").usuallyNone()))
                .status(
                        Field.string("roleName"),
                        Field.string("path"),
                        Field.string(Role.TRUST),
                        Field.pairs("tags"),
                        Field.of("maxSessionDuration", Shape.Scalar.INTEGER),
                        Field.of(
                                "permissionsBoundary",
                                Shape.Struct.ofStrings("permissionsBoundaryARN", "permissionsBoundaryType")),
                        Role.LAST_USED,
                        Field.string(TASK))
                .adoptedBy("roleName", "status.roleName")
                .describe(ServiceLinkedRole::describe)
                .create(role -> role.call(CreateServiceLinkedRoleRequest.class))
                .saves(CreateServiceLinkedRoleRequest.class, "role.roleName", "roleName")
                .delete(ServiceLinkedRole::delete)
                .saves(DeleteServiceLinkedRoleRequest.class, TASK, TASK)
                .list(aws -> AdoptionFields.of(under(aws, ROOT), "roleName", "roleName"))
                .wayOut("AccessDenied", "IAM also denies a spec.awsServiceName that has no service-linked role.")
                .build();
    }

    /**
     * The custom suffix in a role's name. It follows the first underscore, but a part of a service, such as {@code
     * ecs.application-autoscaling.amazonaws.com}, may have an underscore in its own name, so there only the suffix that
     * is expected counts.
     */
    static String suffix(String service, String roleName, String expected) {
        if (service.replaceFirst("\\.amazonaws\\.com(\\.cn)?$", "").contains(".")) {
            return roleName.toLowerCase(Locale.ROOT).endsWith("_" + expected.toLowerCase(Locale.ROOT)) ? expected : "";
        }
        return roleName.replaceFirst("^[^_]*_?", "");
    }

    private static Optional<ObjectNode> describe(Reader aws, Subject role) {
        return Optional.of(role.status("roleName"))
                .filter(name -> !name.isEmpty())
                .or(() -> search(aws, role.text("awsServiceName"), role.text("customSuffix")))
                .map(name -> complete(aws, role, Role.get(aws, name)));
    }

    private static Optional<String> search(Reader aws, String service, String suffix) {
        return under(aws, ROOT + service.toLowerCase(Locale.ROOT) + "/").stream()
                .map(role -> Paths.text(role, "roleName"))
                .filter(name -> suffix(service, name, suffix).equalsIgnoreCase(suffix))
                .min(Comparator.comparingInt(String::length));
    }

    private static ObjectNode complete(Reader aws, Subject role, ObjectNode found) {
        String name = Paths.text(found, "roleName");
        String path = Paths.text(found, "path");
        if (!path.startsWith(ROOT)) {
            throw Setback.refused(name + " is not a service-linked role; manage it as a Role.");
        }
        String service = path.substring(ROOT.length()).replace("/", "");
        if (!role.status(TASK).isEmpty()) {
            aws.find(Call.of(GetServiceLinkedRoleDeletionStatusRequest.class, TASK, role.status(TASK)), Iam.ABSENT)
                    .ifPresent(task -> found.set("deletion", task));
        }
        return found.put("awsServiceName", service)
                .put("customSuffix", suffix(service, name, role.text("customSuffix")));
    }

    /** A task's failure is shown before the next task starts, and stays on show while that runs. */
    private static List<Call> delete(Subject role, ObjectNode document) {
        Optional<String> shown = Paths.all(role.status(), "conditions[]").stream()
                .filter(condition -> Paths.text(condition, "reason").equals(FAILED))
                .map(condition -> Paths.text(condition, "message"))
                .findFirst();
        String status = Paths.text(document, "deletion.status");
        if (status.equals("FAILED")) {
            String failure = failure(Paths.get(document, "deletion.reason"));
            if (shown.filter(failure::equals).isEmpty()) {
                throw new Setback(Problem.recoverable(FAILED, failure));
            }
        } else if (!status.isEmpty()) {
            throw new Setback(shown.map(failure -> Problem.recoverable(FAILED, failure))
                    .orElse(Problem.waiting("Deleting", "IAM is asking the role's service whether it may go.")));
        }
        return List.of(call(DeleteServiceLinkedRoleRequest.class, role));
    }

    private static String failure(JsonNode reason) {
        List<String> users = Paths.all(reason, "roleUsageList[].resources[]").stream()
                .map(Json::text)
                .sorted()
                .limit(3)
                .toList();
        return "IAM could not delete the role: " + Paths.text(reason, "reason").replaceFirst("[.\\s]*$", ".")
                + (users.isEmpty() ? "" : " Among its users: " + String.join(", ", users) + ".")
                + " Delete what uses it, or keep it with services.k8s.aws/deletion-policy: retain.";
    }

    private static List<JsonNode> under(Reader aws, String path) {
        return aws.all(Call.of(ListRolesRequest.class, "pathPrefix", path), "roles");
    }

    private static Call call(Class<? extends SdkRequest> type, Subject role) {
        return Call.of(type, "roleName", role.status("roleName"));
    }
}
