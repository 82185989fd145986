package dev.reeve.aws.internal.iam;

import static dev.reeve.aws.internal.model.Comparison.IGNORING_CASE;
import static dev.reeve.aws.internal.model.Field.Trait.PROTECTION;

import dev.reeve.aws.internal.json.Json;
import dev.reeve.aws.internal.model.Facet;
import dev.reeve.aws.internal.model.Field;
import dev.reeve.aws.internal.model.KindBuilder;
import dev.reeve.aws.internal.model.Link;
import dev.reeve.aws.internal.model.Referent;
import dev.reeve.aws.internal.model.Subject;
import dev.reeve.aws.internal.sdk.Call;
import dev.reeve.aws.internal.sdk.Service;
import java.util.List;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkRequest;

/**
 * Roles, users or groups, as holders of policies. IAM has the same calls for each under different names.
 *
 * @param entity {@code role}, {@code user} or {@code group}
 */
record Holder(String entity) {
    static final Referent POLICY_ARN = Referent.arnOf(Service.IAM, "Policy");

    /** A kind that is named by {@code spec.name}. */
    KindBuilder declare(String kind, Class<? extends SdkRequest> create) {
        return Iam.declare(kind, create, entity)
                .fixed(Iam.name(entity + "Name"))
                .adoptedBy("name", "spec.name")
                .link(Link.of("policies", "policyRefs", POLICY_ARN))
                .wayOut(Iam.ABSENT, "Create what is missing, or correct its ARN.");
    }

    Call call(Class<? extends SdkRequest> type, Subject holder) {
        return Call.of(type, entity + "Name", holder.get("name"));
    }

    /** The facet of {@code permissionsBoundary}. */
    Facet boundary(Class<? extends SdkRequest> put, Class<? extends SdkRequest> delete) {
        return Facet.of(
                edit -> List.of(
                        Json.isNone(edit.to("permissionsBoundary"))
                                ? call(delete, edit.subject())
                                : call(put, edit.subject()).with(edit.members())),
                Field.string("permissionsBoundary")
                        .readFrom("permissionsBoundary.permissionsBoundaryARN")
                        .comparedAs(IGNORING_CASE)
                        .is(PROTECTION));
    }

    /** The facet of a {@code path} that can change. */
    Facet path(Class<? extends SdkRequest> update) {
        return Facet.of(edit -> List.of(call(update, edit.subject()).with("newPath", edit.to("path"))), Iam.PATH);
    }

    /** IAM deletes only a holder that has no policies left. */
    List<Call> delete(Class<? extends SdkRequest> type, Subject holder, List<Call> detachments, List<Call> deletions) {
        return Stream.of(detachments, deletions, List.of(call(type, holder)))
                .flatMap(List::stream)
                .toList();
    }
}
