package dev.reeve.aws.internal.iam;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.json.Paths;
import dev.reeve.aws.internal.model.Edit;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Reader;
import java.util.List;
import java.util.Set;
import software.amazon.awssdk.core.SdkRequest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The field {@code policies}: all the managed policies of a role, user or group. */
record AttachedPolicies(
        Holder holder,
        Class<? extends SdkRequest> list,
        Class<? extends SdkRequest> attach,
        Class<? extends SdkRequest> detach) {
    private static final Field FIELD =
            Field.strings("policies").comparedAs(Iam.SAME_NAMES).usuallyNone();
    private static final int DEFAULT_QUOTA = 10;

    Facet facet() {
        return Facet.of(this::write, FIELD).readBy(this::read).alsoReadBeforeDelete();
    }

    List<Call> detachAll(Subject subject, ObjectNode document) {
        return calls(detach, subject, FIELD.in(document), Json.MISSING);
    }

    private ObjectNode read(Reader aws, Subject subject) {
        return Json.object(
                FIELD.name(),
                aws.all(holder.call(list, subject), "attachedPolicies").stream()
                        .map(policy -> Paths.text(policy, "policyARN"))
                        .toList());
    }

    private List<Call> write(Edit edit) {
        JsonNode held = edit.from(FIELD.name());
        JsonNode wanted = edit.to(FIELD.name());
        // The account's quota is unknown, but a spec that can be met shows that it is at least this.
        int quota = Math.max(DEFAULT_QUOTA, Iam.names(wanted).size());
        return Iam.swap(
                calls(attach, edit.subject(), wanted, held),
                calls(detach, edit.subject(), held, wanted),
                quota - held.size());
    }

    private List<Call> calls(Class<? extends SdkRequest> type, Subject subject, JsonNode arns, JsonNode except) {
        Set<String> excepted = Iam.names(except);
        return Iam.names(arns).stream()
                .filter(arn -> !excepted.contains(arn))
                .map(arn -> holder.call(type, subject).with("policyARN", arn))
                .toList();
    }
}
